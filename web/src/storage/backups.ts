// Importing and exporting everything that is saved.

import type { Backup, Outcome } from "../runtime/protocol";
import type { Python } from "../runtime/python";
import { read } from "./files";
import { type Dated, type Item, newId, type StoredItem } from "./items";
import type { Roster } from "./roster";
import type { SavedStore } from "./savedStore";
import { replaceSetup, setAside } from "./setups";
import type { TableRules } from "./tableRules";

const UNAVAILABLE =
  "This browser's storage would not open, so the file holds only this visit's work.";
const UNCHECKED = "The rules are not running, so the file has not been checked.";

/** Returns all that is stored, by text, with the latest first. */
async function contents(store: SavedStore): Promise<Map<string, StoredItem>> {
  const found = new Map<string, StoredItem>();
  for (const { id } of await store.list()) {
    const stored = await store.get(id);
    if (stored && !found.has(stored.text)) found.set(stored.text, stored);
  }
  return found;
}

const nameOf = ({ kind, title }: Item) => `${kind} ${title}`;

/** Returns the ids of what is stored, by text. An older format is also listed as it now reads. */
async function idsByText(python: Python, here: Map<string, StoredItem>, items: Item[]) {
  const ids = new Map([...here].map(([text, { id }]) => [text, id]));
  const unmatched = new Set(items.filter(({ text }) => !ids.has(text)).map(nameOf));
  for (const stored of here.values()) {
    if (!unmatched.has(nameOf(stored)) || stored.kind === "roster") continue;
    const text = (await read(python, stored.text)).result?.items[0]?.text;
    if (text && !ids.has(text)) ids.set(text, stored.id);
  }
  return ids;
}

interface Keepers {
  store: SavedStore;
  roster: Roster;
  tableRules: TableRules;
  python: Python;
}

/** Adds items without losing, doubling or outranking what is there. Returns the ids, by text. */
export async function addToStore(
  { store, roster, tableRules, python }: Keepers,
  all: Item[],
): Promise<Outcome<Map<string, string>>> {
  const sets = all.filter(({ kind }) => kind === "table-rules");
  const refused = sets.length > 0 && (await tableRules.add(sets, { isAlone: all.length === 1 }));
  if (refused) return { error: refused };
  const items = all.filter((item) => !sets.includes(item));
  for (const { text } of items.filter(({ kind }) => kind === "roster")) {
    const error = await roster.merge(text);
    if (error) return { error };
  }
  const here = await contents(store);
  const ids = await idsByText(python, here, items);
  const names = new Set([...here.values()].map(nameOf));
  const places = new Set<string>();
  const now = Date.now();
  for (const [index, item] of items.entries()) {
    // A file with no date may be an old copy, unless it comes alone and is like nothing here.
    const mayBeOld = all.length > 1 || names.has(nameOf(item));
    const date: Dated = item.saved_at
      ? { savedAt: Math.min(item.saved_at, now) }
      : { savedAt: now - index, isUndated: mayBeOld };
    // A backup lists the latest first, so a ruleset's first set-up is its current one.
    if (item.kind === "setup" && item.place && !places.has(item.place)) {
      places.add(item.place);
      await replaceSetup(store, item.place, item, date.savedAt);
    } else if (item.kind !== "roster" && !ids.has(item.text)) {
      const added = item.kind === "setup" ? setAside(item) : item;
      ids.set(item.text, (await store.put(newId(), added, undefined, date))?.id ?? "");
    }
  }
  return { result: ids };
}

export async function backUp(store: SavedStore, python: Python): Promise<Outcome<Backup>> {
  const all = [...(await contents(store)).values()];
  const texts = all.map(({ text }) => text);
  const saved_at = all.map(({ savedAt, isUndated }) => (isUndated ? null : savedAt));
  const unchecked = () =>
    `{"format":"tussle-backup","version":2,"saved_at":${JSON.stringify(saved_at)},"items":[${texts.join()}]}`;
  const { result, error } =
    python.status.name === "failed"
      ? { result: { files: [unchecked()], note: UNCHECKED }, error: undefined }
      : await python.post({
          op: "page-backup",
          texts,
          saved_at,
        });
  if (error) return { error };
  return {
    result: { ...result, note: `${store.isUnavailable ? UNAVAILABLE : ""} ${result.note}`.trim() },
  };
}
