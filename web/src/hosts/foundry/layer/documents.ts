// What the game systems' adapters need of Foundry, whose types know nothing of any system.

/** Listens to a hook of any name. A listener can neither cancel the event nor break it. */
export function onHook(name: string, listener: (...values: never[]) => void): () => void {
  const hooks = Hooks as {
    on(name: string, listener: unknown): number;
    off(name: string, id: number): void;
  };
  const id = hooks.on(name, (...values: never[]) => {
    try {
      listener(...values);
    } catch (error) {
      console.warn(error);
    }
  });
  return () => hooks.off(name, id);
}

export const valueAt = (document: object, path: string): unknown =>
  foundry.utils.getProperty(document, path);

export function numberAt(document: object, path: string): number | undefined {
  const value = valueAt(document, path);
  return typeof value === "number" ? value : undefined;
}

/** Returns an actor's token: its own, or else a selected one, or else its first in the scene. */
export function tokenOf(document: object): string | undefined {
  const actor = document as Actor.Implementation;
  const inScene = canvas.scene?.tokens.contents ?? [];
  const selected = canvas.tokens?.controlled.map((token) => token.document) ?? [];
  return (actor.token ?? [...selected, ...inScene].find((t) => t.actor?.uuid === actor.uuid))?.uuid;
}

/** Describes an attack on this user's targets. `hits` is given each target's actor. */
export function attackBy(
  actor: object | undefined,
  name: string | undefined,
  hits: (target: object) => boolean | null,
) {
  const token = actor && tokenOf(actor);
  const targets = [...game.user.targets].flatMap(({ document }) =>
    document.actor ? { token: document.uuid, hit: hits(document.actor) } : [],
  );
  return token && name ? { token, name, targets } : undefined;
}
