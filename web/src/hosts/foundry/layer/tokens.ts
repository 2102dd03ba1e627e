// Finding tokens and actors. A fighter is a token's UUID, since unlinked copies share an actor id.
import { parsed } from "../../../room/host";
import type { Caller } from "../../../runtime/protocol";

export type TokenLike = string | { uuid: string } | { document: { uuid: string } };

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
