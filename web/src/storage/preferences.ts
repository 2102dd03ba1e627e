import { Observable } from "../runtime/observable";
import type { SideId, Values } from "../runtime/protocol";
import { isSameSheet } from "./setups";

/** What each side of a bout is after, and which sides Tussle plays. */
export interface Plans {
  goals: Record<SideId, Values>;
  played: SideId[];
}

export interface Preferred {
  /** Whether the table enters its own dice or has Tussle roll. Null until it has done either. */
  dice: "real" | "rolled" | null;
  /** The ids of the rulesets that have been picked, the latest first. */
  rulesets: string[];
  /** The fighters that have been used, the latest first. */
  fighters: { sheet: Values; ruleset: string }[];
  /** The plans of the latest bouts that had any. */
  plans: (Plans & { bout: string })[];
  /** The odds lab's own pair and rules, and whether they are showing. */
  lab: { isOwn: boolean; values?: Values };
}

const DEFAULTS: Preferred = {
  dice: null,
  rulesets: [],
  fighters: [],
  plans: [],
  lab: { isOwn: false },
};

/** A table's habits. They only save taps, so failing to store one is not reported. */
export class Preferences extends Observable {
  #values: Preferred;

  /** With no name, nothing is stored. */
  constructor(private readonly name: string | null) {
    super();
    this.#values = this.#read();
    if (name !== null) addEventListener("storage", this.#followOtherTab);
  }

  get<K extends keyof Preferred>(key: K): Preferred[K] {
    return this.#values[key];
  }

  set<K extends keyof Preferred>(key: K, value: Preferred[K]): void {
    this.#values = { ...this.#values, [key]: value };
    try {
      if (this.name !== null) localStorage.setItem(this.#key, JSON.stringify(this.#values));
    } catch {
      // It still holds for this visit.
    }
    this.changed();
  }

  /** Puts an edited fighter in the place of the old one, among the recent ones and in the lab. */
  swap(old: Values, edited: Values): void {
    const swapped = <T>(sheet: T) => (sheet && isSameSheet(sheet as Values, old) ? edited : sheet);
    const { fighters, lab } = this.#values;
    this.set(
      "fighters",
      fighters.map((each) => ({ ...each, sheet: swapped(each.sheet) })),
    );
    if (!lab.values) return;
    const { a, b } = lab.values;
    this.set("lab", { ...lab, values: { ...lab.values, a: swapped(a), b: swapped(b) } });
  }

  close(): void {
    removeEventListener("storage", this.#followOtherTab);
  }

  get #key(): string {
    return `${this.name}/preferences`;
  }

  readonly #followOtherTab = ({ key }: StorageEvent): void => {
    if (key !== this.#key) return;
    this.#values = this.#read();
    this.changed();
  };

  #read(): Preferred {
    try {
      const text = this.name === null ? null : localStorage.getItem(this.#key);
      return { ...DEFAULTS, ...JSON.parse(text ?? "{}") };
    } catch {
      return DEFAULTS;
    }
  }
}
