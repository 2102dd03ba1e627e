// A referee's tab: it runs Python, and is the authority or stands ready to be.
//
// The authority is whichever tab the store names. Every tab gets the store's writes in one order,
// so two tabs that claim it at once still agree on who won.
import { WorkerClient } from "../runtime/client";
import { HouseRules } from "../runtime/houseRules";
import { Observable } from "../runtime/observable";
import { failure } from "../runtime/protocol";
import type { Hosting } from "../runtime/workers";
import { Authority } from "./authority";
import type { Channel } from "./channel";
import { type Host, parsed } from "./host";
import { AUTHORITY, authorityOf } from "./messages";
import { tellOfRules } from "./ruleNotices";

const ANSWER_MS = 3000;
const PROBE_EVERY_MS = 5000;
const MOST_STARTS = 4;

/** It tells its watchers each time that Python is started again. */
export class RefereeTab extends Observable {
  readonly #channel: Channel;
  #rules: WorkerClient | undefined;
  #authority: Authority | undefined;
  #starts = 0;
  #isProbing = false;
  #startAgain: () => void = () => {};
  readonly houseRules: HouseRules | undefined;
  /** Python, once it has started. Rejects if it cannot. */
  python: Promise<WorkerClient>;

  constructor(
    private readonly host: Host,
    channel: Channel,
    private readonly hosting: Hosting = { isForeign: true },
  ) {
    super();
    this.#channel = channel;
    this.houseRules =
      host.ruleShelf &&
      new HouseRules(host.ruleShelf, {
        post: (request) =>
          this.python.then(
            (rules) => rules.post(request),
            () => failure("the rules are not running"),
          ),
        restart: () => this.#startAgain(),
        reopen: () => {
          this.#resign();
          this.#follow();
        },
      });
    if (this.houseRules) tellOfRules(host, this.houseRules);
    this.houseRules?.watch(() => this.#compareRules());
    this.python = this.#startPython();
    channel.listen((from, { kind }) => {
      const isLeaving = kind === "bye" && from.key === authorityOf(this.host)?.key;
      if (isLeaving) void this.#claim();
    });
    host.store.onChange(AUTHORITY, () => this.#follow());
    host.store.onReplaced(() => {
      this.#resign();
      this.#follow();
      // A fresh claim has every seat greet the new authority at once.
      void (this.#isNamed ? this.#claim() : this.#probe());
    });
    host.identity.onPresence(() => void this.#probe());
    setInterval(() => void this.#probe(), PROBE_EVERY_MS);
  }

  get #isNamed(): boolean {
    return authorityOf(this.host)?.key === this.#channel.self.key;
  }

  #startPython(): Promise<WorkerClient> {
    const rules = new WorkerClient(this.hosting, this.houseRules);
    const started = new Promise<WorkerClient>((resolve, reject) => {
      this.#startAgain = () => {
        rules.stop();
        this.#rules = undefined;
        this.#follow();
        this.python = this.#startPython();
        resolve(this.python);
        this.changed();
      };
      rules.start({
        onProgress: () => {},
        onReady: () => {
          this.#rules = rules;
          resolve(rules);
          this.#follow();
          void this.#probe();
        },
        onFailed: (cause) => {
          this.#rules = undefined;
          this.#follow();
          reject(new Error(cause));
          if (++this.#starts < MOST_STARTS) this.python = this.#startPython();
          else this.host.warn("pythonFailed", { cause });
          this.changed();
        },
      });
    });
    started.catch(() => {});
    return started;
  }

  #follow(): void {
    const house = this.houseRules?.rulesets ?? [];
    if (this.#rules && this.#isNamed && this.host.store.isOpen())
      this.#authority ??= new Authority(this.host, this.#rules, this.#channel, house);
    else this.#resign();
    this.#compareRules();
  }

  /** Counts the house rules that this referee has not agreed to. A claim says how many. */
  get #unagreed(): number {
    return this.houseRules?.unagreed.length ?? 0;
  }

  /** The authority goes to a tab that can play more of the house rules. */
  #compareRules(): void {
    const claimed = Number(parsed(this.host.store.read(AUTHORITY)).unagreed ?? 0);
    if (this.#isNamed ? claimed !== this.#unagreed : claimed > this.#unagreed) void this.#claim();
  }

  #resign(): void {
    this.#authority?.stop();
    this.#authority = undefined;
  }

  async #probe(): Promise<void> {
    if (!this.#rules || this.#isNamed || this.#isProbing) return;
    this.#isProbing = true;
    const holder = authorityOf(this.host);
    const isThere =
      holder && this.host.identity.isOnline(holder.user) && (await this.#answers(holder));
    if (!isThere && holder?.key === authorityOf(this.host)?.key) await this.#claim();
    this.#isProbing = false;
  }

  #answers(holder: Channel["self"]): Promise<boolean> {
    return new Promise((resolve) => {
      const settle = (isThere: boolean) => {
        stopListening();
        resolve(isThere);
      };
      const stopListening = this.#channel.listen((from) => from.key === holder.key && settle(true));
      setTimeout(settle, ANSWER_MS, false);
      this.#channel.send(holder, { kind: "ping" });
    });
  }

  async #claim(): Promise<void> {
    const claim = JSON.stringify({ ...this.#channel.self, unagreed: this.#unagreed || undefined });
    const { store } = this.host;
    if (this.#rules && store.isOpen()) await store.write(AUTHORITY, claim).catch(console.error);
  }
}
