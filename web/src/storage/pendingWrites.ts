/** Texts on their way to the store. It takes a moment to write, and a reload may come first. */
export class PendingWrites {
  /** With no name, nothing is stored. */
  constructor(private readonly name: string | null) {}

  get(id: string): string | undefined {
    return this.#use(id, (key) => sessionStorage.getItem(key) ?? undefined);
  }

  set(id: string, text: string): void {
    this.clear(id);
    this.#use(id, (key) => sessionStorage.setItem(key, text));
  }

  clear(id: string): void {
    this.#use(id, (key) => sessionStorage.removeItem(key));
  }

  #use<T>(id: string, work: (key: string) => T): T | undefined {
    try {
      return this.name === null ? undefined : work(`${this.name}/${id}`);
    } catch {
      // Full or blocked. The store reports that, if it is so too.
      return undefined;
    }
  }
}
