import { insist, strict } from "./strict.js";

/** Faces that a test has loaded (a promise is one being typed), what was rolled, and animated. */
export const dice = { loaded: [], rolled: [], animated: [] };

export function Roll(formula) {
  const [, count, sides] = /^(\d+)d(\d+)$/.exec(formula) ?? insist(false, `the formula ${formula}`);
  let values;
  return strict("Roll", {
    formula,
    async evaluate() {
      const face = () => dice.loaded.shift() ?? 1 + Math.floor(globalThis.seededRandom() * sides);
      values = await Promise.all(Array.from({ length: count }, face));
      dice.rolled.push(formula);
    },
    get dice() {
      insist(values, "the roll has not been evaluated");
      return [strict("Die", { values })];
    },
  });
}

export const dice3d = strict("game.dice3d", {
  showForRoll: async (roll, _user, isShared) => dice.animated.push([roll.formula, isShared]),
});
