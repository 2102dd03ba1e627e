import { Changing } from "../runtime/changing";
import type { Outcome, Problem } from "../runtime/protocol";
import type { Python } from "../runtime/python";
import { type Item, type Kept, newId } from "./items";
import type { Shelf } from "./shelf";

/** Something on the shelf that Python has open. Each change is stored before it is shown. */
export abstract class Opened extends Changing {
  kept: Kept | undefined;
  /** Why what is stored cannot be opened. It is then left as it is. */
  problem: Problem | undefined;
  /** Set once another tab's change has met ours, and ours has been kept as a copy. */
  isCopy = false;
  #queue: Promise<unknown> = Promise.resolve();
  #stops: (() => void)[];

  constructor(
    protected readonly python: Python,
    protected readonly shelf: Shelf,
    public id: string = newId(),
  ) {
    super();
    this.#stops = [
      python.keepLoaded({
        requests: () => (this.kept && !this.problem ? this.opening(this.kept.text) : []),
        onReloaded: (replies) => replies.length > 0 && this.#show(replies),
      }),
      shelf.watch(() => void this.catchUp()),
    ];
  }

  /** The requests that make Python hold this text. */
  protected abstract opening(text: string): object[];

  /** Takes the results of `opening`, as far as they went. */
  protected abstract opened(results: unknown[]): void;

  /** Opens what is stored, if this tab does not have it yet. */
  catchUp(): Promise<void> {
    return this.inTurn(() => this.load());
  }

  close(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  protected inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(console.error);
    return done;
  }

  protected async load(): Promise<void> {
    const newer = await this.shelf.get(this.id, this.kept?.revision);
    if (!newer || this.#stops.length === 0) return;
    const replies = await this.python.postAll(this.opening(newer.text));
    this.kept = newer;
    this.#show(replies);
  }

  #show(replies: Outcome<unknown>[]): void {
    this.problem = replies[0]?.error;
    if (!this.problem) this.opened(replies.map(({ result }) => result));
    this.changed();
  }

  /** Makes the requests, of which the last asks for the item to store. */
  protected change<T extends unknown[]>(requests: object[], show: (results: T) => void) {
    return this.inTurn(async (): Promise<Outcome<T>> => {
      const replies = await this.python.postAll(requests);
      const { result: item, error } = replies.at(-1) as Outcome<Item>;
      if (error) {
        // Python has made a change that cannot be saved, so take it back.
        if (replies.length > 1 && this.kept)
          await this.python.postAll(this.opening(this.kept.text));
        return { error };
      }
      this.kept = (await this.#store(item)) ?? (await this.#storeAsCopy(item));
      const result = replies.map((reply) => reply.result) as T;
      show(result);
      this.changed();
      return { result };
    });
  }

  async #store(item: Item): Promise<Kept | undefined> {
    if (item.text === this.kept?.text) return this.kept;
    return this.shelf.put(this.id, item, this.kept?.revision ?? null);
  }

  #storeAsCopy(item: Item): Promise<Kept | undefined> {
    this.id = newId();
    this.isCopy = true;
    return this.shelf.put(this.id, item);
  }
}
