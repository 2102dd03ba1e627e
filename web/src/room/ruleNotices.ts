import { catalogue } from "../runtime/catalogue";
import type { HouseRules } from "../runtime/houseRules";
import type { WorldRules } from "../runtime/protocol";
import type { Host } from "./host";

/** Tells a referee once of each house rule that is not running, and of what is played instead. */
export function tellOfRules(host: Host, rules: HouseRules): void {
  let told: string[] = [];
  rules.watch(() => {
    if (!rules.isSettled) return;
    const { grapple, contests } = host.tabletop.preferences().rules as Partial<WorldRules>;
    const known = [...catalogue.rulesets, ...rules.rulesets].map(({ id }) => id);
    const causes = {
      ruleTrouble: [...rules.troubles.values()],
      ruleUnagreed: rules.unagreed.map(({ file }) => file),
      rulesetLost: [grapple ?? "", ...Object.values(contests ?? {})].filter(
        (id) => id && !known.includes(id),
      ),
    };
    const before = told;
    told = [];
    for (const [key, all] of Object.entries(causes)) {
      for (const cause of all) {
        told.push(`${key} ${cause}`);
        if (!before.includes(`${key} ${cause}`)) host.warn(key, { cause });
      }
    }
  });
}
