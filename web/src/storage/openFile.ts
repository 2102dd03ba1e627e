import { Observable } from "../runtime/observable";
import type { Outcome, Problem, Request, Results } from "../runtime/protocol";
import type { Python } from "../runtime/python";
import { read } from "./files";
import { type Item, newId, type StoredItem } from "./items";
import type { SavedStore } from "./savedStore";

/** Something in the store that Python has open. Each change is stored before it is shown. */
export abstract class OpenFile extends Observable {
  stored: StoredItem | undefined;
  /** Why what is stored cannot be opened. It is then left as it is. */
  problem: Problem | undefined;
  /** Set once another tab's change has met ours, and ours has been kept as a copy. */
  isCopy = false;
  #queue: Promise<unknown> = Promise.resolve();
  #stops: (() => void)[];

  constructor(
    protected readonly python: Python,
    protected readonly store: SavedStore,
    public id: string = newId(),
  ) {
    super();
    this.#stops = [
      python.keepLoaded({
        requests: () => (this.stored && !this.#isHopeless ? this.opening(this.stored.text) : []),
        onReloaded: (replies) => replies.length > 0 && this.#show(replies),
        reopen: () => void this.enqueue(() => this.#reopen()),
      }),
      store.watch(() => void this.catchUp()),
    ];
  }

  /** Returns the requests that make Python hold this text. */
  protected abstract opening(text: string): Request[];

  /** Takes the results of `opening`, as far as they went. */
  protected abstract opened(results: unknown[]): void;

  /** Opens what is stored, if this tab does not have it yet. */
  catchUp(): Promise<void> {
    return this.enqueue(() => this.load());
  }

  close(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  protected enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(console.error);
    return done;
  }

  protected async load(): Promise<void> {
    const newer = await this.store.get(this.id, this.stored?.revision);
    if (!newer || this.#stops.length === 0) return;
    const replies = await this.python.postAll(this.opening(newer.text));
    this.stored = newer;
    this.#show(replies);
  }

  /** Only what stopped at a house rule may open later. */
  get #isHopeless(): boolean {
    return this.problem !== undefined && this.problem.field !== "house_rule";
  }

  async #reopen(): Promise<void> {
    if (this.stored && this.problem && !this.#isHopeless)
      this.#show(await this.python.postAll(this.opening(this.stored.text)));
  }

  /** Moves what is stored to the version of its house rule that is loaded. */
  adopt(): Promise<Problem | null> {
    return this.enqueue(async () => {
      const adopted = await this.python.post({ op: "rules-adopt", saved: this.stored?.text ?? "" });
      if (adopted.error) return adopted.error;
      const { result, error } = await read(this.python, adopted.result.saved);
      for (const item of result?.items ?? [])
        await this.store.put(this.id, item, this.stored?.revision);
      return error ?? null;
    });
  }

  #show(replies: Outcome<unknown>[]): void {
    this.problem = replies[0]?.error;
    if (!this.problem) this.opened(replies.map(({ result }) => result));
    this.changed();
  }

  /** Makes the requests, stores the item that `itemRequest` then gives, and shows the results. */
  protected change<const R extends Request[]>(
    requests: R,
    itemRequest: Request<"page-bout" | "page-melee" | "page-tournament">,
    show: (results: Results<R>) => void,
  ) {
    return this.enqueue(async (): Promise<Outcome<Results<R>>> => {
      const replies = await this.python.postAll([...requests, itemRequest]);
      const { result: item, error } = replies.at(-1) as Outcome<Item>;
      if (error) {
        // Python has made a change that cannot be saved, so take it back.
        if (replies.length > 1 && this.stored)
          await this.python.postAll(this.opening(this.stored.text));
        return { error };
      }
      this.stored = (await this.#store(item)) ?? (await this.#storeAsCopy(item));
      const result = replies.map((reply) => reply.result) as Results<R>;
      show(result);
      this.changed();
      return { result };
    });
  }

  async #store(item: Item): Promise<StoredItem | undefined> {
    if (item.text === this.stored?.text) return this.stored;
    return this.store.put(this.id, item, this.stored?.revision ?? null);
  }

  #storeAsCopy(item: Item): Promise<StoredItem | undefined> {
    this.id = newId();
    this.isCopy = true;
    return this.store.put(this.id, item);
  }
}
