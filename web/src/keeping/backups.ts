// Whole shelves, on their way in and out.
import type { Outcome } from "../runtime/protocol";
import type { Python } from "../runtime/python";
import { type Item, newId } from "./items";
import type { Roster } from "./roster";
import { replaceSetup } from "./setups";
import type { Shelf } from "./shelf";

const SHUT = "This browser's storage would not open, so the file holds only this visit's work.";
const UNCHECKED = "The rules are not running, so the file has not been checked.";

/** Ids by text. */
async function contents(shelf: Shelf): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const { id } of await shelf.list()) {
    const kept = await shelf.get(id);
    if (kept) ids.set(kept.text, id);
  }
  return ids;
}

/** Nothing that is there is lost or doubled. Gives the shelf's ids, by text. */
export async function addToShelf(
  shelf: Shelf,
  roster: Roster,
  items: Item[],
): Promise<Outcome<Map<string, string>>> {
  for (const { text } of items.filter(({ kind }) => kind === "roster")) {
    const error = await roster.merge(text);
    if (error) return { error };
  }
  const ids = await contents(shelf);
  // A backup lists the latest first.
  for (const item of items.toReversed()) {
    if (item.kind === "setup") await replaceSetup(shelf, item.place ?? newId(), item);
    else if (item.kind !== "roster" && !ids.has(item.text))
      ids.set(item.text, (await shelf.put(newId(), item))?.id ?? "");
  }
  return { result: ids };
}

export async function backUp(
  shelf: Shelf,
  python: Python,
): Promise<Outcome<{ files: string[]; note: string }>> {
  const texts = [...(await contents(shelf)).keys()];
  const unchecked = `{"format":"tussle-backup","version":1,"items":[${texts.join()}]}`;
  const { result, error } =
    python.status.name === "failed"
      ? { result: { files: [unchecked], note: UNCHECKED }, error: undefined }
      : await python.post<{ files: string[]; note: string }>({ op: "page-backup", texts });
  if (error) return { error };
  return { result: { ...result, note: `${shelf.isShut ? SHUT : ""} ${result.note}`.trim() } };
}
