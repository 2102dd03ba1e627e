// A referee's tab: it runs Python, and is the authority or stands ready to be.
//
// The authority is whichever tab a world setting names. The server gives every client the writes
// to a setting in one order, so two tabs that claim it at once still agree on who won.
import { WorkerClient } from "../../runtime/client";
import { Authority } from "./authority";
import type { Channel } from "./channel";
import { notifyError } from "./layer/notices";
import * as settings from "./layer/settings";
import * as users from "./layer/users";

const ANSWER_MS = 3000;
const PROBE_EVERY_MS = 5000;
const MOST_STARTS = 4;

export class RefereeTab {
  readonly #channel: Channel;
  #rules: WorkerClient | undefined;
  #authority: Authority | undefined;
  #starts = 0;
  #isProbing = false;
  /** Python, once it has started. Rejects if it cannot. */
  python: Promise<WorkerClient>;

  constructor(channel: Channel) {
    this.#channel = channel;
    this.python = this.#startPython();
    channel.listen((from, { kind }) => {
      const isLeaving = kind === "bye" && from.key === settings.authority()?.key;
      if (isLeaving) void this.#claim();
    });
    settings.onChange("authority", () => this.#follow());
    users.onPresence(() => void this.#probe());
    setInterval(() => void this.#probe(), PROBE_EVERY_MS);
  }

  get #isNamed(): boolean {
    return settings.authority()?.key === this.#channel.self.key;
  }

  #startPython(): Promise<WorkerClient> {
    const rules = new WorkerClient({ isForeign: true });
    const started = new Promise<WorkerClient>((resolve, reject) => {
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
          else notifyError("pythonFailed", { cause });
        },
      });
    });
    started.catch(() => {});
    return started;
  }

  #follow(): void {
    if (this.#rules && this.#isNamed) {
      this.#authority ??= new Authority(this.#rules, this.#channel);
    } else {
      this.#authority?.stop();
      this.#authority = undefined;
    }
  }

  async #probe(): Promise<void> {
    if (!this.#rules || this.#isNamed || this.#isProbing) return;
    this.#isProbing = true;
    const holder = settings.authority();
    const isThere = holder && users.isOnline(holder.user) && (await this.#answers(holder));
    if (!isThere && holder?.key === settings.authority()?.key) await this.#claim();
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
    if (this.#rules) await settings.setAuthority(this.#channel.self).catch(console.error);
  }
}
