// The D&D 3.5 SRD system. Its conditions are switches in the actor's data, which Python writes.
import { attackBy } from "../layer/documents";
import { faceOf, type GameSystem, type RollData } from "./system";

interface Actor35 {
  rollSkill?(id: string, options: object): Promise<RollData | undefined>;
}

export const d35e: GameSystem<Actor35> = {
  /** Only skills can skip the dialog. The system posts its own card for one, and animates it. */
  async roll(actor, { key }) {
    const roll = await actor.rollSkill?.(key, { skipDialog: true });
    return roll && { face: faceOf(roll), total: roll.total };
  },

  attackHooks: {
    // This fires before the dice are rolled. The hook for a hit names neither attacker nor item.
    "D35E.ItemUse.preRollAllAttacks": (item: { name: string; actor?: object }) =>
      attackBy(item.actor, item.name, () => null),
  },
};
