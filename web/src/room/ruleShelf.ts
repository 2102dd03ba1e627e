import { type Agreement, isKeptRule, type KeptRule, type Shelf } from "../runtime/houseRules";
import { parsed, type Store } from "./host";

export const HOUSE_RULES = "houseRules";

/**
 * A world's house rules. Another referee, another module or an imported world can write to the
 * store, so a rule that is there runs only where `agreement` has this referee's own word for it.
 */
export function worldShelf(store: Store, agreement: Agreement): Shelf {
  function all(): KeptRule[] {
    const { rules } = parsed(store.read(HOUSE_RULES));
    return Array.isArray(rules) ? rules : [];
  }
  // A record that this version cannot read is kept.
  const without = ({ family }: KeptRule) => all().filter((each) => each?.family !== family);
  const write = (rules: KeptRule[]) => store.write(HOUSE_RULES, JSON.stringify({ rules }));
  return {
    read: async () => all().filter(isKeptRule),
    put: (rule) => write([...without(rule), rule]),
    remove: (rule) => write(without(rule)),
    watch: (listener) => void store.onChange(HOUSE_RULES, listener),
    agreement,
  };
}
