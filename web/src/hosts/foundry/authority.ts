// The one tab that writes. It does one job at a time: a command, or a look at what has changed.
import type { WorkerClient } from "../../runtime/client";
import type { SliceRequest } from "../../runtime/oddsRequests";
import {
  type EnteringToken,
  failure,
  type Op,
  type Outcome,
  type Reconciled,
  type Replies,
  type Request,
  type WorldRules,
  type WorldView,
  type Write,
} from "../../runtime/protocol";
import { Audience } from "./audience";
import { cardHtml } from "./card";
import { type Channel, randomId } from "./channel";
import { entrant, snapshots } from "./layer/actors";
import * as chat from "./layer/chat";
import * as combat from "./layer/combat";
import { notifyError, text } from "./layer/notices";
import * as settings from "./layer/settings";
import * as tokens from "./layer/tokens";
import * as users from "./layer/users";
import { onTokenChange, writeToToken } from "./layer/writes";
import {
  ACTIVITIES,
  type Command,
  type CommandResults,
  type Launch,
  type Links,
  type Message,
  NO_PATHS,
  type Tab,
} from "./messages";
import { ownDice, rollWhileDue, stepOf } from "./rolling";
import { Store } from "./store";

/** Each pass makes one change to each actor's hit points, and a long undo needs several. */
const MOST_PASSES = 12;
const REPLIES_KEPT = 200;
/** How long to work on odds before replying. Each reply crosses the network, so it is long. */
const ODDS_MS = 400;

type Order = Exclude<Command, { op: "odds" }>;

const hasActor = (each?: EnteringToken): each is EnteringToken => each !== undefined;

export class Authority {
  readonly #store = new Store();
  readonly #audience: Audience;
  readonly #replies = new Map<string, Promise<Outcome<unknown>>>();
  readonly #rolling = new Set<string>();
  readonly #stops: (() => void)[];
  #queue: Promise<unknown> = Promise.resolve();
  #links: Links = {};
  #paths = NO_PATHS;
  #defaults: WorldRules = { grapple: "", options: {} };
  #editions: Reconciled["editions"] = {};
  #isLookDue = false;
  #isStopped = false;

  constructor(
    private readonly rules: WorkerClient,
    private readonly channel: Channel,
  ) {
    this.#audience = new Audience(channel, (bout, user) => this.#look(bout, user));
    this.#audience.add(channel.self);
    const leave = () => this.#audience.sayGoodbye();
    addEventListener("pagehide", leave);
    this.#stops = [
      () => removeEventListener("pagehide", leave),
      channel.listen((from, message) => this.#receive(from, message)),
      onTokenChange(() => this.#lookSoon()),
      settings.onChange("showsNpcs", () => this.#lookSoon()),
      combat.onTurn((turn) => this.#job(() => this.#change({ op: "world-turn", ...turn }))),
    ];
    void this.#job(() => this.#open());
  }

  stop(): void {
    this.#isStopped = true;
    for (const stop of this.#stops) stop();
  }

  #job<T>(work: () => Promise<Outcome<T>>): Promise<Outcome<T>> {
    const done = this.#queue
      .then(() => (this.#isStopped ? failure(text("noAnswer")) : work()))
      .catch((error: unknown) => {
        console.error(error);
        return failure(String(error));
      });
    this.#queue = done;
    return done;
  }

  async #expect<O extends Op>(request: Request<O>): Promise<Replies[O]> {
    const { result, error } = await this.rules.post<O>(request);
    if (error) throw new Error(error.problem);
    return result;
  }

  async #open(): Promise<Outcome<unknown>> {
    const { records, secrets } = this.#store;
    const system = settings.systemId();
    const paths = await this.#expect({ op: "world-paths", system });
    const system_settings = settings.ofTheSystem(paths.settings);
    const opened = await this.#expect({
      op: "world-open",
      system,
      system_settings,
      records,
      secrets,
    });
    this.#links = opened.links;
    this.#paths = opened.paths;
    this.#defaults = opened.defaults;
    for (const cause of opened.unopened) notifyError("unopened", { cause });
    return this.#reconcile();
  }

  #receive(from: Tab, message: Message): void {
    if (message.kind === "ping") this.channel.send(from, { kind: "pong" });
    if (message.kind === "bye") this.#audience.remove(from);
    if (message.kind === "hello" || (message.kind === "command" && !this.#audience.has(from))) {
      this.#audience.add(from);
      this.#lookSoon();
    }
    if (message.kind !== "command") return;
    const { id, command } = message;
    const answering =
      command?.op === "odds"
        ? this.#odds(from.user, command.bout, command.request)
        : this.#once(from.user, `${from.user} ${String(id).slice(0, 32)}`, command);
    void answering.then(
      (outcome) => this.#isStopped || this.channel.send(from, { kind: "reply", id, outcome }),
    );
  }

  /** Works on odds outside the queue, since they change nothing and must not hold up play. */
  async #odds(user: string, bout: string, request: SliceRequest) {
    const asker = this.#asker(user);
    // Python checks the player's request, and answers it as it would the page's.
    const slice = async (request: SliceRequest) =>
      (await this.rules.post({ op: "world-odds", bout, user, ...asker, request })) as Outcome<
        CommandResults["odds"]
      >;
    const until = performance.now() + ODDS_MS;
    let outcome = await slice(request);
    while (outcome.result?.result === null && performance.now() < until)
      outcome = await slice({ op: "odds-continue", job: request.job });
    return outcome;
  }

