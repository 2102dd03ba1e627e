/** The host's storage. Either call may throw, as a full or blocked one does. */
export interface Store {
  read(key: StoreKey): string | null;
  write(key: StoreKey, text: string): void;
}

export type StoreKey = Slot | `unopened-${Slot}` | "setup" | "screen";

/** What can be on the table: a bout, a tournament, and one of its bouts. */
export type Slot = "bout" | "tournament" | "match";

export function memoryStore(): Store {
  const texts = new Map<StoreKey, string>();
  return { read: (key) => texts.get(key) ?? null, write: (key, text) => texts.set(key, text) };
}

export function tryRead(store: Store, key: StoreKey): string | null {
  try {
    return store.read(key);
  } catch {
    return null;
  }
}

/** Returns whether the text was kept. */
export function tryWrite(store: Store, key: StoreKey, text: string): boolean {
  try {
    store.write(key, text);
    return true;
  } catch {
    return false;
  }
}
