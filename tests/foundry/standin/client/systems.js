// What each game system adds to an actor: its derived numbers, side effects, methods and hooks.
import { dice } from "./dice.js";
import { fire } from "./hooks.js";
import { world } from "./network.js";
import { getProperty, insist, only, setProperty, strict } from "./strict.js";

const modifier = (score = 10) => Math.floor((score - 10) / 2);
const face = (sides) => dice.loaded.shift() ?? 1 + Math.floor(globalThis.seededRandom() * sides);

function add(system, changes) {
  for (const [path, change] of Object.entries(changes))
    setProperty(system, path, (getProperty(system, path) ?? 0) + change);
}

/** Rolls a d20, with a bonus and perhaps a formula such as `1d4`. `mode` is 1 for advantage. */
async function d20(bonus, mode = 0, formula = "") {
  const faces = await Promise.all((mode ? [20, 20] : [20]).map(face));
  const kept = mode < 0 ? Math.min(...faces) : Math.max(...faces);
  const sides = /^\+?1d(\d+)$/.exec(formula)?.[1];
  const total = kept + bonus + (sides ? await face(Number(sides)) : 0);
  const named = `${faces.length}d20${["kl", "", "kh"][mode + 1]}`;
  dice.rolled.push(`sheet ${named}`);
  const results = faces.map((result, at) => ({ result, active: at === faces.indexOf(kept) }));
  return { formula: named, total, kept, terms: [{ faces: 20, results }] };
}

const ose = {
  blank: { hp: { value: 4, max: 4 } },
  weapon: { equipped: false },
  // A character's AC is a getter, which no copy of the data holds.
  derive(system, { type }) {
    if (type === "character") system.ac = Object.create({ value: 7, naked: 9 });
  },
};

const PF1_CONDITIONS = {
  grappled: { "cmb.total": -2, "cmd.total": -2, "ac.normal.total": -2, "ac.touch.total": -2 },
  pinned: { "cmd.total": -4, "ac.normal.total": -4, "ac.touch.total": -4 },
  prone: { "attack.melee": -4 },
};
const isImmune = (system, status) => [...(system.traits?.ci?.value ?? [])].includes(status);

const pf1 = {
  settings: { healthConfig: { variants: { pc: {}, npc: {} } } },
  statuses: ["grappled", "pinned", "paralyzed", "stunned"],
  ownConditions: ["grappled", "pinned", "prone", "blind", "paralyzed", "stunned", "unconscious"],
  blank: { attributes: { hp: { max: 4, offset: 0 }, cmb: { total: 0 } } },
  weapon: { equipped: true },
  derive(system, _stored, statuses) {
    const { hp } = system.attributes;
    hp.value = hp.max + hp.offset;
    add(system, { "abilities.str.mod": modifier(system.abilities?.str?.total) });
    add(system.attributes, { "attack.melee": 0 });
    for (const status of statuses) add(system.attributes, PF1_CONDITIONS[status] ?? {});
  },
  methods(actor, { setStatus }) {
    const quietly = async (path, options) => {
      only("a pf1 roll", options, "skipDialog", "chatMessage", "maneuver", "ability");
      insist(options.skipDialog && options.chatMessage === false, "a dialog or a card would show");
      return d20(path.reduce((sum, each) => sum + (getProperty(actor.system, each) ?? 0), 0));
    };
    // These yield a message's data, and not a roll.
    const told = (path) => async (key, options) => ({
      rolls: [JSON.stringify(await quietly([path.replace("*", key)], options))],
    });
    return {
      setCondition: async (status, isOn) =>
        isOn && isImmune(actor.system, status) ? undefined : setStatus(status, isOn),
      rollSkill: told("skills.*.mod"),
      rollSavingThrow: told("attributes.savingThrows.*.total"),
      rollAbilityTest: told("abilities.*.mod"),
      async rollAttack(options) {
        insist(options.maneuver, "only a maneuver is modelled");
        const roll = await quietly(["attributes.cmb.total", "attributes.attack.melee"], options);
        fire("pf1AttackRoll", strict("ItemAction", { actor }), roll, {});
      },
    };
  },
  async attack(actor, item, targets) {
    const attack = await d20(actor.system.attributes.bab.total + actor.system.abilities.str.mod);
    const shared = strict("shared", { chatAttacks: [{ attack }], targets });
    const action = strict("ItemAction", { touch: false });
    fire("pf1PostActionUse", strict("ActionUse", { actor, item, action, shared }), null);
  },
};

const SKILLS = { ath: "str", acr: "dex" };

function d20Roll({ kept, total, formula }) {
  const naturals = { isCritical: kept === 20, isFumble: kept === 1 };
  return strict("D20Roll", { formula, total, d20: strict("D20Die", { total: kept }), ...naturals });
}

