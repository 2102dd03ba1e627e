// The page that is there for as long as the room is: the menus, the map, and a referee's Python.
import OBR, { type ContextMenuIcon } from "@owlbear-rodeo/sdk";
import { questionsFor } from "../../room/calls";
import { RefereeTab } from "../../room/referee";
import { sitDown, type Table } from "./host";
import type { Intent } from "./layer/frames";
import { address, causeOf, ours } from "./layer/names";
import { inTime } from "./layer/patience";
import { keepMarks } from "./marks";
import { lendPython } from "./python";
import { TIE } from "./tokens";

function addMenus({ frames }: Table): void {
  // It is kept until the popover, which may not have loaded yet, has taken it.
  let intent: Intent | undefined;
  frames.listen(({ kind }) => {
    if (kind === "intent-taken") intent = undefined;
    if (kind === "opened" && intent) frames.send({ kind: "intent", intent });
  });

  function add(menu: Intent["menu"], label: string, filters: ContextMenuIcon["filter"][]) {
    void OBR.contextMenu.create({
      id: ours(menu),
      icons: filters.map((filter) => ({ icon: address(`${menu}.svg`), label, filter })),
      onClick({ items }) {
        intent = { menu, items: items.map(({ id }) => id) };
        frames.send({ kind: "intent", intent });
        inTime(() => OBR.action.open());
      },
    });
  }

  const isCharacter = { key: "layer", value: "CHARACTER" };
  const isTied = { key: ["metadata", TIE], value: undefined, operator: "!=" as const };
  add("maneuvers", "Maneuvers", [
    { roles: ["GM"], every: [isCharacter] },
    { roles: ["PLAYER"], every: [isCharacter, isTied] },
  ]);
  add("fighter", "Tie to a fighter", [{ roles: ["GM"], every: [isCharacter] }]);
}

/** Opens the popover for each new question, and counts the open ones on its button. */
function callWhenAsked({ seat, party, frames }: Table): void {
  let known: string[] = [];
  const badge = () => (known.length > 0 ? String(known.length) : undefined);
  async function call() {
    if (await OBR.action.isOpen()) return;
    frames.send({ kind: "called" });
    await OBR.action.open();
  }
  seat.watch(() => {
    // What falls due on a turn is news to a player, but the referee began that turn.
    const due = party.amReferee ? [] : seat.melees.flatMap(([, each]) => each.due);
    const asked = [
      ...questionsFor(seat),
      ...due.map(({ key, lines }) => `${key} ${lines[0]?.text}`),
    ];
    if (asked.some((each) => !known.includes(each))) inTime(call);
    const hasChanged = asked.length !== known.length;
    known = asked;
    if (hasChanged) inTime(() => OBR.action.setBadgeText(badge()));
  });
}

/** Players are sent their views, so only a referee's tab needs Python. */
function refereeWhenAble({ party, vault, host, channel, frames }: Table): void {
  let referee: RefereeTab | undefined;
  function look() {
    if (!party.amReferee || referee) return;
    referee = new RefereeTab(host, channel, { isForeign: false });
    lendPython(referee, frames);
    if (!vault.isMade)
      vault.make().catch((error) => host.warn("writeFailed", { cause: causeOf(error) }));
  }
  party.onPresence(look);
  look();
}

const table = await sitDown();
addMenus(table);
keepMarks(table);
callWhenAsked(table);
refereeWhenAble(table);
