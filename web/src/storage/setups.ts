import { catalogue } from "../runtime/catalogue";
import { Observable } from "../runtime/observable";
import type { Entrant, Ruleset, SideId, Values } from "../runtime/protocol";
import { type Item, newId, type StoredItem } from "./items";
import type { PendingWrites } from "./pendingWrites";
import type { SavedStore } from "./savedStore";

export interface Draft {
  options: Values;
  fighters: Record<SideId, Values[]>;
  is_tournament: boolean;
  settings: Values;
  entrants: Entrant[];
}

const HEADER = { format: "tussle-setup", version: 1 };

/** Each ruleset's set-up, so that typed fighters and house tables are kept. It needs no Python. */
export class Setups extends Observable {
  readonly #drafts = new Map<string, Draft>();
  readonly #revisions = new Map<string, string>();
  /** The rulesets whose drafts are newer than the store. */
  readonly #unwritten = new Set<Ruleset>();
  #rulesets: Ruleset[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: SavedStore,
    private readonly pending: PendingWrites,
  ) {
    super();
    this.keepFor(catalogue.rulesets);
    store.watch(() => void this.catchUp());
  }

  /** Takes up the rulesets that there now are. A house rule's may have changed its options. */
  keepFor(rulesets: Ruleset[]): void {
    const added = rulesets.filter((each) => !this.#rulesets.includes(each));
    this.#rulesets = rulesets;
    for (const ruleset of added) {
      const known = this.#drafts.has(ruleset.id) && parsed(this.#text(ruleset), ruleset);
      if (known) this.#drafts.set(ruleset.id, known);
      const draft = parsed(this.pending.get(ruleset.id) ?? "", ruleset);
      if (draft) this.change(ruleset, draft);
    }
  }

  draft(ruleset: Ruleset): Draft {
    return this.#drafts.get(ruleset.id) ?? fresh(ruleset);
  }

  change(ruleset: Ruleset, part: Partial<Draft>): void {
    this.#drafts.set(ruleset.id, { ...this.draft(ruleset), ...part });
    this.#unwritten.add(ruleset);
    this.pending.set(ruleset.id, this.#text(ruleset));
    this.#queue = this.#queue.then(() => this.#write(ruleset));
    this.changed();
  }

  /** Puts an edited fighter in the place of the old one, wherever that is picked. */
  swap(old: Values, edited: Values): void {
    const swapped = (sheet: Values) => (isSameSheet(sheet, old) ? edited : sheet);
    for (const ruleset of this.#rulesets) {
      const { fighters, entrants } = this.draft(ruleset);
      const picks = [...fighters.a, ...fighters.b, ...entrants.map(({ sheet }) => sheet)];
      if (!picks.some((sheet) => isSameSheet(sheet, old))) continue;
      this.change(ruleset, {
        fighters: { a: fighters.a.map(swapped), b: fighters.b.map(swapped) },
        entrants: entrants.map((entrant) => ({ ...entrant, sheet: swapped(entrant.sheet) })),
      });
    }
  }

  catchUp(): Promise<unknown> {
    const read = () => Promise.all(this.#rulesets.map((each) => this.#read(each)));
    this.#queue = this.#queue.then(read);
    return this.#queue;
  }

  async #read(ruleset: Ruleset): Promise<void> {
    const stored = await this.store.get(`setup/${ruleset.id}`, this.#revisions.get(ruleset.id));
    const draft = stored && parsed(stored.text, ruleset);
    if (!stored || !draft || this.#unwritten.has(ruleset)) return;
    this.#revisions.set(ruleset.id, stored.revision);
    this.#drafts.set(ruleset.id, draft);
    this.changed();
  }

  async #write(ruleset: Ruleset): Promise<void> {
    if (!this.#unwritten.delete(ruleset)) return;
    const id = `setup/${ruleset.id}`;
    const text = this.#text(ruleset);
    const item = { kind: "setup" as const, title: ruleset.title, detail: "", text };
    let stored = await this.store.put(id, item, this.#revisions.get(ruleset.id) ?? null);
    if (!stored) {
      // One that this tab has not seen, or cannot read.
      stored = await replaceSetup(this.store, id, item);
    }
    if (stored) this.#revisions.set(ruleset.id, stored.revision);
    if (!this.#unwritten.has(ruleset) && !this.store.isOnlyInMemory(id))
      this.pending.clear(ruleset.id);
  }

  #text(ruleset: Ruleset): string {
    const { id, house_rule: rule } = ruleset;
    const house_rule = rule && { file: rule.file, hash: rule.hash };
    return JSON.stringify({ ...HEADER, ruleset: id, house_rule, ...this.draft(ruleset) });
  }
}

/** JSON that does not depend on the order of a record's keys. */
const canonical = (sheet: Values): string =>
  JSON.stringify(sheet, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

export const isSameSheet = (one: Values, other: Values): boolean =>
  one.name === other.name && canonical(one) === canonical(other);

export const setAside = (item: Item): Item => ({ ...item, detail: "An earlier set-up." });

/** Makes a set-up the current one. Whatever was there is set aside rather than lost. */
export async function replaceSetup(
  store: SavedStore,
  id: string,
  item: Item,
  savedAt = Date.now(),
): Promise<StoredItem | undefined> {
  const old = await store.get(id);
  if (old?.text === item.text) return old;
  if (old) await store.put(newId(), setAside(old), undefined, old);
  // A backup knows the current set-up by its being the latest.
  const date = { savedAt: Math.max(savedAt, (old?.savedAt ?? 0) + 1) };
  return store.put(id, { ...item, detail: "" }, undefined, date);
}

function fresh({ ready_made }: Ruleset): Draft {
  const [a = [], b = []] = ready_made.map((side) =>
    side.filter((each) => each.is_default).map((each) => each.sheet),
  );
  return { options: {}, fighters: { a, b }, is_tournament: false, settings: {}, entrants: [] };
}

/** A new version of a house rule may have another base, with other options. */
function stillOffered(options: Values, { option_form }: Ruleset): Values {
  const names = option_form.flatMap(({ fields }) => fields.map(({ name }) => name));
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}

function parsed(text: string, ruleset: Ruleset): Draft | undefined {
  try {
    const { format, version, ruleset: _, house_rule, ...stored } = JSON.parse(text);
    if (house_rule) stored.options = stillOffered(stored.options ?? {}, ruleset);
    const given = Object.entries(stored).filter(([, value]) => value !== null);
    const isOurs = format === HEADER.format && version === HEADER.version;
    return isOurs ? { ...fresh(ruleset), ...Object.fromEntries(given) } : undefined;
  } catch {
    return undefined;
  }
}
