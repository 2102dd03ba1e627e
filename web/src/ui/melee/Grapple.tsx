import { Fragment } from "preact";
import type { GrappleView, HoldView } from "../../runtime/protocol";
import { fighterIn } from "../context";
import { listed } from "../format";
import { useMelee } from "./context";
import { type Cell, cellsOf, counted, rowsOf } from "./layout";
import { MoveButton } from "./MoveButton";
import { pendingIn, Reminders, WaitingStep } from "./Pending";
import { Tile } from "./Tile";

/** One grapple: its fighters in two columns, an arrow for each hold, and what it waits for. */
export function Grapple({ grapple, index }: { grapple: GrappleView; index: number }) {
  const { view, attention } = useMelee();
  const { steps, reminders } = pendingIn(view, attention, index);
  const names = listed(grapple.fighters.map((id) => fighterIn(view, id)?.name ?? ""));
  const rows = rowsOf(grapple.holds);
  const [lefts, rights] = [cellsOf(rows, "left"), cellsOf(rows, "right")];

  function tile(cells: Cell[], row: number, column: number) {
    const cell = cells.find((each) => each.row === row);
    const fighter = cell && fighterIn(view, cell.fighter);
    if (!cell || !fighter) return null;
    const others = rows.flatMap(({ left, right }) => {
      if (left === fighter.id) return [right];
      return right === fighter.id ? [left] : [];
    });
    return (
      <Tile
        fighter={fighter}
        partner={others.length === 1 ? others[0] : undefined}
        area={`${row + 1} / ${column} / span ${cell.span}`}
        isInside={grapple.holds.some((hold) => isInside(hold) && hold.target === fighter.id)}
      />
    );
  }

  return (
    <section class="grapple panel" aria-label={`${grapple.title}: ${names}`}>
      <header>
        <h3>{grapple.title}</h3>
        {grapple.undo_by && (
          <MoveButton
            class="link"
            aria-label={`Undo here: ${names}`}
            move={{ op: "undo", by: grapple.undo_by }}
          >
            Undo here
          </MoveButton>
        )}
      </header>
      <div class="holds">
        {rows.map(({ left, right, holds }, row) => (
          <Fragment key={`${left} ${right}`}>
            <Belly holds={holds} row={row} left={left} />
            {tile(lefts, row, 1)}
            <div class="arrows" style={{ gridArea: `${row + 1} / 2` }}>
              {counted(holds).map(({ hold, count }) => (
                <Arrow
                  key={hold.text}
                  hold={hold}
                  count={count}
                  pointsLeft={hold.target === left}
                />
              ))}
            </div>
            {tile(rights, row, 3)}
          </Fragment>
        ))}
      </div>
      {steps.map((step) => (
        <WaitingStep key={step.id} step={step} />
      ))}
      <Reminders reminders={reminders} />
    </section>
  );
}

const isInside = ({ kind }: HoldView) => kind === "swallow" || kind === "engulf";

/** A pouch in the monster's color, drawn round one whom it has swallowed or engulfed. */
function Belly({ holds, row, left }: { holds: HoldView[]; row: number; left: string }) {
  const { view } = useMelee();
  const hold = holds.find(isInside);
  if (!hold) return null;
  const isLeftward = hold.target === left;
  return (
    <div
      class={`pouch side-${fighterIn(view, hold.holder)?.side} ${isLeftward ? "leftward" : ""}`}
      style={{ gridArea: `${row + 1} / ${isLeftward ? 1 : 2} / auto / span 2` }}
    />
  );
}

interface ArrowProps {
  hold: HoldView;
  /** How many limbs of this name hold. */
  count: number;
  pointsLeft: boolean;
}

/** One hold. A tap ends it. */
function Arrow({ hold, count, pointsLeft }: ArrowProps) {
  const { view } = useMelee();
  const [ending] = hold.shortcuts;
  const side = fighterIn(view, hold.holder)?.side;
  const look = `hold ${hold.kind} side-${side} ${pointsLeft ? "leftward" : ""}`;
  const words = [hold.text, count > 1 && `${count} limbs`, ...hold.riders, ending?.label];
  const content = (
    <>
      <span class="drawing" aria-hidden="true">
        <span class="limb">
          {isInside(hold) ? hold.verb : hold.limb || hold.verb}
          {count > 1 && ` (${count})`}
        </span>
        {!isInside(hold) && <span class="shaft" />}
        <span class="riders">
          {hold.riders.map((rider) => (
            <span key={rider} class={hold.holder_riders.includes(rider) ? "holder-rider" : "rider"}>
              {rider}
            </span>
          ))}
        </span>
      </span>
      <span class="spoken">{words.filter(Boolean).join(". ")}</span>
    </>
  );
  if (!ending) return <div class={look}>{content}</div>;
  return (
    <MoveButton
      class={look}
      title={ending.label}
      move={{ op: "rule", ruling: ending.ruling, values: ending.values }}
    >
      {content}
    </MoveButton>
  );
}
