import type { Item as Described } from "../runtime/protocol";

/** A saved file. Python describes all but those that the page writes itself. */
export type Item = Omit<Described, "kind" | "place" | "saved_at"> &
  Partial<Omit<Described, "kind">> & { kind: Described["kind"] | "house-rule" };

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