const dnd5e = {
  settings: { rulesVersion: "modern" },
  statuses: ["grappled", "restrained", "blinded", "poisoned", "paralyzed", "stunned"],
  hidesImmunities: true,
  brings: { unconscious: "prone" },
  blank: { attributes: { hp: { value: 4, max: 4 } } },
  weapon: { equipped: false },
  derive(system, { items }, statuses) {
    const { hp, movement } = system.attributes;
    hp.effectiveMax = hp.max + (hp.tempmax ?? 0);
    const levels = items.reduce((sum, item) => sum + (item.system.levels ?? 0), 0);
    const trained = 2 + Math.floor((Math.max(1, levels || (system.details?.cr ?? 0)) - 1) / 4);
    for (const key of ["str", "dex", "con", "wis"]) {
      const { value, proficient = 0 } = system.abilities?.[key] ?? {};
      setProperty(system, `abilities.${key}.mod`, modifier(value));
      setProperty(system, `abilities.${key}.save.value`, modifier(value) + proficient * trained);
    }
    for (const [key, ability] of Object.entries(SKILLS)) {
      const share = Math.floor((system.skills?.[key]?.value ?? 0) * trained);
      setProperty(system, `skills.${key}.total`, system.abilities[ability].mod + share);
    }
    add(system, {
      "attributes.ac.value": system.attributes.ac?.value ? 0 : (system.attributes.ac?.flat ?? 15),
    });
    for (const trait of ["dr", "di", "dv", "ci"])
      setProperty(system, `traits.${trait}.value`, new Set(system.traits?.[trait]?.value));
    if (statuses.has("restrained")) setProperty(system, "abilities.dex.save.roll.mode", -1);
    const speeds = movement?.speeds ?? movement ?? {};
    if (statuses.has("grappled") || statuses.has("restrained")) speeds.walk = 0;
  },
  methods(actor) {
    const roller = (name, read) => async (config, dialog, message) => {
      only("a dnd5e roll", config, name, "advantage", "disadvantage");
      insist(
        dialog.configure === false && message.create === false,
        "a dialog or a card would show",
      );
      const { system } = actor;
      const [bonus, rolls, formula] = read(system, config[name]);
      const modes = rolls.map((each) => each?.roll?.mode);
      const up = config.advantage ?? modes.includes(1);
      const down = config.disadvantage ?? modes.includes(-1);
      return [d20Roll(await d20(bonus, up - down, system.bonuses?.abilities?.[formula]))];
    };
    return {
      rollSkill: roller("skill", ({ skills, abilities }, key) => [
        skills[key].total,
        [skills[key], abilities[SKILLS[key]].check],
        "check",
      ]),
      rollAbilityCheck: roller("ability", ({ abilities }, key) => [
        abilities[key].mod,
        [abilities[key].check],
        "check",
      ]),
      rollSavingThrow: roller("ability", ({ abilities }, key) => [
        abilities[key].save.value,
        [abilities[key].save],
        "save",
      ]),
      calculateDamage: (damages) =>
        damages.map(({ value, type }) => {
          const { dr, di, dv } = actor.system.traits;
          const halved = dr.value.has(type) ? Math.trunc(value / 2) : value;
          return { type, value: di.value.has(type) ? 0 : halved * (dv.value.has(type) ? 2 : 1) };
        }),
    };
  },
  async attack(actor, item) {
    const { type = "attack", name = "" } = Object.values(item.system.activities ?? {})[0] ?? {};
    const subject = strict("Activity", { type, name, actor, item });
    fire("dnd5e.postUseActivity", subject, {}, {});
    if (type !== "attack") return;
    const rolls = [d20Roll(await d20(actor.system.abilities.str.mod + 2))];
    for (const hook of ["rollAttack", "rollAttackV2", "postRollAttack"])
      fire(`dnd5e.${hook}`, rolls, { subject });
  },
};

const SWITCHES = "system.attributes.conditions";
const D35E_CONDITIONS =
  "grappled pinned prone blind paralyzed stunned unconscious dying dead helpless staggered";

const D35E = {
  switches: SWITCHES,
  blank: {
    attributes: {
      hp: { value: 4, max: 4, temp: 0, nonlethal: 0, min: -100 },
      conditions: Object.fromEntries(D35E_CONDITIONS.split(" ").map((each) => [each, false])),
    },
  },
  weapon: { equipped: false },
  // Some releases' Grappled condition lowers numbers that 3.5 leaves alone.
  derive(system) {
    if (system.attributes.conditions.grappled)
      add(system, { "abilities.dex.total": -4, "attributes.cmb.total": -2 });
  },
  /** Putting the cause back clears none of these. */
  sideEffects(changes, stored) {
    const left = changes["system.attributes.hp.value"];
    const set = (name, isOn) => Object.assign(changes, { [`${SWITCHES}.${name}`]: isOn });
    const begins = (name) =>
      changes[`${SWITCHES}.${name}`] && !getProperty(stored, `${SWITCHES}.${name}`);
    if (left < 0)
      for (const name of ["dying", "dead"]) set(name, (name === "dead") === left <= -10);
    if (begins("dying")) set("unconscious", true);
    if (begins("unconscious")) set("helpless", true);
  },
  methods: (actor) => ({
    rollSkill(key, options) {
      insist(options.skipDialog, "a dialog would show");
      return d20(actor.system.skills?.[key]?.mod ?? 0);
    },
  }),
  attack: (_actor, item) => fire("D35E.ItemUse.preRollAllAttacks", item, {}, [], "user"),
};

const PF2E_CONDITIONS = [
  "grabbed",
  "restrained",
  "prone",
  "blinded",
  "paralyzed",
  "stunned",
  "unconscious",
];

const pf2e = {
  refusesEffects: true,
  methods: (actor, { setStatus, stored }) => ({
    get size() {
      return actor.system.traits?.size?.value ?? "med";
    },
    get skills() {
      return { athletics: { mod: actor.system.skills?.athletics?.base ?? 0 } };
    },
    hasCondition: (slug) => Boolean(stored().statuses[slug]),
    toggleCondition(slug, { active }) {
      insist(PF2E_CONDITIONS.includes(slug), `pf2e has no condition ${slug}`);
      return setStatus(slug, active, "Item");
    },
  }),
};

export const system = { ose, pf1, dnd5e, D35E, pf2e }[world.system] ?? {};
export { isImmune };
