import { isKeptRule, type KeptRule, type Shelf } from "../runtime/houseRules";
import { SavedStore } from "./savedStore";

/**
 * The page's house rules. They have a database of their own, which no backup reads and no import
 * writes, so a rule is there only because the referee agreed to it.
 */
export class RuleShelf implements Shelf {
  readonly store: SavedStore;

  /** With no name, nothing is stored. */
  constructor(name: string | null) {
    this.store = new SavedStore(name && `house-rules/${name}`);
  }

  async read(): Promise<KeptRule[]> {
    const stored = await Promise.all((await this.store.list()).map(({ id }) => this.store.get(id)));
    return stored.map((each) => parsed(each?.text)).filter(isKeptRule);
  }

  async put(rule: KeptRule): Promise<void> {
    const text = JSON.stringify(rule);
    await this.store.put(rule.family, { kind: "house-rule", title: rule.file, detail: "", text });
  }

  remove({ family }: KeptRule): Promise<void> {
    return this.store.remove(family);
  }

  watch(listener: () => void): void {
    this.store.watch(listener);
  }
}

function parsed(text = ""): Partial<KeptRule> | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
