/** A saved file, as Python describes it. */
export interface Item {
  kind: "bout" | "tournament" | "roster" | "setup";
  title: string;
  detail: string;
  text: string;
  /** Its id in the store, if there can be only one of it. */
  place?: string | null;
  /** When it was last changed, if it comes from a backup that says so. */
  saved_at?: number | null;
}

export interface Dated {
  savedAt: number;
  /** Set if it was imported without a date. `savedAt` is then the time of the import. */
  isUndated?: boolean | undefined;
}

export interface Label extends Omit<Item, "text" | "place" | "saved_at">, Dated {
  id: string;
  /** New at every write, so that a tab can tell that another has written. */
  revision: string;
}

export type StoredItem = Label & { text: string };

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join("");
