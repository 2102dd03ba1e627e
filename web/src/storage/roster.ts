import type {
  Exported,
  FoundFighter,
  Outcome,
  Problem,
  Request,
  SearchResult,
  Update,
  Values,
  Without,
} from "../runtime/protocol";
import type { Python } from "../runtime/python";
import { OpenFile } from "./openFile";
import type { SavedStore } from "./savedStore";

type Edit = Request<"page-roster-change" | "page-roster-merge">;
type EditListener = (old: Values, edited: Values) => void;

function offer({ old, changes }: Update, edited: Values | null): Problem {
  const why = edited?.name === old.name ? "was changed in another tab" : "is already in the roster";
  const problem = `${old.name} ${why}. Save again to update that one (${changes}), or change the name to keep both`;
  return { field: "name", label: "Name", problem, refused: true, story: null };
}

/** The user's own fighters. Python is not given them until they are first wanted. */
export class Roster extends OpenFile {
  searchProblem: Problem | undefined;
  #isWanted = false;
  /** The update that the last save was refused for, as JSON. */
  #offered: string | undefined;
  readonly #editListeners = new Set<EditListener>();

  constructor(python: Python, store: SavedStore) {
    super(python, store, "roster");
  }

  /** If the bestiary cannot be had, the others are still searched, and `searchProblem` says why. */
  search(wanted: Without<"page-roster-search", "op">): Promise<SearchResult | undefined> {
    return this.#ask(async () => {
      const op = "page-roster-search";
      const { result, error } = await this.python.post({ op, ...wanted });
      this.searchProblem = error;
      return result ?? (await this.python.post({ op, ...wanted, ruleset: null })).result;
    });
  }

  /** Returns the fighter that each name suggests, if any. */
  async offers(wanted: Without<"page-roster-offers", "op">): Promise<(FoundFighter | null)[]> {
    const asking = () => this.python.post({ op: "page-roster-offers", ...wanted });
    return (await this.#ask(asking)).result ?? [];
  }

  csv(): Promise<Outcome<Exported>> {
    return this.#ask(() => this.python.post({ op: "page-roster-csv" }));
  }

  /** Calls the listener when a fighter is edited or updated. Returns a function that stops that. */
  onEdit(listener: EditListener): () => void {
    this.#editListeners.add(listener);
    return () => void this.#editListeners.delete(listener);
  }

  /** Returns the fighters here that have a newcomer's name, but other numbers. */
  async updatesFrom(newcomers: Without<"page-roster-updates", "op">): Promise<Update[]> {
    const asking = () => this.python.post({ op: "page-roster-updates", ...newcomers });
    return (await this.#ask(asking)).result ?? [];
  }

  /**
   * Puts typed `fighters` in the place of `old`, or at the end. One whose name is taken, or whom
   * another tab has changed, is refused at first. Saving the same again makes the update.
   */
  async replace(old: Values | null, fighters: Values[]): Promise<Problem | null> {
    const [update] = await this.updatesFrom({ old, fighters });
    const wasOffered = JSON.stringify(update) === this.#offered;
    this.#offered = JSON.stringify(update);
    if (update && !wasOffered) return offer(update, old);
    const problem = await this.#edit({
      op: "page-roster-change",
      old,
      fighters,
      updates: !!update,
    });
    const edited = update?.new ?? fighters[0];
    if (problem || !edited) return problem;
    for (const before of [old, update?.old]) if (before) this.#tellEdit(before, edited);
    return null;
  }

  /** Adds fighters. If `updates` is set, each takes the place of one with its name. */
  add(fighters: Values[], { updates = false } = {}): Promise<Problem | null> {
    return this.#import({ op: "page-roster-change", fighters, updates }, { fighters });
  }

  merge(saved: string, { updates = false } = {}): Promise<Problem | null> {
    const newcomers = { fighters: [], texts: [saved] };
    return this.#import({ op: "page-roster-merge", saved, updates }, newcomers);
  }

  async #import(request: Edit, newcomers: Without<"page-roster-updates", "op">) {
    const updates = request.updates ? await this.updatesFrom(newcomers) : [];
    const problem = await this.#edit(request);
    if (!problem) for (const each of updates) this.#tellEdit(each.old, each.new);
    return problem;
  }

  #tellEdit(old: Values, edited: Values): void {
    for (const listener of [...this.#editListeners]) listener(old, edited);
  }

  protected opening(saved: string): Request[] {
    return [{ op: "page-roster-open", saved }];
  }

  protected opened(): void {}

  protected override async load(): Promise<void> {
    if (!this.#isWanted) return;
    await super.load();
    if (!this.stored || !(await this.store.isGone(this.id))) return;
    await this.python.post({ op: "page-roster-open" });
    this.stored = undefined;
    this.problem = undefined;
    this.changed();
  }

  #ask<T>(request: () => Promise<T>): Promise<T> {
    this.#isWanted = true;
    return this.enqueue(() => this.load().then(request));
  }

  /** If another tab writes first, the edit is made again on what that tab wrote. */
  #edit(request: Edit): Promise<Problem | null> {
    return this.#ask(async () => {
      while (!this.problem) {
        const { result, error } = await this.python.post(request);
        if (error) return error;
        const unstored = this.store.isOnlyInMemory(this.id) && this.stored?.text;
        const stored = await this.store.put(this.id, result, this.stored?.revision ?? null);
        if (stored) {
          this.stored = stored;
          this.changed();
          return null;
        }
        await this.load();
        if (unstored) await this.python.post({ op: "page-roster-merge", saved: unstored });
      }
      return { ...this.problem, label: "The saved roster" };
    });
  }
}
