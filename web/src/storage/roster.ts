import type {
  Exported,
  Outcome,
  Problem,
  Request,
  SearchResult,
  Values,
} from "../runtime/protocol";
import type { Python } from "../runtime/python";
import { OpenFile } from "./openFile";
import type { SavedStore } from "./savedStore";

/** The user's own fighters. Python is not given them until they are first wanted. */
export class Roster extends OpenFile {
  #isWanted = false;

  constructor(python: Python, store: SavedStore) {
    super(python, store, "roster");
  }

  search(query: string, most: number): Promise<Outcome<SearchResult>> {
    return this.#ask(() => this.python.post({ op: "page-roster-search", query, most }));
  }

  csv(): Promise<Outcome<Exported>> {
    return this.#ask(() => this.python.post({ op: "page-roster-csv" }));
  }

  /** Puts `fighters` in the place of `old`, or at the end. */
  replace(old: Values | null, fighters: Values[]): Promise<Problem | null> {
    return this.#edit({ op: "page-roster-change", old, fighters });
  }

  merge(saved: string): Promise<Problem | null> {
    return this.#edit({ op: "page-roster-merge", saved });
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
  #edit(request: Request<"page-roster-change" | "page-roster-merge">): Promise<Problem | null> {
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
