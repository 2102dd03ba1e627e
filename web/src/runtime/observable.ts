/** Something that a screen can watch. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Calls the listener after each change. Returns a function that stops the calls. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Calls the listener only after a change that alters what `read` returns. */
  watchFor(read: () => unknown, listener: () => void): () => void {
    let last = read();
    return this.watch(() => {
      const before = last;
      last = read();
      if (last !== before) listener();
    });
  }

  protected changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
