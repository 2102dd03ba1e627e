// Reading and setting the conditions that Tussle shows on a token.
import type { ConditionWrite, Paths } from "../../../runtime/protocol";
import { gameSystem } from "../systems";
import { valueAt } from "./documents";

/** For each condition, the status ids that mean it. The first that the system has is used. */
const STATUS_IDS: Record<string, string[]> = {
  grappled: ["grappled"],
  pinned: ["pinned"],
  prone: ["prone"],
  restrained: ["restrained", "restrain"],
  blinded: ["blinded", "blind"],
  poisoned: ["poisoned", "poison"],
  paralyzed: ["paralyzed", "paralysis"],
  stunned: ["stunned", "stun"],
  unconscious: ["unconscious"],
};
const CORE_ICONS: Record<string, string> = {
  prone: "icons/svg/falling.svg",
  restrained: "icons/svg/net.svg",
  blinded: "icons/svg/blind.svg",
  poisoned: "icons/svg/poison.svg",
  paralyzed: "icons/svg/paralysis.svg",
  stunned: "icons/svg/daze.svg",
  unconscious: "icons/svg/unconscious.svg",
};

export const CONDITIONS = Object.keys(STATUS_IDS);

/** Lists the status ids. Foundry 13 keeps statuses in an array, and some systems in an object. */
const known = () => Object.values(CONFIG.statusEffects).map(({ id }) => id);

const statusId = (mark: string): string =>
  STATUS_IDS[mark]?.find((id) => known().includes(id)) ?? mark;

/** Systems replace the whole list as they start, so this waits until the world is ready. */
export function addStatuses(): void {
  if (gameSystem().conditions?.has) return;
  for (const id of CONDITIONS.filter((mark) => !known().includes(statusId(mark)))) {
    const img = CORE_ICONS[id] ?? `modules/tussle/icons/${id}.svg`;
    const status = { id, name: `TUSSLE.marks.${id}`, img };
    if (Array.isArray(CONFIG.statusEffects)) CONFIG.statusEffects.push(status);
    else Object.assign(CONFIG.statusEffects, { [id]: status });
  }
}

export function hasMark(actor: Actor.Implementation, mark: string, paths?: Paths): boolean {
  const path = paths?.switches[mark];
  const switched = path && valueAt(actor, path);
  if (typeof switched === "boolean") return switched;
  return gameSystem().conditions?.has?.(actor, mark) ?? actor.statuses.has(statusId(mark));
}

export const marksOf = (actor: Actor.Implementation, paths: Paths): string[] =>
  CONDITIONS.filter((mark) => hasMark(actor, mark, paths));

export async function setMark(actor: Actor.Implementation, write: ConditionWrite): Promise<void> {
  const { mark, on, origins } = write;
  const status = statusId(mark);
  if (!(await gameSystem().conditions?.set(actor, mark, on)))
    await actor.toggleStatusEffect(status, { active: on });
  if (on) return;
  // An effect from a monster's own card is not the stock condition, so toggling misses it.
  const isFromTheHold = ({ origin, statuses }: ActiveEffect.Implementation) =>
    !origins || statuses.has("grappled") || origins.some((each) => origin?.startsWith(each));
  const left = actor.effects.filter((each) => each.statuses.has(status) && isFromTheHold(each));
  const ids = left.flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
}