  #once(user: string, id: string, command: Order): Promise<Outcome<unknown>> {
    const reply = this.#replies.get(id) ?? this.#job(() => this.#obey(user, id, command));
    this.#replies.set(id, reply);
    for (const old of [...this.#replies.keys()].slice(0, -REPLIES_KEPT)) this.#replies.delete(old);
    return reply;
  }

  async #obey(user: string, id: string, command: Order): Promise<Outcome<unknown>> {
    if (command.op === "defaults") return { result: this.#defaults };
    if (command.op === "describe") return this.rules.post(command);
    if (this.#store.hasDone(id)) return { result: { bout: null, weapons: [] } };
    // A command must meet the world as it is, not as it was at the last look.
    if (this.#isLookDue) await this.#reconcile();
    this.#store.noteDone(id);
    return command.op === "launch" ? this.#launch(user, command) : this.#move(user, command);
  }

  async #launch(user: string, launch: Launch): Promise<Outcome<CommandResults["launch"]>> {
    const { activity, attackers, targets } = launch;
    const entrants = (side: string[]) =>
      [...new Set(side)].map((uuid) => entrant(String(uuid), this.#paths));
    const [ours, theirs] = [entrants(attackers), entrants(targets)];
    if (!ACTIVITIES.includes(activity) || ours.length === 0) return failure(text("unknownCommand"));
    if (!ours.every(hasActor) || !theirs.every(hasActor)) return failure(text("noActor"));
    const { result, error } = await this.rules.post({
      op: "world-launch",
      bout: randomId(),
      activity,
      attackers: ours,
      targets: theirs,
      weapon: launch.weapon === undefined ? null : String(launch.weapon),
      allow: launch.allow === true,
      ...this.#asker(user, attackers),
      settings: settings.parsed(settings.read("rules")),
      round: combat.current(attackers)?.round ?? null,
    });
    if (error) return { error };
    // The links name every actor in every bout, so they stay in this tab.
    const { links, ...launched } = result;
    this.#links = links;
    await this.#reconcile();
    if (launched.bout) void this.#rollForNpcs(launched.bout);
    return { result: launched };
  }

  async #move(user: string, command: Command & { op: "move" }): Promise<Outcome<unknown>> {
    const bout = String(command.bout);
    const step = bout in this.#editions ? stepOf(await this.#look(bout, user)) : undefined;
    const outcome = await this.#change({
      op: "world-move",
      bout,
      move: command.move ?? null,
      follows: command.follows === true,
      ...this.#asker(user),
    });
    if (!outcome.error && ["choose", "roll"].includes(command.move.op))
      void this.#rollForNpcs(bout, step);
    return outcome;
  }

  async #change(request: Request<"world-move" | "world-turn">): Promise<Outcome<unknown>> {
    const outcome = await this.rules.post(request);
    if (!outcome.error) await this.#reconcile();
    return outcome;
  }

  /** Returns the fields that tell Python who is asking, and what they may see. */
  #asker(user: string, among = Object.keys(this.#links)) {
    return { caller: tokens.callerFor(user, among), shows_npcs: settings.read("showsNpcs") };
  }

  /** Rolls outside the queue, since Foundry may stop to ask the referee for real dice. */
  async #rollForNpcs(bout: string, step?: string): Promise<void> {
    if (!settings.read("rollsForNpcs") || this.#rolling.has(bout)) return;
    this.#rolling.add(bout);
    const me = users.myId();
    const look = async () => {
      const isOpen = () => bout in this.#editions;
      const seen = await this.#job(async () => ({
        result: isOpen() ? await this.#look(bout, me) : undefined,
      }));
      return seen.result;
    };
    await rollWhileDue(bout, look, ownDice, step, (move) =>
      this.#once(me, randomId(), { op: "move", bout, move, follows: true }),
    ).finally(() => this.#rolling.delete(bout));
  }

  #look(bout: string, user: string): Promise<WorldView> {
    return this.#expect({ op: "world-view", bout, ...this.#asker(user) });
  }

  #lookSoon(): void {
    if (this.#isLookDue) return;
    this.#isLookDue = true;
    void this.#job(async () => (this.#isLookDue ? this.#reconcile() : { result: null }));
  }

  async #reconcile(): Promise<Outcome<null>> {
    const failed = new Set<string>();
    const report = (error: unknown) => void failed.add(String(error));
    for (let pass = 1, isSettled = false; !isSettled && !this.#isStopped; pass++) {
      this.#isLookDue = false;
      const planned = await this.#expect({
        op: "world-reconcile",
        snapshots: snapshots(this.#links, this.#paths),
        moves_tokens: settings.read("movesTokens"),
        shows_npcs: settings.read("showsNpcs"),
        is_last: pass === MOST_PASSES || failed.size > 0,
      });
      if (this.#isStopped) break;
      await this.#store.save(planned.records).catch(report);
      for (const write of planned.writes) await this.#write(write).catch(report);
      this.#links = planned.links;
      this.#editions = planned.editions;
      isSettled = planned.is_settled;
    }
    for (const cause of failed) notifyError("writeFailed", { cause });
    if (!this.#isStopped) await this.#audience.update(this.#editions, this.#links);
    return { result: null };
  }

  async #write(write: Write): Promise<void> {
    if (this.#isStopped) return;
    if (write.kind === "no-card") return chat.removeCard(write.bout, write.step);
    if (write.kind !== "card") return writeToToken(write, this.#paths, this.#links[write.token]);
    const { card, is_new: isNew, is_latest: isLatest } = write;
    return chat.showCard(card.bout, card.step, cardHtml(card), { isNew, isLatest });
  }
}
