// What a game system can do for Tussle, beyond what every Foundry actor can.
import type { SheetRoll, TypedDamage } from "../../../runtime/protocol";

/** An attack that was rolled from a sheet. `hit` is null if the system does not say. */
export interface Attack {
  token: string;
  name: string;
  targets: { token: string; hit: boolean | null }[];
}

/** The d20 that counted, and the sheet's total. `roll` is for a module that animates dice. */
export interface Rolled {
  face: number | undefined;
  total: number | undefined;
  roll?: object;
}

/** Each part is optional, and the systems' own methods are too, since releases differ. */
export interface GameSystem<A = object> {
  /** Conditions that the system keeps in its own way, and not as core statuses. */
  conditions?: {
    has?(actor: A, mark: string): boolean;
    /** Resolves to false if it leaves this condition to core. */
    set(actor: A, mark: string, isOn: boolean): Promise<boolean>;
  };
  roll?(actor: A, check: SheetRoll): Promise<Rolled | undefined>;
  /** Returns what the actor's resistances leave of one blow, and changes nothing. */
  assess?(actor: A, damage: TypedDamage): number | undefined;
  /** The hooks that tell of an attack, each with a function that reads it. */
  attackHooks?: Record<string, (...values: never[]) => Attack | undefined>;
}

/** A Foundry roll, or its data. */
export interface RollData {
  total?: number;
  terms?: { faces?: number; results?: { result: number; active?: boolean }[] }[];
}

export const faceOf = (roll: RollData | undefined): number | undefined =>
  roll?.terms?.find(({ faces }) => faces === 20)?.results?.find(({ active }) => active)?.result;
