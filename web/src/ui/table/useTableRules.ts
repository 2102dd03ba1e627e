import { useEffect, useState } from "preact/hooks";
import type { Outcome, Ruleset, TableRulesView } from "../../runtime/protocol";
import type { TableRules } from "../../storage/tableRules";
import { inUse } from "../../storage/tableSets";

/** Has Python put the page's rules for one ruleset into words. It is undefined until it has. */
export function useTableRules(
  { sets, check }: TableRules,
  ruleset: Ruleset,
): Outcome<TableRulesView | undefined> | undefined {
  const set = inUse(sets)?.set;
  const part = set?.rulesets[ruleset.id];
  // Only this part is sent, so that Python loads no other game.
  const saved = part ? JSON.stringify({ ...set, rulesets: { [ruleset.id]: part } }) : "";
  const [last, setLast] = useState<[string, Outcome<TableRulesView | undefined>]>();
  useEffect(() => {
    if (!saved) return;
    void check(saved).then(({ result, error }) =>
      setLast([saved, error ? { error } : { result: result.rulesets[ruleset.id] }]),
    );
  }, [saved]);
  if (!saved) return { result: undefined };
  return last?.[0] === saved ? last[1] : undefined;
}
