import type { Catalogue, Ruleset } from "./protocol";

export const catalogue: Catalogue = JSON.parse(CATALOGUE);

export function rulesetNamed(id: unknown): Ruleset {
  return catalogue.rulesets.find((each) => each.id === id) ?? (catalogue.rulesets[0] as Ruleset);
}
