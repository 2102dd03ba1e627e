/** A saved file, as Python describes it. */
export interface Item {
  kind: "bout" | "tournament" | "roster" | "setup";
  title: string;
  detail: string;
  text: string;
  /** Its id in the store, if there can be only one of it. */
  place?: string | null;
}

export interface Label extends Omit<Item, "text" | "place"> {
  id: string;
  /** New at every write, so that a tab can tell that another has written. */
  revision: string;
  savedAt: number;
}

export type StoredItem = Label & { text: string };

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join("");
