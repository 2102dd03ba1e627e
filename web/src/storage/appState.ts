import { rulesetNamed } from "../runtime/catalogue";
import { Observable } from "../runtime/observable";
import type { MeleeOpening, Opening, Problem, TournamentMove } from "../runtime/protocol";
import { Python } from "../runtime/python";
import { addToStore } from "./backups";
import { OpenBout, type OpenContest } from "./bout";
import type { Item } from "./items";
import { OpenMelee } from "./melee";
import { PendingWrites } from "./pendingWrites";
import { isPlayableKind, lastPlace, notePlace, type Place, type Playable } from "./place";
import { Preferences } from "./preferences";
import { Roster } from "./roster";
import { SavedStore } from "./savedStore";
import { Setups } from "./setups";
import { OpenTournament } from "./tournament";

const KINDS = { bout: OpenBout, melee: OpenMelee, tournament: OpenTournament };

export type Contest = OpenContest | OpenMelee;

/** One element's Python, its store, and the bout, melee or tournament that it has open. */
export class AppState extends Observable {
  readonly python = new Python();
  readonly store: SavedStore;
  readonly roster: Roster;
  readonly setups: Setups;
  readonly preferences: Preferences;
  place: Place;
  contest: Contest | undefined;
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
    this.preferences = new Preferences(storage);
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
    this.preferences.close();
  }

  async go(place: Omit<Place, "ruleset"> & Partial<Place>): Promise<void> {
    const { screen, id, match, ruleset = this.place.ruleset } = place;
    const contest = isPlayableKind(screen)
      ? new KINDS[screen](this.python, this.store, id)
      : undefined;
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

  startBout(opening: Opening): Promise<Problem | null> {
    const bout = new OpenBout(this.python, this.store);
    return this.#start("bout", bout, bout.send(opening));
  }

  startMelee(opening: MeleeOpening): Promise<Problem | null> {
    const melee = new OpenMelee(this.python, this.store);
    return this.#start("melee", melee, melee.send(opening));
  }

  startTournament(opening: TournamentMove): Promise<Problem | null> {
    const tournament = new OpenTournament(this.python, this.store);
    const opened = tournament.ask(opening).then(({ error }) => error ?? null);
    return this.#start("tournament", tournament, opened);
  }

  async #start(screen: Playable, contest: Contest, opened: Promise<Problem | null>) {
    const from = this.place;
    const problem = await opened;
    // The user may have gone elsewhere while Python started. It is in the store all the same.
    if (problem || this.place.screen !== from.screen) {
      contest.close();
      return problem;
    }
    this.#isOpening = false;
    this.#show(contest, { screen, ruleset: from.ruleset });
    return null;
  }

  /** Imports, and opens what was imported if that is a lone bout, melee or tournament. */
  async importItems(items: Item[]): Promise<Problem | null> {
    const { result: ids, error } = await addToStore(this, items);
    if (error) return error;
    const [only] = items.length === 1 ? items : [];
    if (only && isPlayableKind(only.kind))
      await this.go({ screen: only.kind, id: ids.get(only.text) });
    return null;
  }

  #show(contest: Contest | undefined, place: Place): void {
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
