// Who may play a token.
import { failure, type Problem } from "../../../runtime/protocol";
import type { Table } from "../host";
import { causeOf } from "../layer/names";
import type { Token } from "../tokens";

/** Returns who plays a token. Until it is tied, that is its owner, unless a referee owns it. */
export function playerOf({ party }: Table, { tie, item }: Token): string | null {
  if (tie) return tie.player;
  return party.isReferee(item.createdUserId) ? null : item.createdUserId;
}

/** Lists the referee, each player in the room, and this one even if they are away. */
export function players({ party }: Table, current: string | null): [string | null, string][] {
  const here = party.others.filter(({ id, role }) => role === "PLAYER" || id === current);
  const named = new Map<string | null, string>([[null, "Referee"]]);
  for (const { id, name } of here) named.set(id, name);
  if (!named.has(current)) named.set(current, "A player who is away");
  return [...named];
}

/** Resolves to why a write to Owlbear failed, or to null. */
export const problemOf = (writing: Promise<unknown>): Promise<Problem | null> =>
  writing.then(
    () => null,
    (error) => failure(causeOf(error), "Not saved").error,
  );
