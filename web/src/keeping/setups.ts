import { catalogue } from "../runtime/catalogue";
import { Changing } from "../runtime/changing";
import type { Entrant, Ruleset, SideId, Values } from "../runtime/protocol";
import { type Item, type Kept, newId } from "./items";
import type { Pending } from "./pending";
import type { Shelf } from "./shelf";

export interface Draft {
  options: Values;
  fighters: Record<SideId, Values[]>;
  is_tournament: boolean;
  settings: Values;
  entrants: Entrant[];
}

const HEADER = { format: "tussle-setup", version: 1 };

/** Each ruleset's set-up, so that typed fighters and house tables are kept. It needs no Python. */
export class Setups extends Changing {
  readonly #drafts = new Map<string, Draft>();
  readonly #revisions = new Map<string, string>();
  /** The rulesets whose drafts are newer than the shelf. */
  readonly #unwritten = new Set<Ruleset>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shelf: Shelf,
    private readonly pending: Pending,
  ) {
    super();
    for (const ruleset of catalogue.rulesets) {
      const draft = parsed(pending.get(ruleset.id) ?? "", ruleset);
      if (draft) this.change(ruleset, draft);
    }
    shelf.watch(() => void this.catchUp());
  }

  draft(ruleset: Ruleset): Draft {
    return this.#drafts.get(ruleset.id) ?? fresh(ruleset);
  }

  change(ruleset: Ruleset, part: Partial<Draft>): void {
    this.#drafts.set(ruleset.id, { ...this.draft(ruleset), ...part });
    this.#unwritten.add(ruleset);
    this.pending.set(ruleset.id, this.#text(ruleset));
    this.#queue = this.#queue.then(() => this.#write(ruleset));
    this.changed();
  }

  catchUp(): Promise<unknown> {
    const read = () => Promise.all(catalogue.rulesets.map((each) => this.#read(each)));
    this.#queue = this.#queue.then(read);
    return this.#queue;
  }

  async #read(ruleset: Ruleset): Promise<void> {
    const kept = await this.shelf.get(`setup/${ruleset.id}`, this.#revisions.get(ruleset.id));
    const draft = kept && parsed(kept.text, ruleset);
    if (!kept || !draft || this.#unwritten.has(ruleset)) return;
    this.#revisions.set(ruleset.id, kept.revision);
    this.#drafts.set(ruleset.id, draft);
    this.changed();
  }

  async #write(ruleset: Ruleset): Promise<void> {
    if (!this.#unwritten.delete(ruleset)) return;
    const id = `setup/${ruleset.id}`;
    const text = this.#text(ruleset);
    const item = { kind: "setup" as const, title: ruleset.title, detail: "", text };
    let kept = await this.shelf.put(id, item, this.#revisions.get(ruleset.id) ?? null);
    if (!kept) {
      // One that this tab has not seen, or cannot read.
      kept = await replaceSetup(this.shelf, id, item);
    }
    if (kept) this.#revisions.set(ruleset.id, kept.revision);
    if (!this.#unwritten.has(ruleset)) this.pending.clear(ruleset.id);
  }

  #text(ruleset: Ruleset): string {
    return JSON.stringify({ ...HEADER, ruleset: ruleset.id, ...this.draft(ruleset) });
  }
}

/** Whatever was there is set aside rather than lost. */
export async function replaceSetup(
  shelf: Shelf,
  id: string,
  item: Item,
): Promise<Kept | undefined> {
  const old = await shelf.get(id);
  if (old && old.text !== item.text)
    await shelf.put(newId(), { ...old, detail: "An earlier set-up." });
  return shelf.put(id, { ...item, detail: "" });
}

function fresh({ ready_made }: Ruleset): Draft {
  const [a = [], b = []] = ready_made.map((side) =>
    side.filter((each) => each.is_default).map((each) => each.sheet),
  );
  return { options: {}, fighters: { a, b }, is_tournament: false, settings: {}, entrants: [] };
}

function parsed(text: string, ruleset: Ruleset): Draft | undefined {
  try {
    const { format, version, ruleset: _, ...stored } = JSON.parse(text);
    const given = Object.entries(stored).filter(([, value]) => value !== null);
    const isOurs = format === HEADER.format && version === HEADER.version;
    return isOurs ? { ...fresh(ruleset), ...Object.fromEntries(given) } : undefined;
  } catch {
    return undefined;
  }
}
