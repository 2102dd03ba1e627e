// Reading tokens and actors. A fighter is a token's UUID, since unlinked copies share an actor id.
import type { Caller, EnteringToken, Paths, Snapshot, Values } from "../../../runtime/protocol";
import type { Links } from "../messages";
import { parsed } from "./settings";
import { CONDITIONS, statusId } from "./statuses";

export type TokenLike = string | { uuid: string } | { document: { uuid: string } };

const FEET_PER_METRE = 10 / 3;

export const uuidOf = (token: TokenLike): string =>
  typeof token === "string" ? token : "uuid" in token ? token.uuid : token.document.uuid;

export const selected = (): string[] => canvas.tokens?.controlled.map(uuidOf) ?? [];
export const targeted = (): string[] => [...game.user.targets].map(uuidOf);

export function findToken(uuid: string): TokenDocument.Implementation | undefined {
  const [, scene, token] = /^Scene\.(\w+)\.Token\.(\w+)$/.exec(uuid) ?? [];
  return game.scenes.get(scene ?? "")?.tokens.get(token ?? "");
}

/** Finds a token's actor, even after the token is deleted, so that its icons can be cleared. */
export function findActor(token: string, actor = ""): Actor.Implementation | undefined {
  return findToken(token)?.actor ?? game.actors.get(actor.replace(/^Actor\./, ""));
}

export function callerFor(userId: string, tokens: string[]): Caller {
  const user = game.users.get(userId);
  const isOwn = (actor: Actor.Implementation | undefined) =>
    user?.isGM ? !actor?.hasPlayerOwner : user && actor?.testUserPermission(user, "OWNER");
  return {
    is_referee: user?.isGM ?? false,
    tokens: tokens.filter((token) => isOwn(findActor(token))),
  };
}

export const rememberedEdits = (token: TokenDocument.Implementation) =>
  parsed(token.baseActor?.getFlag("tussle", "edits"));

function valuesAt(document: object, paths: string[]): Values {
  const found = paths.map((path) => [path, foundry.utils.getProperty(document, path)] as const);
  return Object.fromEntries(found.filter(([, v]) => v !== undefined && typeof v !== "object"));
}

export function entrant(uuid: string, paths: Paths): EnteringToken | undefined {
  const token = findToken(uuid);
  const actor = token?.actor;
  if (!token || !actor) return undefined;
  const { name, type, system, items } = actor.toObject();
  const data = { name, type, system, items };
  for (const [path, value] of Object.entries(valuesAt(actor, paths.live)))
    foundry.utils.setProperty(data, path, value);
  return {
    token: uuid,
    actor: actor.uuid,
    name: token.name,
    is_npc: !actor.hasPlayerOwner,
    data,
    edits: rememberedEdits(token),
  };
}

export function snapshots(links: Links, paths: Paths) {
  const all = Object.entries(links).map(
    ([token, actor]) => [token, snapshot(token, actor, paths)] as const,
  );
  return Object.fromEntries(all);
}

function snapshot(uuid: string, actorUuid: string, { watched, equipped }: Paths): Snapshot {
  const token = findToken(uuid);
  const actor = findActor(uuid, actorUuid);
  const grid = token?.parent?.grid;
  const unit = /^m(et|$)/i.test(grid?.units ?? "") ? FEET_PER_METRE : 1;
  const flagOf = (item: Item.Implementation) => equipped && valuesAt(item, [equipped])[equipped];
  return {
    has_actor: Boolean(actor),
    is_gone: !token || !actor,
    is_defeated: isDefeated(uuid, actor),
    values: actor ? valuesAt(actor, watched) : {},
    marks: CONDITIONS.filter((mark) => actor?.statuses.has(statusId(mark))),
    equipped: Object.fromEntries(
      actor?.items.map((item) => [item.id, flagOf(item)]) ?? [],
    ) as Values,
    // While a move is animated, the token's own x and y are somewhere along the way.
    spot: token ? [token._source.x, token._source.y] : null,
    pixels_per_foot: grid?.distance ? grid.size / (grid.distance * unit) : 0,
    square_px: grid?.isSquare ? grid.size : 0,
  };
}

function isDefeated(token: string, actor: Actor.Implementation | undefined): boolean {
  const combatants = game.combats.contents.flatMap((combat) => combat.turns);
  return (
    combatants.some((each) => each.token?.uuid === token && each.defeated) ||
    (actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false)
  );
}
