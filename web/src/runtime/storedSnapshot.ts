// Where the snapshot is kept. IndexedDB, unlike the Cache API, is there on plain http too.
import { deleteDB, type IDBPDatabase, openDB } from "idb";
import { homeUrl } from "./assets";
import type { Snapshot } from "./snapshot";

/** Blocked storage may neither open nor fail, and an ordinary start is better than waiting. */
const FINDING_MS = 1000;
/** The room that must be free, so that a snapshot never crowds out what the user saves. */
const ROOM_BYTES = 200_000_000;

export type About = Omit<Snapshot, "memory">;

// Both are by build. The memory is apart, so that the start can begin before it has been read.
// It is no Blob, since WebKit cannot store one in a private window.
type Database = IDBPDatabase<{
  about: { key: string; value: About };
  memory: { key: string; value: ArrayBuffer };
}>;

const name = () => `tussle_snapshot:${location.protocol === "file:" ? "file" : homeUrl().pathname}`;

function upgrade(database: Database): void {
  database.createObjectStore("about");
  database.createObjectStore("memory");
}

async function use<T>(work: (database: Database) => Promise<T>): Promise<T> {
  const database: Database = await openDB(name(), 1, { upgrade });
  return work(database).finally(() => database.close());
}

/** Returns what is known of this build's snapshot, if there is one. */
export function findSnapshot(): Promise<About | undefined> {
  return new Promise((resolve) => {
    setTimeout(resolve, FINDING_MS, undefined);
    use((database) => database.get("about", BUILD)).then(resolve, () => resolve(undefined));
  });
}

export async function readMemory(): Promise<ArrayBuffer> {
  const memory = await use((database) => database.get("memory", BUILD));
  if (!memory) throw new Error("The snapshot is gone.");
  return memory;
}

/** A browser that cannot say how much room it has is taken to have enough. */
export async function hasRoomForSnapshot(): Promise<boolean> {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= ROOM_BYTES;
}

/** Stores it in place of any other build's. */
export async function writeSnapshot({ memory, ...about }: Snapshot): Promise<void> {
  await use(async (database) => {
    const writing = database.transaction(["about", "memory"], "readwrite");
    writing.done.catch(() => {});
    const [abouts, memories] = [writing.objectStore("about"), writing.objectStore("memory")];
    await Promise.all([abouts.clear(), memories.clear()]);
    await memories.put(memory, BUILD);
    await abouts.put(about, BUILD);
    await writing.done;
  });
}

export async function deleteSnapshot(): Promise<void> {
  try {
    await deleteDB(name());
  } catch {
    // Storage that cannot be reached holds no snapshot that could be read.
  }
}
