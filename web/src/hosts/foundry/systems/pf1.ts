// Pathfinder 1.
import { attackBy, numberAt, onHook, valueAt } from "../layer/documents";
import { faceOf, type GameSystem, type RollData, type Rolled } from "./system";

/** A chat message or its data, which holds each roll as JSON text. */
type Told = { rolls?: (RollData | string)[] } | undefined;
type Roller = (key: string, options: object) => Promise<Told>;

interface ActorPf {
  uuid?: string;
  setCondition?(id: string, isOn: boolean): Promise<unknown>;
  rollSkill?: Roller;
  rollSavingThrow?: Roller;
  rollAbilityTest?: Roller;
  rollAttack?(options: object): Promise<Told>;
  rollCMB?(options: object): Promise<Told>;
}

interface ActionUse {
  actor?: object;
  item?: { name: string };
  action?: { touch?: boolean };
  shared?: { chatAttacks?: { attack?: RollData }[] };
}

const OWN_CONDITIONS: Record<string, string> = {
  grappled: "grappled",
  pinned: "pinned",
  prone: "prone",
  blinded: "blind",
  paralyzed: "paralyzed",
  stunned: "stunned",
  unconscious: "unconscious",
};
const QUIETLY = { skipDialog: true, chatMessage: false };
const METHODS: Record<string, "rollSkill" | "rollSavingThrow"> = {
  skill: "rollSkill",
  save: "rollSavingThrow",
};

function firstRoll(told: Told): Rolled | undefined {
  const first = told?.rolls?.[0];
  const roll: RollData | undefined = typeof first === "string" ? JSON.parse(first) : first;
  return roll && { face: faceOf(roll), total: roll.total };
}

/** A maneuver is an attack with a temporary item, whose roll only a hook shows. */
async function rollManeuver(actor: ActorPf): Promise<Rolled | undefined> {
  const rolls: RollData[] = [];
  const stop = onHook("pf1AttackRoll", (action: { actor?: ActorPf }, roll: RollData) => {
    if (action.actor?.uuid === actor.uuid) rolls.push(roll);
  });
  try {
    const ability = valueAt(actor, "system.attributes.cmbAbility") || null;
    const told = actor.rollAttack
      ? await actor.rollAttack({ maneuver: true, ability, ...QUIETLY })
      : await actor.rollCMB?.(QUIETLY);
    const [roll] = rolls;
    return roll ? { face: faceOf(roll), total: roll.total, roll } : firstRoll(told);
  } finally {
    stop();
  }
}

function hits({ action, shared }: ActionUse, target: object): boolean | null {
  const rolls = shared?.chatAttacks?.flatMap(({ attack }) => attack ?? []) ?? [];
  const armor = numberAt(
    target,
    `system.attributes.ac.${action?.touch ? "touch" : "normal"}.total`,
  );
  if (rolls.length === 0 || armor === undefined) return null;
  const lands = (roll: RollData) =>
    faceOf(roll) === 20 || (faceOf(roll) !== 1 && (roll.total ?? armor) >= armor);
  return rolls.some(lands);
}

export const pf1: GameSystem<ActorPf> = {
  conditions: {
    async set(actor, mark, isOn) {
      if (!actor.setCondition || !OWN_CONDITIONS[mark]) return false;
      await actor.setCondition(OWN_CONDITIONS[mark], isOn);
      return true;
    },
  },

  roll: async (actor, { kind, key }) =>
    kind === "maneuver"
      ? rollManeuver(actor)
      : firstRoll(await actor[METHODS[kind] ?? "rollAbilityTest"]?.(key, { ...QUIETLY })),

  attackHooks: {
    pf1PostActionUse: (use: ActionUse) =>
      attackBy(use.actor, use.item?.name, (target) => hits(use, target)),
  },
};
