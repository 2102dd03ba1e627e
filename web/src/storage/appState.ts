import { catalogue, rulesetNamed } from "../runtime/catalogue";
import { HouseRules } from "../runtime/houseRules";
import { Observable } from "../runtime/observable";
import type {
  MeleeOpening,
  Opening,
  Problem,
  Ruleset,
  TournamentMove,
  Values,
} from "../runtime/protocol";
import { Python } from "../runtime/python";
import { addToStore } from "./backups";
import { OpenBout, type OpenContest } from "./bout";
import type { Item } from "./items";
import { OpenMelee } from "./melee";
import { PendingWrites } from "./pendingWrites";
import {
  type AddressBar,
  firstPlace,
  isPlayableKind,
  notePlace,
  type Place,
  type Playable,
} from "./place";
import { Preferences } from "./preferences";
import { Roster } from "./roster";
import { RuleShelf } from "./ruleShelf";
import { SavedStore } from "./savedStore";
import { Setups } from "./setups";
import { TableRules } from "./tableRules";
import { OpenTournament } from "./tournament";

const KINDS = { bout: OpenBout, melee: OpenMelee, tournament: OpenTournament };

type Destination = Pick<Place, "screen"> & Partial<Place>;

export type Contest = OpenContest | OpenMelee;

/** One element's Python, its store, and the bout, melee or tournament that it has open. */
export class AppState extends Observable {
  readonly store: SavedStore;
  readonly roster: Roster;
  readonly setups: Setups;
  readonly tableRules: TableRules;
  readonly preferences: Preferences;
  readonly ruleShelf: RuleShelf;
  readonly houseRules: HouseRules;
  /** The built-in rulesets, and those of the house rules that are loaded. */
  rulesets = catalogue.rulesets;
  place: Place;
  contest: Contest | undefined;
  /** False until the set-ups and table rules have been read, which is well before Python is ready. */
  hasSetups = false;
  /** Set if the last address named something that this browser does not have. */
  isMissing = false;
  #isOpening = false;
  /** The house rules' rulesets whose set-ups are being read, and those that `rulesets` has. */
  #house: { read?: Ruleset[]; shown?: Ruleset[] } = {};
  /** The screen that this one was opened from, for an embed, which has no history. */
  #previous: Place | undefined;
  readonly #pickers: ((sheet: Values) => void)[] = [];
  readonly #stopFollowing: (() => void) | undefined;

