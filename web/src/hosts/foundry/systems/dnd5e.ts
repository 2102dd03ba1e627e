// D&D 5e, versions 5 and 6.
import { attackBy, numberAt } from "../layer/documents";
import type { GameSystem } from "./system";

interface D20Roll {
  total: number;
  d20?: { total?: number };
  isCritical?: boolean;
  isFumble?: boolean;
}

type Roller = (config: object, dialog: object, message: object) => Promise<D20Roll[] | null>;

interface Actor5e {
  rollSkill?: Roller;
  rollSavingThrow?: Roller;
  rollAbilityCheck?: Roller;
  calculateDamage?(damages: object[]): { value: number }[] & { amount?: number };
}

interface Activity {
  type?: string;
  name?: string;
  actor?: object;
  item?: { name: string };
}

const METHODS: Record<string, "rollSkill" | "rollSavingThrow"> = {
  skill: "rollSkill",
  save: "rollSavingThrow",
};

/** An Unarmed Strike's save is named Grapple/Shove, and any other goes by its item's name. */
const nameOf = ({ name, item }: Activity) => (/grapple/i.test(name ?? "") ? name : item?.name);

function hits(roll: D20Roll | undefined, target: object): boolean | null {
  if (roll?.isCritical || roll?.isFumble) return Boolean(roll.isCritical);
  const armor = numberAt(target, "system.attributes.ac.value");
  return roll && armor !== undefined ? roll.total >= armor : null;
}

export const dnd5e: GameSystem<Actor5e> = {
  async roll(actor, { kind, key, advantage, disadvantage }) {
    // A false here would overrule what the sheet gives, so only a true is passed.
    const config = {
      [kind === "skill" ? "skill" : "ability"]: key,
      ...(advantage && { advantage }),
      ...(disadvantage && { disadvantage }),
    };
    const method = METHODS[kind];
    const rolls = await actor[method ?? "rollAbilityCheck"]?.(
      config,
      { configure: false },
      { create: false },
    );
    const roll = rolls?.[0];
    return roll && { face: roll.d20?.total, total: roll.total, roll };
  },

  assess(actor, { value, type, is_magic: isMagic }) {
    const properties = new Set(isMagic ? ["mgc"] : []);
    const left = actor.calculateDamage?.([{ value, type, properties }]);
    if (!left) return undefined;
    return Math.trunc(left.amount ?? left.reduce((sum, each) => sum + each.value, 0));
  },

  attackHooks: {
    "dnd5e.postRollAttack": (rolls: D20Roll[], { subject }: { subject?: Activity }) =>
      attackBy(subject?.actor, subject?.item?.name, (target) => hits(rolls[0], target)),
    // A hold that begins on a failed save has no attack roll.
    "dnd5e.postUseActivity": (activity: Activity) =>
      activity.type === "save" ? attackBy(activity.actor, nameOf(activity), () => null) : undefined,
  },
};
