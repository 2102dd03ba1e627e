// The one tab that writes. It does one job at a time: a command, or a look at what has changed.
import type { WorkerClient } from "../runtime/client";
import type { SliceRequest } from "../runtime/oddsRequests";
import { type Done, failure, type Outcome, type Ruleset } from "../runtime/protocol";
import { Audience } from "./audience";
import { type Channel, randomId } from "./channel";
import type { Host, Stop } from "./host";
import { type Command, type Message, markOf, type Order, type Tab } from "./messages";
import { rollWhileDue } from "./rolling";
import { World } from "./world";

const REPLIES_KEPT = 200;
/** How long to work on odds before replying. Each reply crosses the network, so it is long. */
const ODDS_MS = 400;
const DONE_BEFORE: Done = { fight: null, is_bout: false, groups: [], weapons: [], pick: null };

export class Authority {
  readonly #world: World;
  readonly #audience: Audience;
  readonly #replies = new Map<string, Promise<Outcome<unknown>>>();
  readonly #stops: Stop[];
  #queue: Promise<unknown> = Promise.resolve();
  #isLookDue = false;

  constructor(
    private readonly host: Host,
    private readonly rules: WorkerClient,
    private readonly channel: Channel,
    private readonly house: Ruleset[],
  ) {
    this.#world = new World(host, rules);
    this.#audience = new Audience(host.identity, channel, this.#world);
    const leave = () => this.#audience.sayGoodbye();
    addEventListener("pagehide", leave);
    this.#stops = [
      () => removeEventListener("pagehide", leave),
      channel.listen((from, message) => this.#receive(from, message)),
      host.tabletop.watch({
        changed: (uuid) => void ((!uuid || this.#world.isLinked(uuid)) && this.#lookSoon()),
        turned: (turn) => this.#change(() => this.#world.turn(turn)),
        grappled: (token, near) => void this.#ownOrder({ op: "world-icon", token, near }),
      }),
    ];
    this.#change(() => this.#world.open());
  }

  stop(): void {
    this.#world.isStopped = true;
    for (const stop of this.#stops) stop();
  }

  #job<T>(work: () => Promise<Outcome<T>>): Promise<Outcome<T>> {
    const done = this.#queue
      .then(() => (this.#world.isStopped ? failure(this.host.text("noAnswer")) : work()))
      .catch((error: unknown) => {
        console.error(error);
        return failure(String(error));
      });
    this.#queue = done;
    return done;
  }

  /** Queues work that nobody waits for. */
  #later(work: () => Promise<unknown>): void {
    void this.#job(async () => ({ result: await work() }));
  }

  #change(work: () => Promise<void>): void {
    this.#later(() => work().then(() => this.#reconcile()));
  }

  #receive(from: Tab, message: Message): void {
    if (message.kind === "ping") this.channel.send(from, { kind: "pong" });
    if (message.kind === "bye") this.#audience.remove(from);
    if (message.kind === "hello" && (message.house ?? "") !== markOf(this.house))
      this.channel.send(from, { kind: "house", rulesets: this.house });
    if (message.kind === "hello" || (message.kind === "command" && !this.#audience.has(from))) {
      this.#audience.add(from, message.kind === "hello" ? { ...message.has } : {});
      this.#later(() => this.#audience.update(from));
    }
    if (message.kind !== "command") return;
    const { id, command } = message;
    void this.#answer(from.user, `${from.user} ${String(id).slice(0, 32)}`, command).then(
      (outcome) => this.#world.isStopped || this.channel.send(from, { kind: "reply", id, outcome }),
    );
  }

  #answer(user: string, id: string, command: Command): Promise<Outcome<unknown>> {
    switch (command?.op) {
      case "order":
        return this.#once(user, id, command.request);
      case "query":
        return this.#job(() => this.#ask("world-query", user, command.request));
      case "odds":
        return this.#odds(user, String(command.fight), command.request);
      case "describe":
        return this.rules.post(command);
      case "table-rules":
      case "page-read":
        if (this.host.identity.isReferee(user)) return this.rules.post(command);
        return Promise.resolve(failure(this.host.text("unknownCommand")));
      case "waiting":
        if (this.host.identity.isReferee(user)) return this.#job(() => this.#waiting(command));
        return Promise.resolve(failure(this.host.text("unknownCommand")));
      case "defaults":
        return this.#job(async () => ({ result: this.#world.opened.defaults }));
      default:
        return Promise.resolve(failure(this.host.text("unknownCommand")));
    }
  }

  /** Lists the fights that need a house rule, after any change to one. */
  async #waiting({ change }: Command & { op: "waiting" }): Promise<Outcome<unknown>> {
    const error = change && (await this.#world.settleWaiting(change.record, change.act));
    if (change && !error) await this.#reconcile();
    return error ? { error } : { result: this.#world.opened.needing_rules };
  }

  /** Works on odds outside the queue, since they change nothing and must not hold up play. */
  async #odds(user: string, fight: string, request: SliceRequest) {
    const until = performance.now() + ODDS_MS;
    let outcome = await this.#world.odds(user, fight, request);
    while (outcome.result?.result === null && performance.now() < until)
      outcome = await this.#world.odds(user, fight, { op: "odds-continue", job: request.job });
    return outcome;
  }

  #once(user: string, id: string, order: Order): Promise<Outcome<unknown>> {
    const reply = this.#replies.get(id) ?? this.#job(() => this.#obey(user, id, order));
    this.#replies.set(id, reply);
    for (const old of [...this.#replies.keys()].slice(0, -REPLIES_KEPT)) this.#replies.delete(old);
    return reply;
  }

  #ownOrder(order: Order): Promise<Outcome<unknown>> {
    return this.#job(() => this.#obey(this.host.identity.me(), randomId(), order));
  }

  async #obey(user: string, id: string, order: Order): Promise<Outcome<Done>> {
    if (this.#world.records.hasDone(id)) return { result: DONE_BEFORE };
    const outcome = (await this.#ask("world-order", user, order)) as Outcome<Done>;
    if (outcome.error) return outcome;
    this.#world.records.noteDone(id);
    await this.#reconcile();
    const { fight, groups } = outcome.result;
    for (const group of groups) if (fight) void this.#rollForNpcs(fight, group);
    return outcome;
  }

  /** A request must meet the world as it is, not as it was at the last look. */
  async #ask(op: "world-order" | "world-query", user: string, request: unknown) {
    if (this.#isLookDue) await this.#reconcile();
    return this.#world.ask(op, user, request);
  }

  /** Rolls outside the queue, since the host may stop to ask the referee for real dice. */
  async #rollForNpcs(fight: string, group: string): Promise<void> {
    const { identity, tabletop } = this.host;
    if (!tabletop.preferences().rollsForNpcs) return;
    const look = async () => ({
      result: this.#world.has(fight) ? await this.#world.summary(fight, identity.me()) : undefined,
    });
    const { error } = await rollWhileDue(tabletop, {
      fight,
      isWanted: (dice) => dice.group === group && dice.is_automatic,
      look: async () => (await this.#job(look)).result,
      send: (move) => this.#ownOrder({ op: "world-move", fight, move, follows: true }),
    });
    // The dice are still asked, so the referee can press Roll.
    if (error) console.warn(error.problem);
  }

  #lookSoon(): void {
    if (this.#isLookDue) return;
    this.#isLookDue = true;
    this.#later(async () => this.#isLookDue && this.#reconcile());
  }

  async #reconcile(): Promise<void> {
    await this.#world.reconcile(() => {
      this.#isLookDue = false;
    });
    if (!this.#world.isStopped) await this.#audience.update();
  }
}