  /** With no `storage`, nothing outlives the element. `ruleset` is for a first visit. */
  constructor(
    private readonly storage: string | null,
    ruleset: string | null,
    private readonly addressBar?: AddressBar,
    readonly python = new Python({ storesNothing: storage === null }),
  ) {
    super();
    this.ruleShelf = new RuleShelf(storage);
    this.houseRules = new HouseRules(this.ruleShelf, python.runner);
    this.python.houseRules = this.houseRules;
    this.python.start();
    this.store = new SavedStore(storage);
    this.preferences = new Preferences(storage);
    this.roster = new Roster(this.python, this.store);
    this.setups = new Setups(this.store, new PendingWrites(storage));
    this.tableRules = new TableRules(this.python, this.store);
    for (const part of [this.store, this.setups, this.tableRules]) part.watch(() => this.changed());
    this.houseRules.watch(() => void this.#followHouseRules());
    // A fight has its own copy of them, and writes to the store at every step.
    this.store.watch(() => this.contest || this.tableRules.catchUp());
    this.roster.onEdit((old, edited) => {
      this.setups.swap(old, edited);
      this.preferences.swap(old, edited);
    });
    let stage = this.python.status.name;
    this.python.watch(() => {
      // Mere progress is drawn by the progress bar alone.
      if (stage === this.python.status.name) return;
      stage = this.python.status.name;
      this.changed();
    });
    void Promise.all([this.setups.catchUp(), this.tableRules.catchUp()]).then(() => {
      this.hasSetups = true;
      this.changed();
    });
    this.place = { screen: "setup", ruleset: ruleset || rulesetNamed(null).id };
    const follow = (place: Partial<Place>) => void this.#open({ screen: "setup", ...place }, false);
    this.#stopFollowing = addressBar?.watch(() => follow(addressBar.read()));
    follow(firstPlace(storage, addressBar));
  }

  get isReady(): boolean {
    const isRead = this.hasSetups && !this.awaitsRuleset;
    return this.python.status.name === "ready" && isRead && !this.#isOpening;
  }

  /** The ruleset that is picked. */
  get ruleset(): Ruleset {
    return rulesetNamed(this.place.ruleset, this.rulesets);
  }

  /** The id that is picked, if no ruleset has it. It stays picked, in case its rule comes back. */
  get lostRuleset(): string | undefined {
    return this.ruleset.id === this.place.ruleset ? undefined : this.place.ruleset;
  }

  /** Whether the ruleset that is picked may yet come from a house rule. */
  get awaitsRuleset(): boolean {
    const isComing =
      this.#house.shown !== this.houseRules.rulesets && this.python.status.name !== "failed";
    return isComing && this.lostRuleset !== undefined;
  }

  async #followHouseRules(): Promise<void> {
    const { rulesets: house, isSettled } = this.houseRules;
    if (isSettled && house !== this.#house.read) {
      this.#house.read = house;
      const all = [...catalogue.rulesets, ...house];
      this.setups.keepFor(all);
      // A set-up that showed before it was read could be changed, and would then replace it.
      if (house.length > 0) await this.setups.catchUp();
      if (house !== this.#house.read) return;
      [this.rulesets, this.#house.shown] = [all, house];
    }
    this.changed();
  }

  close(): void {
    this.#stopFollowing?.();
    this.python.stop();
    this.store.close();
    this.ruleShelf.store.close();
    this.preferences.close();
  }

  get hasPicker(): boolean {
    return this.#pickers.length > 0;
  }

  /** Has a fighter who is pasted anywhere go to `pick`. Returns a function that stops that. */
  takePastedFighters(pick: (sheet: Values) => void): () => void {
    this.#pickers.push(pick);
    return () => void this.#pickers.splice(this.#pickers.indexOf(pick), 1);
  }

  readonly pickPasted = (sheet: Values): void => this.#pickers.at(-1)?.(sheet);

  go(place: Destination): Promise<void> {
    const isNew = place.screen !== this.place.screen || place.id !== this.place.id;
    if (isNew) this.#previous = this.place;
    return this.#open(place, isNew);
  }

  /** Returns to the screen that this one was opened from, or else to the first screen. */
  back(): void {
    if (this.addressBar?.back()) return;
    void this.go((!this.addressBar && this.#previous) || { screen: "setup" });
  }

  async #open(place: Destination, isNew: boolean): Promise<void> {
    const { screen, id, match } = place;
    // The maneuver stays picked for as long as its ruleset does.
    const { ruleset = this.place.ruleset, maneuver } = place.ruleset ? place : this.place;
    const contest = isPlayableKind(screen)
      ? new KINDS[screen](this.python, this.store, id)
      : undefined;
    if (contest instanceof OpenTournament) contest.match = match;
    this.#isOpening = Boolean(contest);
    this.isMissing = false;
    this.#show(contest, { screen, ruleset, maneuver }, isNew);
    await (contest ?? this.tableRules).catchUp();
    if (this.contest !== contest) return;
    this.#isOpening = false;
    // It has been deleted since, or storage will not open.
    if (contest && !contest.stored) {
      await this.#open({ screen: "setup" }, false);
      this.isMissing = !this.store.isUnavailable;
    }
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
    // The user may have gone elsewhere in the meantime. It is in the store all the same.
    if (problem || this.place.screen !== from.screen) {
      contest.close();
      return problem;
    }
    this.#isOpening = false;
    this.isMissing = false;
    this.#show(contest, { ...from, screen, ruleset: this.ruleset.id }, true);
    return null;
  }

  /** Imports, and opens what was imported if that is a lone bout, melee, tournament or set. */
  async importItems(items: Item[]): Promise<Problem | null> {
    const { result: ids, error } = await addToStore(this, items);
    if (error) return error;
    const [only] = items.length === 1 ? items : [];
    if (only && isPlayableKind(only.kind))
      await this.go({ screen: only.kind, id: ids.get(only.text) });
    if (only?.kind === "table-rules") await this.go({ screen: "table-rules" });
    return null;
  }

  #show(contest: Contest | undefined, place: Place, isNew: boolean): void {
    this.contest?.close();
    this.contest = contest;
    const matchNow = () => (contest instanceof OpenTournament ? contest.match : undefined);
    const note = (isNewEntry: boolean) => {
      this.place = { ...place, id: contest?.id, match: matchNow() };
      notePlace(this.storage, this.place);
      this.addressBar?.write(this.place, isNewEntry);
      this.changed();
    };
    contest?.watch(() => {
      // Going between a bracket and one of its matches is a change of screen too.
      if (this.contest === contest) note(!this.#isOpening && matchNow() !== this.place.match);
    });
    note(isNew);
  }
}
