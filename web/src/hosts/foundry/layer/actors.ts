// Reading an actor for Python: its whole data when it acts, and a snapshot when anything changes.
import type { EnteringToken, Paths, Snapshot, Values } from "../../../runtime/protocol";
import { takeErased } from "./crossings";
import { valueAt } from "./documents";
import { ofTheSystem } from "./settings";
import { marksOf } from "./statuses";
import { findActor, findToken, rememberedEdits } from "./tokens";

const FEET_PER_METRE = 10 / 3;
const RESULTS_KEPT = 40;

/** What came of the latest writes that have resolved, by token and then by id. */
const results = new Map<string, Record<string, Values>>();

export function noteResult(token: string, id: string, result: Values): void {
  const latest = Object.entries({ ...results.get(token), [id]: result }).slice(-RESULTS_KEPT);
  results.set(token, Object.fromEntries(latest));
}

function read(document: object, path: string): unknown {
  const [first, key = ""] = path.split(".");
  const place = first === "settings" ? { settings: ofTheSystem([key]) } : document;
  const value = valueAt(place, path);
  return value instanceof Set ? [...value] : value;
}

export function valuesAt(document: object, paths: string[]): Values {
  const found = paths.map((path) => [path, read(document, path)] as const);
  return Object.fromEntries(found.filter(([, value]) => value !== undefined && value !== null));
}

/** Unlike Foundry's `setProperty`, this allows for a stored word that is derived as an object. */
function overlay(data: Values, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  const old = data[key];
  data[key] = rest.length === 0 ? value : typeof old === "object" && old !== null ? old : {};
  if (rest.length > 0) overlay(data[key] as Values, rest.join("."), value);
}

export function entrant(uuid: string, paths: Paths): EnteringToken | undefined {
  const token = findToken(uuid);
  const actor = token?.actor;
  if (!token || !actor) return undefined;
  const { name, type, system, items } = actor.toObject();
  const data = { name, type, system, items, marks: marksOf(actor, paths) };
  for (const [path, value] of Object.entries(valuesAt(actor, paths.live)))
    overlay(data, path, value);
  return {
    token: uuid,
    actor: actor.uuid,
    name: token.name,
    is_npc: !actor.hasPlayerOwner,
    data,
    edits: rememberedEdits(token),
  };
}

/** `links` has each token's actor, by their UUIDs. */
export function snapshots(links: Record<string, string>, paths: Paths): Record<string, Snapshot> {
  const all = Object.entries(links).map(
    ([token, actor]) => [token, snapshot(token, actor, paths)] as const,
  );
  return Object.fromEntries(all);
}

function snapshot(uuid: string, actorUuid: string, paths: Paths): Snapshot {
  const token = findToken(uuid);
  const actor = findActor(uuid, actorUuid);
  const grid = token?.parent?.grid;
  const unit = /^m(et|$)/i.test(grid?.units ?? "") ? FEET_PER_METRE : 1;
  const { equipped, watched } = paths;
  const flags = equipped ? actor?.items.map((item) => [item.id, valueAt(item, equipped)]) : [];
  return {
    has_actor: Boolean(actor),
    is_gone: !token || !actor,
    is_defeated: isDefeated(uuid, actor),
    values: actor ? valuesAt(actor, watched) : {},
    marks: actor ? marksOf(actor, paths) : [],
    equipped: Object.fromEntries(flags ?? []) as Values,
    // While a move is animated, the token's own x and y are somewhere along the way.
    spot: token ? [token._source.x, token._source.y] : null,
    pixels_per_foot: grid?.distance ? grid.size / (grid.distance * unit) : 0,
    square_px: grid?.isSquare ? grid.size : 0,
    results: results.get(uuid) ?? {},
    erased: takeErased(uuid),
  };
}

function isDefeated(token: string, actor: Actor.Implementation | undefined): boolean {
  const combatants = game.combats.contents.flatMap((combat) => combat.turns);
  return (
    combatants.some((each) => each.token?.uuid === token && each.defeated) ||
    (actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false)
  );
}
