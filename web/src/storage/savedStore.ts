import { type IDBPDatabase, openDB } from "idb";
import { Observable } from "../runtime/observable";
import { deleteSnapshot } from "../runtime/storedSnapshot";
import { type Dated, type Item, type Label, newId, type StoredItem } from "./items";

// Labels are apart from texts, so that listing a full store reads little.
type Database = IDBPDatabase<{
  labels: { key: string; value: Label };
  texts: { key: string; value: string };
}>;

/** Blocked storage may neither open nor fail. */
const OPENING_MS = 5000;

/** A browser that denies a site its storage may deny it this too. */
function lineToTabs(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** Everything saved in this browser. What cannot be stored is held in memory, to be exported. */
export class SavedStore extends Observable {
  readonly #unstored = new Map<string, { stored: StoredItem; over: string | null | undefined }>();
  readonly #tabs: BroadcastChannel | undefined;
  #database: Database | undefined;
  #opening: Promise<unknown> | undefined;
  #isUnavailable = false;
  readonly #askFirst = (leaving: Event) => leaving.preventDefault();

  /** With no name, nothing is stored. */
  constructor(private readonly name: string | null) {
    super();
    this.#tabs = name === null ? undefined : lineToTabs(name);
    this.#tabs?.addEventListener("message", () => this.changed());
    this.watch(() => this.#warnOnLeaving(name !== null && this.#unstored.size > 0));
  }

  get isFailing(): boolean {
    return this.name !== null && (this.#isUnavailable || this.#unstored.size > 0);
  }

  /** Whether storage would not open, so that what is stored is unknown. */
  get isUnavailable(): boolean {
    return this.#isUnavailable;
  }

  isOnlyInMemory(id: string): boolean {
    return this.#unstored.has(id);
  }

  /** False if storage cannot say. */
  async isGone(id: string): Promise<boolean> {
    if (this.#unstored.has(id)) return false;
    return (
      this.name === null || (await this.#use((database) => database.count("labels", id))) === 0
    );
  }

  close(): void {
    this.#warnOnLeaving(false);
    this.#tabs?.close();
    this.#database?.close();
  }

  /** Lists the latest first. Those imported without a date come last. */
  async list(): Promise<Label[]> {
    const written = (await this.#use((database) => database.getAll("labels"))) ?? [];
    const held = [...this.#unstored.values()].map(({ stored }) => stored);
    return [...written.filter(({ id }) => !this.#unstored.has(id)), ...held].sort(
      (a, b) =>
        Number(a.isUndated ?? false) - Number(b.isUndated ?? false) || b.savedAt - a.savedAt,
    );
  }

  /** Undefined if there is none, or if it is still at the revision `known`. */
  async get(id: string, known?: string | null): Promise<StoredItem | undefined> {
    const held = this.#unstored.get(id)?.stored;
    if (held) return held.revision === known ? undefined : held;
    return this.#use(async (database) => {
      const reading = database.transaction(["labels", "texts"]);
      const label = await reading.objectStore("labels").get(id);
      if (!label || label.revision === known) return undefined;
      return { ...label, text: (await reading.objectStore("texts").get(id)) ?? "" };
    });
  }

  /**
   * `over` is the revision that this replaces, or null if it is new. If another is there instead,
   * nothing is written and the answer is undefined. Leave it out to replace whatever is there.
   * It is dated now, unless it is given the date that it already had.
   */
  async put(
    id: string,
    item: Item,
    over?: string | null,
    { savedAt, isUndated }: Dated = { savedAt: Date.now() },
  ): Promise<StoredItem | undefined> {
    const { kind, title, detail, text } = item;
    const stored = { id, kind, title, detail, text, revision: newId(), savedAt, isUndated };
    const held = this.#unstored.get(id);
    const expected = held ? held.over : over;
    const isWritten = await this.#write(stored, expected);
    if (isWritten === undefined) this.#unstored.set(id, { stored, over: expected });
    else this.#unstored.delete(id);
    if (isWritten) await this.#storeTheRest();
    this.changed();
    return isWritten === false ? undefined : stored;
  }

  async remove(id: string): Promise<void> {
    this.#unstored.delete(id);
    await this.#use((database) => {
      const writing = database.transaction(["labels", "texts"], "readwrite");
      const stores = [writing.objectStore("labels"), writing.objectStore("texts")];
      return Promise.all([...stores.map((store) => store.delete(id)), writing.done]);
    });
    await this.#storeTheRest();
    this.#tabs?.postMessage(id);
    this.changed();
  }

  /** Listens only while it must, since a listener keeps a page out of the back-forward cache. */
  #warnOnLeaving(isAtRisk: boolean): void {
    if (isAtRisk) addEventListener("beforeunload", this.#askFirst);
    else removeEventListener("beforeunload", this.#askFirst);
  }

  async #storeTheRest(): Promise<void> {
    for (const [id, { stored, over }] of [...this.#unstored]) {
      if (await this.#write(stored, over)) this.#unstored.delete(id);
    }
  }

  /** Whether it was written, or undefined if storage failed. */
  #write(
    { text, ...label }: StoredItem,
    over: string | null | undefined,
  ): Promise<boolean | undefined> {
    return this.#use(async (database) => {
      const writing = database.transaction(["labels", "texts"], "readwrite");
      writing.done.catch(() => {});
      const [labels, texts] = [writing.objectStore("labels"), writing.objectStore("texts")];
      const there = await labels.get(label.id);
      if (there && over !== undefined && there.revision !== over) return false;
      await texts.put(text, label.id);
      await labels.put(label, label.id);
      await writing.done;
      this.#tabs?.postMessage(label.id);
      return true;
    });
  }

  /** Undefined if storage fails. A phone may cut the connection of a sleeping tab, so try twice. */
  async #use<T>(work: (database: Database) => Promise<T>): Promise<T | undefined> {
    for (let tries = 0; this.name !== null && tries < 2; tries++) {
      const database = this.#database ?? (await this.#open(this.name));
      if (!database) continue;
      try {
        return await work(database);
      } catch (error) {
        database.close();
        this.#database = undefined;
        // What the user saves comes before a quick start.
        if ((error as Error | null)?.name === "QuotaExceededError") await deleteSnapshot();
      }
    }
    return undefined;
  }

  /** One that hangs is waited for once, and is used if it ever does open. */
  async #open(name: string): Promise<Database | undefined> {
    const attempt = async () => {
      this.#database = await openDB(name, 1, { upgrade });
      this.#noteUnavailable(false);
    };
    this.#opening ??= new Promise((resolve) => {
      setTimeout(resolve, OPENING_MS);
      const settle = () => {
        this.#opening = undefined;
        resolve(undefined);
      };
      attempt().then(settle, settle);
    });
    await this.#opening;
    if (!this.#database) this.#noteUnavailable(true);
    return this.#database;
  }

  #noteUnavailable(isUnavailable: boolean): void {
    if (isUnavailable === this.#isUnavailable) return;
    this.#isUnavailable = isUnavailable;
    this.changed();
  }
}

function upgrade(database: Database): void {
  database.createObjectStore("labels");
  database.createObjectStore("texts");
}
