import type { Catalogue, Ruleset } from "./protocol";

export const catalogue: Catalogue = JSON.parse(CATALOGUE);

/** `house` has the rulesets that house rules add. An unknown id gives the first ruleset. */
export function rulesetNamed(id: unknown, house: Ruleset[] = []): Ruleset {
  const all = [...catalogue.rulesets, ...house];
  return all.find((each) => each.id === id) ?? (all[0] as Ruleset);
}
