import type { HoldView } from "../../runtime/protocol";

/** The holds between two fighters, in either direction. */
interface Row {
  left: string;
  right: string;
  holds: HoldView[];
}

/** A fighter's place in one column. It spans all the neighbouring rows that they are in. */
export interface Cell {
  fighter: string;
  row: number;
  span: number;
}

/** Returns a row for each pair. Holders go on the left, unless they are on the right already. */
export function rowsOf(holds: HoldView[]): Row[] {
  const rows: Row[] = [];
  for (const hold of holds) {
    const { holder, target } = hold;
    const isTurned = rows.some((row) => row.right === holder || row.left === target);
    const [left, right] = isTurned ? [target, holder] : [holder, target];
    const pair = rows.find((row) =>
      [row.left, row.right].every((id) => id === left || id === right),
    );
    if (pair) {
      pair.holds.push(hold);
      continue;
    }
    const row = { left, right, holds: [hold] };
    const isKin = (other: Row | undefined) => other?.left === left || other?.right === right;
    // It goes next to a row of the same fighter, where it will part no others.
    const after = rows.findLastIndex((each, at) => isKin(each) && !isJoined(each, rows[at + 1]));
    if (after < 0 && isKin(rows[0])) rows.unshift(row);
    else rows.splice(after < 0 ? rows.length : after + 1, 0, row);
  }
  return rows;
}

const isJoined = (row: Row, next: Row | undefined) =>
  row.left === next?.left || row.right === next?.right;

export function cellsOf(rows: Row[], column: "left" | "right"): Cell[] {
  const cells: Cell[] = [];
  for (const [row, { [column]: fighter }] of rows.entries()) {
    const last = cells.at(-1);
    if (last?.fighter === fighter) last.span += 1;
    else cells.push({ fighter, row, span: 1 });
  }
  return cells;
}

/** Merges holds by limbs of one name, which are drawn as one arrow. */
export function counted(holds: HoldView[]): { hold: HoldView; count: number }[] {
  const isLike = (hold: HoldView) => (other: HoldView) => other.text === hold.text;
  return holds
    .filter((hold) => holds.find(isLike(hold)) === hold)
    .map((hold) => ({ hold, count: holds.filter(isLike(hold)).length }));
}
