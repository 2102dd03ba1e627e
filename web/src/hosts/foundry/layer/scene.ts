// The scene in view, and where its tokens stand.
import { findActor, findToken, uuidOf } from "./tokens";
import type { Place } from "./windows";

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

/** Returns a place on the screen to the right of a token, clear of its HUD. */
export function besideOnScreen(uuid: string): Place | undefined {
  const token = findToken(uuid);
  if (!token || token.parent?.uuid !== sceneInView()) return undefined;
  const { x, y, width } = token._source;
  const right = x + (width ?? 1) * (token.parent?.grid.size ?? 0);
  const corner = canvas.clientCoordinatesFromCanvas({ x: right, y });
  return { left: corner.x + GAP, top: corner.y - GAP };
}

/** Returns the players who own a token. If none does, or it is no token, the referees. */
export function usersOf(token: string): string[] {
  const actor = findActor(token);
  const owners = game.users.filter(
    (user) => !user.isGM && !!actor?.testUserPermission(user, "OWNER"),
  );
  return (owners.length > 0 ? owners : game.users.filter((user) => user.isGM)).map(({ id }) => id);
}
