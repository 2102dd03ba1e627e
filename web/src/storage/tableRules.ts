import { Observable } from "../runtime/observable";
import type { Problem, Ruleset, Values } from "../runtime/protocol";
import type { Python } from "../runtime/python";
import { read } from "./files";
import { type Item, newId } from "./items";
import type { SavedStore } from "./savedStore";
import { checked, inUse, type KeptSet, type SetChecker, using, withImported } from "./tableSets";

/** The page's sets of table rules. Each is a saved item, so that backups hold them. */
export class TableRules extends Observable {
  /** The latest first. */
  sets: KeptSet[] = [];
  /** What the editor has changed, which outlives its screen until it is saved or discarded. */
  #edit: { before: KeptSet[]; sets: KeptSet[] } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly python: Python,
    private readonly store: SavedStore,
  ) {
    super();
  }

  readonly check: SetChecker = (saved) => this.python.post({ op: "table-rules", saved });

  /** Returns a ruleset's options, with its part of the set that is in use. */
  addedTo(ruleset: Pick<Ruleset, "id">, options: Values): Values {
    const set = inUse(this.sets)?.set;
    const part = set?.rulesets[ruleset.id];
    return part ? { ...options, table_rules: { name: set.name, ...part } } : options;
  }

  catchUp(): Promise<unknown> {
    return this.#enqueue(() => this.#read());
  }

  /** The sets as the editor shows them. */
  get edited(): KeptSet[] {
    return this.#edit ? [...this.#arrived, ...this.#edit.sets] : this.sets;
  }

  get hasUnsaved(): boolean {
    return this.#edit !== undefined;
  }

  edit(sets: KeptSet[]): void {
    const before = this.#unedited;
    this.#edit = JSON.stringify(sets) === JSON.stringify(before) ? undefined : { before, sets };
    this.changed();
  }

  discard(): void {
    this.#edit = undefined;
    this.changed();
  }

  async saveEdit(): Promise<Problem | null> {
    const sets = this.edited;
    const problem = await this.save(this.#unedited, using(sets, inUse(sets)?.id));
    if (!problem) this.discard();
    return problem;
  }

  /** Stores `edited` in the place of `before`. A set that another tab has added is kept. */
  async save(before: KeptSet[], edited: KeptSet[]): Promise<Problem | null> {
    const { result, error } = await checked(edited, this.check);
    return error ?? this.#enqueue(() => this.#write(before, result));
  }

  get #unedited(): KeptSet[] {
    return this.#edit ? [...this.#arrived, ...this.#edit.before] : this.sets;
  }

  /** An import, or another tab, may add a set in the middle of an edit. */
  get #arrived(): KeptSet[] {
    const known = [...(this.#edit?.before ?? []), ...(this.#edit?.sets ?? [])];
    return this.sets.filter(({ id }) => !known.some((each) => each.id === id));
  }

  add(items: Item[], { isAlone }: { isAlone: boolean }): Promise<Problem | null> {
    const arrivals = items.map(({ text }) => ({ id: newId(), set: JSON.parse(text) }));
    return this.#enqueue(async () => {
      await this.#read();
      return this.#write(this.sets, withImported(this.sets, arrivals, isAlone));
    });
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(console.error);
    return done;
  }

  async #read(): Promise<void> {
    const sets: KeptSet[] = [];
    for (const { id, kind } of await this.store.list()) {
      const set = kind === "table-rules" && parsed((await this.store.get(id))?.text);
      if (set) sets.push({ id, set });
    }
    if (JSON.stringify(sets) === JSON.stringify(this.sets)) return;
    this.sets = sets;
    this.changed();
  }

  async #write(before: KeptSet[], after: KeptSet[]): Promise<Problem | null> {
    for (const { id, set } of after) {
      const text = JSON.stringify(set);
      if (text === JSON.stringify(this.sets.find((each) => each.id === id)?.set)) continue;
      const { result, error } = await read(this.python, text);
      if (error) return error;
      for (const item of result.items) await this.store.put(id, item);
    }
    for (const { id } of before)
      if (!after.some((each) => each.id === id)) await this.store.remove(id);
    await this.#read();
    return null;
  }
}

/** One that is damaged is left under Saved, where it can be exported or deleted. */
function parsed(text = ""): KeptSet["set"] | undefined {
  try {
    const set = JSON.parse(text);
    return set.rulesets instanceof Object ? set : undefined;
  } catch {
    return undefined;
  }
}
