import { rulesetNamed } from "../runtime/catalogue";
import { Changing } from "../runtime/changing";
import type { Opening, Problem, TournamentMove } from "../runtime/protocol";
import { Python } from "../runtime/python";
import { addToShelf } from "./backups";
import { type OnTable, OpenBout } from "./bout";
import type { Item } from "./items";
import { Pending } from "./pending";
import { lastPlace, notePlace, type Place } from "./place";
import { Roster } from "./roster";
import { Setups } from "./setups";
import { Shelf } from "./shelf";
import { OpenTournament } from "./tournament";

/** One element's Python, its shelf, and what it has on the table. */
export class Desk extends Changing {
  readonly python = new Python();
  readonly shelf: Shelf;
  readonly roster: Roster;
  readonly setups: Setups;
  place: Place;
  table: OnTable | undefined;
  /** False until the set-ups have been read, which is well before Python is ready. */
  hasSetups = false;
  #isOpening = false;

  /** With no `storage`, nothing outlives the element. `ruleset` is for a first visit. */
  constructor(
    private readonly storage: string | null,
    ruleset: string | null,
  ) {
    super();
    this.python.start();
    this.shelf = new Shelf(storage);
    this.roster = new Roster(this.python, this.shelf);
    this.setups = new Setups(this.shelf, new Pending(storage));
    for (const part of [this.shelf, this.setups]) part.watch(() => this.changed());
    let stage = this.python.status.name;
    this.python.watch(() => {
      // Mere progress is drawn by the progress bar alone.
      if (stage === this.python.status.name) return;
      stage = this.python.status.name;
      this.changed();
    });
    void this.setups.catchUp().then(() => {
      this.hasSetups = true;
      this.changed();
    });
    this.place = lastPlace(storage) ?? { screen: "setup", ruleset: rulesetNamed(ruleset).id };
    void this.go(this.place);
  }

  get isReady(): boolean {
    return this.python.status.name === "ready" && this.hasSetups && !this.#isOpening;
  }

  close(): void {
    this.python.stop();
    this.shelf.close();
  }

  async go(place: Omit<Place, "ruleset"> & Partial<Place>): Promise<void> {
    const { screen, id, match, ruleset = this.place.ruleset } = place;
    const Kind =
      screen === "bout" ? OpenBout : screen === "tournament" ? OpenTournament : undefined;
    const table = Kind && new Kind(this.python, this.shelf, id);
    if (table instanceof OpenTournament) table.match = match;
    this.#isOpening = Boolean(table);
    this.#lay(table, { screen, ruleset });
    await table?.catchUp();
    if (this.table !== table) return;
    this.#isOpening = false;
    // It has been deleted since, or storage will not open.
    if (table && !table.kept) await this.go({ screen: "setup" });
    this.changed();
  }

  async start(opening: Opening | TournamentMove): Promise<Problem | null> {
    const from = this.place;
    const isBout = opening.op === "start" || opening.op === "restore";
    const table = new (isBout ? OpenBout : OpenTournament)(this.python, this.shelf);
    const problem = isBout
      ? await table.send(opening)
      : (await (table as OpenTournament).ask(opening)).error;
    // The user may have gone elsewhere while Python started. It is on the shelf all the same.
    if (problem || this.place.screen !== from.screen) {
      table.close();
      return problem ?? null;
    }
    this.#isOpening = false;
    this.#lay(table, { screen: isBout ? "bout" : "tournament", ruleset: from.ruleset });
    return null;
  }

  /** Imports, and opens what was imported if that is a lone bout or tournament. */
  async take(items: Item[]): Promise<Problem | null> {
    const { result: ids, error } = await addToShelf(this.shelf, this.roster, items);
    if (error) return error;
    const [only] = items.length === 1 ? items : [];
    if (only?.kind === "bout" || only?.kind === "tournament")
      await this.go({ screen: only.kind, id: ids.get(only.text) });
    return null;
  }

  #lay(table: OnTable | undefined, place: Place): void {
    this.table?.close();
    this.table = table;
    const note = () => {
      const match = table instanceof OpenTournament ? table.match : undefined;
      this.place = { ...place, id: table?.id, match };
      notePlace(this.storage, this.place);
      this.changed();
    };
    table?.watch(() => this.table === table && note());
    note();
  }
}
