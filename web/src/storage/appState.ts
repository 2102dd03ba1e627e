import { rulesetNamed } from "../runtime/catalogue";
import { Observable } from "../runtime/observable";
import type { Opening, Problem, TournamentMove } from "../runtime/protocol";
import { Python } from "../runtime/python";
import { addToStore } from "./backups";
import { OpenBout, type OpenContest } from "./bout";
import type { Item } from "./items";
import { PendingWrites } from "./pendingWrites";
import { lastPlace, notePlace, type Place } from "./place";
import { Roster } from "./roster";
import { SavedStore } from "./savedStore";
import { Setups } from "./setups";
import { OpenTournament } from "./tournament";

/** One element's Python, its store, and the bout or tournament that it has open. */
export class AppState extends Observable {
  readonly python = new Python();
  readonly store: SavedStore;
  readonly roster: Roster;
  readonly setups: Setups;
  place: Place;
  contest: OpenContest | undefined;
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
    this.store = new SavedStore(storage);
    this.roster = new Roster(this.python, this.store);
    this.setups = new Setups(this.store, new PendingWrites(storage));
    for (const part of [this.store, this.setups]) part.watch(() => this.changed());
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
    this.store.close();
  }

  async go(place: Omit<Place, "ruleset"> & Partial<Place>): Promise<void> {
    const { screen, id, match, ruleset = this.place.ruleset } = place;
    const Kind =
      screen === "bout" ? OpenBout : screen === "tournament" ? OpenTournament : undefined;
    const contest = Kind && new Kind(this.python, this.store, id);
    if (contest instanceof OpenTournament) contest.match = match;
    this.#isOpening = Boolean(contest);
    this.#show(contest, { screen, ruleset });
    await contest?.catchUp();
    if (this.contest !== contest) return;
    this.#isOpening = false;
    // It has been deleted since, or storage will not open.
    if (contest && !contest.stored) await this.go({ screen: "setup" });
    this.changed();
  }

  async start(opening: Opening | TournamentMove): Promise<Problem | null> {
    const from = this.place;
    const isBout = opening.op === "start" || opening.op === "restore";
    const contest = new (isBout ? OpenBout : OpenTournament)(this.python, this.store);
    const problem = isBout
      ? await contest.send(opening)
      : (await (contest as OpenTournament).ask(opening)).error;
    // The user may have gone elsewhere while Python started. It is in the store all the same.
    if (problem || this.place.screen !== from.screen) {
      contest.close();
      return problem ?? null;
    }
    this.#isOpening = false;
    this.#show(contest, { screen: isBout ? "bout" : "tournament", ruleset: from.ruleset });
    return null;
  }

  /** Imports, and opens what was imported if that is a lone bout or tournament. */
  async importItems(items: Item[]): Promise<Problem | null> {
    const { result: ids, error } = await addToStore(this, items);
    if (error) return error;
    const [only] = items.length === 1 ? items : [];
    if (only?.kind === "bout" || only?.kind === "tournament")
      await this.go({ screen: only.kind, id: ids.get(only.text) });
    return null;
  }

  #show(contest: OpenContest | undefined, place: Place): void {
    this.contest?.close();
    this.contest = contest;
    const note = () => {
      const match = contest instanceof OpenTournament ? contest.match : undefined;
      this.place = { ...place, id: contest?.id, match };
      notePlace(this.storage, this.place);
      this.changed();
    };
    contest?.watch(() => this.contest === contest && note());
    note();
  }
}
