// The world's game system: its own rolls, and its word of an attack.
import type { SheetRoll } from "../../../runtime/protocol";
import { animate } from "../layer/dice";
import { onHook } from "../layer/documents";
import { systemId } from "../layer/settings";
import { findActor } from "../layer/tokens";
import { d35e } from "./d35e";
import { dnd5e } from "./dnd5e";
import { pf1 } from "./pf1";
import { pf2e } from "./pf2e";
import type { Attack, GameSystem } from "./system";

export type { Attack };

const SYSTEMS: Record<string, GameSystem> = { D35E: d35e, dnd5e, pf1, pf2e };

/** The latest attack that a hook told of, for the self-check. */
export const attacksHeard: string[] = [];

export const gameSystem = (): GameSystem => SYSTEMS[systemId()] ?? {};

/** Has the actor's sheet make a roll. It resolves to nothing if the sheet cannot. */
export async function rollOnSheet(
  check: SheetRoll,
  isPublic = false,
): Promise<{ faces: number[]; total: number } | undefined> {
  const actor = findActor(check.token);
  const rolling = actor && gameSystem().roll?.(actor, check);
  const { face, total, roll } = (await rolling?.catch(console.warn)) ?? {};
  if (!face || face > 20 || total === undefined) return undefined;
  if (roll) animate(roll, isPublic);
  return { faces: [face], total: Math.floor(total) };
}

/** Tells of each attack that this tab rolls at a target. Python says whether it can hold. */
export function onHoldingAttack(listener: (attack: Attack) => void): () => void {
  const stops = Object.entries(gameSystem().attackHooks ?? {}).map(([hook, read]) =>
    onHook(hook, (...values: never[]) => {
      const attack = read(...values);
      if (attack) attacksHeard[0] = `${hook} told of ${attack.targets.length} targets`;
      if (attack?.targets.some(({ hit }) => hit !== false)) listener(attack);
    }),
  );
  return () => {
    for (const stop of stops) stop();
  };
}
