import type { Rule, Ruleset, TableRulesView } from "../../runtime/protocol";

/** The id that a table's modifiers and switches are cited by. */
export const TABLE_RULE = "Table";

export type RuleInUse = Rule & { isReworded?: boolean };

/** Returns a ruleset's reference, with each rule as the table's dials make it read. */
export function referenceInUse({ reference }: Ruleset, own: TableRulesView | undefined) {
  const inUse = (rule: Rule): RuleInUse => {
    const changed = own?.reworded.find(({ id }) => id === rule.id);
    return changed ? { ...rule, ...changed, isReworded: true } : rule;
  };
  return reference.map((section) => ({ ...section, rules: section.rules.map(inUse) }));
}
