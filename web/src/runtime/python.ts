import { WorkerClient } from "./client";
import type { HouseRules, Runner } from "./houseRules";
import type { Progress } from "./messages";
import { Observable } from "./observable";
import {
  type Describer,
  failure,
  type Op,
  type Outcome,
  type Reply,
  type Request,
} from "./protocol";
import type { Hosting } from "./workers";

export type Status =
  { name: "starting"; progress: Progress } | { name: "ready" } | { name: "failed"; cause: string };

interface Asked {
  requests: Request[];
  /** How often Python has died with this at the head of the queue. */
  deaths: number;
  settle(replies: Outcome<unknown>[]): void;
}

/** Something that a new worker must be given again. */
interface Resident {
  requests(): Request[];
  onReloaded(replies: Outcome<unknown>[]): void;
  /** Tries again, if it could not be opened. */
  reopen(): void;
}

const STARTING: Status = { name: "starting", progress: { stage: "download", fraction: 0 } };
const SLOW_MS = 1500;
const FATAL = "Python stopped twice on this, so it was not done. Nothing saved has changed";

/** The rules for a page. Requests wait for it to start, and a worker that dies is replaced. */
export class Python extends Observable {
  status = STARTING;
  /** Set from a worker's death until another has taken its place. */
  isRestarting = false;
  /** Set while an answer is overdue. */
  isSlow = false;
  /** Each worker loads these before anything else. */
  houseRules: HouseRules | undefined;
  #isStopped = false;
  #slowTimer: ReturnType<typeof setTimeout> | undefined;
  #rules: WorkerClient | undefined;
  readonly #asked = new Set<Asked>();
  readonly #residents = new Set<Resident>();

  constructor(private readonly hosting: Hosting) {
    super();
  }

  start(): void {
    const rules = new WorkerClient(this.hosting, this.houseRules);
    this.#rules = rules;
    this.#become(STARTING);
    rules.start({
      onProgress: (progress) => this.#become({ name: "starting", progress }),
      onReady: () => this.#resume(rules),
      onFailed: (cause) => this.#recover(cause),
    });
  }

  /** What house rules need of it. After a restart, whatever was not answered is asked again. */
  readonly runner: Runner = {
    post: async (request) =>
      this.status.name === "failed" ? failure("the rules are not running") : this.post(request),
    restart: () => {
      this.#rules?.stop();
      if (!this.#isStopped) this.start();
    },
    reopen: () => {
      for (const each of this.#residents) each.reopen();
    },
  };

  stop(): void {
    this.#isStopped = true;
    this.#rules?.stop();
    clearTimeout(this.#slowTimer);
  }

  /** Has each new worker load this again. Returns a function that stops that. */
  keepLoaded(resident: Resident): () => void {
    this.#residents.add(resident);
    return () => void this.#residents.delete(resident);
  }

  readonly describe: Describer = (request) => this.post(request);

  async post<O extends Op>(request: Request<O>): Promise<Reply<O>> {
    return (await this.postAll([request]))[0] as Reply<O>;
  }

  /** Makes the requests with no other between them. The replies stop at the first error. */
  postAll(requests: Request[]): Promise<Outcome<unknown>[]> {
    return new Promise((settle) => {
      const asked = { requests, deaths: 0, settle };
      this.#asked.add(asked);
      if (this.status.name === "ready") void this.#send(asked);
    });
  }

  async #send(asked: Asked): Promise<void> {
    if (this.#asked.values().next().value === asked) this.#timeTheNextAnswer();
    const isSecondTry = asked.deaths > 0;
    const replies = (await this.#rules?.postAll(asked.requests, { isSecondTry })) ?? [];
    this.#asked.delete(asked);
    this.#timeTheNextAnswer();
    asked.settle(replies);
  }

  #timeTheNextAnswer(): void {
    clearTimeout(this.#slowTimer);
    this.#noteSlow(false);
    if (this.#asked.size > 0) this.#slowTimer = setTimeout(() => this.#noteSlow(true), SLOW_MS);
  }

  #noteSlow(isSlow: boolean): void {
    if (isSlow === this.isSlow) return;
    this.isSlow = isSlow;
    this.changed();
  }

  async #resume(rules: WorkerClient): Promise<void> {
    const reloads = [...this.#residents].map((each) =>
      rules.postAll(each.requests(), { isSecondTry: true }).then(each.onReloaded),
    );
    await Promise.all([rules.post({ op: "version" }), ...reloads]);
    for (const asked of this.#asked) void this.#send(asked);
    this.#become({ name: "ready" });
  }

  #recover(cause: string): void {
    if (this.status.name !== "ready") {
      this.#become({ name: "failed", cause });
      return;
    }
    const [first] = this.#asked;
    if (first && ++first.deaths > 1) {
      this.#asked.delete(first);
      first.settle([failure(FATAL)]);
    }
    this.isRestarting = true;
    this.start();
  }

  #become(status: Status): void {
    this.status = status;
    if (status.name !== "starting") this.isRestarting = false;
    if (status.name !== "ready") {
      clearTimeout(this.#slowTimer);
      this.isSlow = false;
    }
    this.changed();
  }
}
