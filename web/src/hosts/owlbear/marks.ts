// Holds and conditions on the map. Each tab draws its own, from its seat's summaries, so that
// nobody can move or delete one, and none is ever left behind in a saved scene.
import OBR, { buildLabel, buildPath, Command, type Item } from "@owlbear-rodeo/sdk";
import type { Table } from "./host";
import { ours } from "./layer/names";
import { patiently } from "./layer/patience";
import { radiusOf } from "./tokens";

const MARK = ours("mark");
const [INK, HOLD] = ["#17627c", "#f2a33c"];

type Point = Item["position"];
type Mark =
  | { kind: "label"; token: string; text: string; at: Point }
  | { kind: "arrow"; text: string; from: Point; to: Point; radii: [number, number] };

function wanted({ seat, tokens, party, scene }: Table): Mark[] {
  const shown = (id: string | null) => {
    const item = tokens.find(id)?.item;
    return item && (item.visible || party.amReferee) ? item : undefined;
  };
  const words = new Map<Item, string[]>();
  const arrows = new Map<string, Mark>();
  for (const [, { conditions, holds }] of seat.melees) {
    for (const [id, labels] of Object.entries(conditions)) {
      const item = shown(id);
      if (item) words.set(item, [...new Set([...(words.get(item) ?? []), ...labels])]);
    }
    for (const { holder, target, text } of holds) {
      const [one, other] = [shown(holder), shown(target)];
      if (!one || !other) continue;
      const radii: [number, number] = [radiusOf(one, scene.dpi), radiusOf(other, scene.dpi)];
      const [from, to] = [one.position, other.position];
      arrows.set(`${holder} ${target}`, { kind: "arrow", text, from, to, radii });
    }
  }
  const labels = [...words].map(([item, labels]): Mark => {
    const at = { x: item.position.x, y: item.position.y - 0.4 * radiusOf(item, scene.dpi) };
    return { kind: "label", token: item.id, text: labels.join("\n"), at };
  });
  return [...arrows.values(), ...labels];
}

function build(mark: Mark, dpi: number): Item {
  const metadata = { [MARK]: JSON.stringify(mark) };
  if (mark.kind === "label") {
    const label = buildLabel().plainText(mark.text).position(mark.at).attachedTo(mark.token);
    label.backgroundColor(INK).fontSize(13).fontWeight(600).lineHeight(1.2).padding(4);
    label.disableAttachmentBehavior(["ROTATION", "SCALE", "COPY"]).cornerRadius(6);
    return label.name(mark.text).layer("TEXT").disableHit(true).metadata(metadata).build();
  }
  // It runs from the holder to the held, and stops short of the face of each.
  const { from, to, radii } = mark;
  const [east, south] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(east, south);
  const share = Math.min(1, length / (radii[0] + radii[1])) * 0.6;
  const [start, end, head] = [radii[0] * share, length - radii[1] * share, dpi * 0.12];
  const path = buildPath().commands([
    [Command.MOVE, start, 0],
    [Command.LINE, end, 0],
    [Command.MOVE, end - head, -head],
    [Command.LINE, end, 0],
    [Command.LINE, end - head, head],
  ]);
  path.position(from).rotation((Math.atan2(south, east) * 180) / Math.PI);
  path
    .fillOpacity(0)
    .strokeColor(HOLD)
    .strokeWidth(dpi / 16);
  return path.name(mark.text).layer("ATTACHMENT").disableHit(true).metadata(metadata).build();
}

async function draw(table: Table): Promise<void> {
  const { local } = OBR.scene;
  const drawn = await local.getItems(({ metadata }) => MARK in metadata);
  const missing = new Map(wanted(table).map((mark) => [JSON.stringify(mark), mark]));
  const stale = drawn.filter(({ metadata }) => !missing.delete(String(metadata[MARK])));
  if (stale.length > 0) await local.deleteItems(stale.map(({ id }) => id));
  const added = [...missing.values()].map((mark) => build(mark, table.scene.dpi));
  if (added.length > 0) await local.addItems(added);
}

export function keepMarks(table: Table): void {
  const { seat, scene } = table;
  let [last, drawing] = ["", Promise.resolve()];
  function look() {
    const now = JSON.stringify([scene.visit, wanted(table)]);
    if (now === last) return;
    last = now;
    drawing = drawing
      .then(() => patiently(async () => (scene.visit ? draw(table) : undefined)))
      .catch((error) => {
        console.warn(error);
        last = "";
      });
  }
  seat.watch(look);
  scene.watch(look);
}
