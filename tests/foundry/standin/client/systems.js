// What each game system adds to an actor, as far as the fact sheets and Tussle go.
import { world } from "./network.js";
import { insist } from "./strict.js";

const SYSTEMS = {
  ose: {
    blank: { hp: { value: 4, max: 4 } },
    weapon: { equipped: false },
    // A character's AC is a getter, which no copy of the data holds.
    derive(system, { type }) {
      if (type !== "character") return;
      system.ac = Object.create({ value: 7, naked: 9 });
    },
    applyDamage(actor, amount, multiplier) {
      const { value, max } = actor.system.hp;
      const left = Math.max(0, Math.min(max, value - amount * multiplier));
      return actor.update({ "system.hp.value": left });
    },
  },
  pf1: {
    hasSetCondition: true,
    derive({ attributes: { hp } }) {
      hp.value = hp.max + hp.offset;
    },
    applyDamage(actor, amount, ...rest) {
      insist(rest.length === 0, "applyDamage's options are not modelled");
      return actor.update({
        "system.attributes.hp.offset": actor.system.attributes.hp.offset - amount,
      });
    },
  },
  dnd5e: {
    settings: { rulesVersion: "modern" },
    applyDamage(actor, amount, ...rest) {
      insist(rest.length === 0, "applyDamage's options are not modelled");
      const left = Math.max(0, actor.system.attributes.hp.value - amount);
      return actor.update({ "system.attributes.hp.value": left });
    },
  },
  D35E: {
    conditions: "system.attributes.conditions",
    // The reported fault: its Grappled condition lowers numbers that 3.5 leaves alone.
    derive({ attributes, abilities }) {
      if (!attributes.conditions.grappled) return;
      abilities.dex.total -= 4;
      attributes.cmb.total -= 2;
    },
  },
};

export const system = SYSTEMS[world.system] ?? {};
