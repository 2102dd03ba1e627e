// The scene in view, and where its tokens stand.
import { findActor, findToken, uuidOf } from "./tokens";
import { PANEL_WIDTH, type Place } from "./windows";

const GAP = 70;

export const sceneInView = (): string | undefined => canvas.scene?.uuid;

export function onSceneViewed(listener: () => void): void {
  Hooks.on("canvasReady", () => listener());
}

/** Tells of each token that this user targets. */
export function onTargeted(listener: (token: string) => void): void {
  Hooks.on("targetToken", (user, token, isTargeted) => {
    if (isTargeted && user.id === game.user.id) listener(uuidOf(token));
  });
}

function centreOf(token: TokenDocument.Implementation): [number, number] {
  const { x, y, width, height } = token._source;
  const half = (token.parent?.grid.size ?? 0) / 2;
  return [x + (width ?? 1) * half, y + (height ?? 1) * half];
}

/** Lists the other tokens of a token's scene that have actors, nearest first. */
export function nearest(uuid: string): string[] {
  const token = findToken(uuid);
  if (!token) return [];
  const [x, y] = centreOf(token);
  const distance = (other: TokenDocument.Implementation) => {
    const [otherX, otherY] = centreOf(other);
    return Math.hypot(otherX - x, otherY - y);
  };
  const others = token.parent?.tokens.filter((each) => each.uuid !== uuid && !!each.actor) ?? [];
  return others.toSorted((a, b) => distance(a) - distance(b)).map(uuidOf);
}

/** Returns a place on the screen for a small window: clear of a token's HUD, and of its target. */
export function besideOnScreen(uuid: string, target: string | null): Place | undefined {
  const [token, other] = [findToken(uuid), findToken(target ?? "")];
  if (!token || token.parent?.uuid !== sceneInView()) return undefined;
  const { x, y } = token._source;
  const onScreen = (at: number) => canvas.clientCoordinatesFromCanvas({ x: at, y });
  const rightOf = ({ _source: at, parent }: TokenDocument.Implementation) =>
    at.x + (at.width ?? 1) * (parent?.grid.size ?? 0);
  const left = onScreen(rightOf(token)).x + GAP;
  const isInTheWay = other && onScreen(other._source.x).x < left + PANEL_WIDTH;
  const cleared = isInTheWay ? onScreen(rightOf(other)).x + GAP / 4 : 0;
  return { left: Math.max(left, cleared), top: onScreen(x).y - GAP };
}

/** Returns the players who own a token. If none does, or it is no token, the referees. */
export function usersOf(token: string): string[] {
  const actor = findActor(token);
  const owners = game.users.filter(
    (user) => !user.isGM && !!actor?.testUserPermission(user, "OWNER"),
  );
  return (owners.length > 0 ? owners : game.users.filter((user) => user.isGM)).map(({ id }) => id);
}
