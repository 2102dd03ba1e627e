// The fights at rest, in numbered slots of the store, and their secrets apart.
//
// A record is a head and some pages. A page holds a stretch of the log that has stopped changing,
// and the head holds the rest. So a step writes only the head, however long the fight has been.
// A page is written before the head that names it, so a record is never half saved.
import type { FightRecord, Reconciled } from "../runtime/protocol";
import { parsed, type Store, type Texts } from "./host";

const COMMANDS_REMEMBERED = 32;
const PAGE_LENGTH = 4096;
const [HEAD, PAGE, FREE] = ["H", "P", "-"];
/** The first release kept every bout under this one key. Each moves out when it next changes. */
const RELEASED = "bouts";

interface Page {
  slot: number;
  length: number;
}

interface Place {
  slot: number;
  pages: Page[];
}

const keyOf = (slot: number) => `record${slot}`;

export class Records {
  readonly texts: Texts = {};
  readonly secrets: Texts;
  readonly #places = new Map<string, Place>();
  readonly #released: Texts;
  readonly #unsaved = new Map<string, FightRecord | null>();
  #done: string[] = [];

  constructor(
    private readonly store: Store,
    private readonly isStopped: () => boolean,
  ) {
    const text = store.read(RELEASED);
    const { records, done } = parsed(text);
    // What cannot be read is kept, as a record that Python will turn down.
    this.#released = (records as Texts | undefined) ?? (text ? { unreadable: text } : {});
    Object.assign(this.texts, this.#released);
    if (Array.isArray(done)) this.#done = done;
    for (let slot = 0; store.read(keyOf(slot)); slot++) this.#load(slot);
    this.secrets = store.readSecrets();
  }

  hasDone(command: string): boolean {
    return this.#done.includes(command);
  }

  /** Records a command. It is saved with its change, so that another tab will not repeat it. */
  noteDone(command: string): void {
    this.#done = [...this.#done, command].slice(-COMMANDS_REMEMBERED);
  }

  /** Saves these changes, and any that an earlier save failed to. */
  async save(changes: Reconciled["records"]): Promise<void> {
    const before = JSON.stringify(this.secrets);
    for (const [name, change] of Object.entries(changes)) {
      this.#unsaved.set(name, change);
      if (change?.secret) this.secrets[name] = change.secret;
      else delete this.secrets[name];
    }
    // A full browser costs only the sealed choices, which are then asked again after a reload.
    if (JSON.stringify(this.secrets) !== before)
      await this.store.writeSecrets(this.secrets).catch(console.warn);
    const changed = [...this.#unsaved].filter(([name, to]) => to?.record !== this.texts[name]);
    for (const [name, change] of changed)
      await (change ? this.#put(name, change) : this.#drop(name));
    const moved = changed.filter(([name]) => name in this.#released);
    for (const [name] of moved) delete this.#released[name];
    if (moved.length > 0) await this.#write(RELEASED, JSON.stringify({ records: this.#released }));
    this.#unsaved.clear();
  }

  /** By the middle of a save, the store may be another tab's, or hold another scene's records. */
  async #write(key: string, text: string): Promise<void> {
    if (this.isStopped()) throw new Error("this tab is no longer the authority");
    await this.store.write(key, text);
  }

  #load(slot: number): void {
    const stored = this.store.read(keyOf(slot));
    if (!stored.startsWith(HEAD)) return;
    const cut = stored.indexOf("\n");
    const { name = keyOf(slot), pages, done } = parsed(stored.slice(HEAD.length, cut));
    const slots: number[] = Array.isArray(pages) ? pages : [];
    const texts = slots.map((each) => this.store.read(keyOf(each)).slice(PAGE.length));
    this.texts[String(name)] = texts.join("") + stored.slice(cut + 1);
    this.#places.set(String(name), {
      slot,
      pages: slots.map((each, index) => ({ slot: each, length: texts[index]?.length ?? 0 })),
    });
    if (Array.isArray(done)) this.#done = [...new Set([...this.#done, ...done])];
  }

  async #put(name: string, { record, log_length }: FightRecord): Promise<void> {
    const old = this.#places.get(name);
    const same = old ? sharedLength(this.texts[name] ?? "", record) : 0;
    const pages: Page[] = [];
    let end = 0;
    for (const page of old?.pages ?? []) {
      if (end + page.length > same) break;
      pages.push(page);
      end += page.length;
    }
    // The end of the log stays in the head, since an undo would rewrite it.
    const length = Math.min(same, log_length) - PAGE_LENGTH - end;
    if (length >= PAGE_LENGTH) {
      const slot = this.#freeSlot();
      await this.#write(keyOf(slot), PAGE + record.slice(end, end + length));
      pages.push({ slot, length });
      end += length;
    }
    const slot = old?.slot ?? this.#freeSlot();
    const head = JSON.stringify({ name, pages: pages.map((each) => each.slot), done: this.#done });
    await this.#write(keyOf(slot), `${HEAD}${head}\n${record.slice(end)}`);
    this.#places.set(name, { slot, pages });
    this.texts[name] = record;
  }

  async #drop(name: string): Promise<void> {
    const place = this.#places.get(name);
    for (const { slot } of place ? [place, ...place.pages] : [])
      await this.#write(keyOf(slot), FREE);
    this.#places.delete(name);
    delete this.texts[name];
  }

  /** Returns the lowest, so that no slot is ever left unwritten below one that is in use. */
  #freeSlot(): number {
    const places = [...this.#places.values()].flatMap((place) => [place, ...place.pages]);
    const taken = new Set(places.map((each) => each.slot));
    let slot = 0;
    while (taken.has(slot)) slot++;
    return slot;
  }
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
