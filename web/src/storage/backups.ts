// Importing and exporting everything that is saved.
import type { Outcome } from "../runtime/protocol";
import type { Python } from "../runtime/python";
import { type Item, newId } from "./items";
import type { Roster } from "./roster";
import type { SavedStore } from "./savedStore";
import { replaceSetup } from "./setups";

const UNAVAILABLE =
  "This browser's storage would not open, so the file holds only this visit's work.";
const UNCHECKED = "The rules are not running, so the file has not been checked.";

/** Ids by text. */
async function contents(store: SavedStore): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const { id } of await store.list()) {
    const stored = await store.get(id);
    if (stored) ids.set(stored.text, id);
  }
  return ids;
}

/** Nothing that is there is lost or doubled. Gives the store's ids, by text. */
export async function addToStore(
  store: SavedStore,
  roster: Roster,
  items: Item[],
): Promise<Outcome<Map<string, string>>> {
  for (const { text } of items.filter(({ kind }) => kind === "roster")) {
    const error = await roster.merge(text);
    if (error) return { error };
  }
  const ids = await contents(store);
  // A backup lists the latest first.
  for (const item of items.toReversed()) {
    if (item.kind === "setup") await replaceSetup(store, item.place ?? newId(), item);
    else if (item.kind !== "roster" && !ids.has(item.text))
      ids.set(item.text, (await store.put(newId(), item))?.id ?? "");
  }
  return { result: ids };
}

export async function backUp(
  store: SavedStore,
  python: Python,
): Promise<Outcome<{ files: string[]; note: string }>> {
  const texts = [...(await contents(store)).keys()];
  const unchecked = `{"format":"tussle-backup","version":1,"items":[${texts.join()}]}`;
  const { result, error } =
    python.status.name === "failed"
      ? { result: { files: [unchecked], note: UNCHECKED }, error: undefined }
      : await python.post<{ files: string[]; note: string }>({ op: "page-backup", texts });
  if (error) return { error };
  return {
    result: { ...result, note: `${store.isUnavailable ? UNAVAILABLE : ""} ${result.note}`.trim() },
  };
}
