import type { HouseRules } from "./houseRules";
import { keepSnapshot } from "./keepSnapshot";
import type { FromWorker, Progress, RunningRule, ToWorker } from "./messages";
import { failure, type Op, type Outcome, type Reply, type Request } from "./protocol";
import { type About, deleteSnapshot, findSnapshot, readMemory } from "./storedSnapshot";
import { addresses, type Hosting, newWorker } from "./workers";

// A browser may kill a worker without telling anyone, so one that is silent for too long is dead.
/** The worker's script may be slow to arrive. */
const FIRST_WORD_MS = 180_000;
/** Python has no heartbeat for the first part of its start, which is slow on a phone. */
const STARTING_MS = 30_000;
const WORKING_MS = 3000;
/** Nor does it beat within one call to its C library, which is long only for a long text. */
const MS_PER_CHARACTER = 0.001;
/** A second try is given far longer, in case the first worker was only slow. */
const SECOND_TRY_MS = 20_000;
/** Python itself stops most house rules after 4 seconds, and can then name the line. */
const IN_A_RULE_MS = 5000;
const GRACE_MS = 500;
const STUCK = "it stopped Python from answering, so it was stopped and switched off";

interface Waiting {
  patience: number;
  /** The house rule that it loads, if it does. */
  loads: RunningRule | undefined;
  settle(replies: Outcome<unknown>[]): void;
}

export interface Listener {
  onProgress(progress: Progress): void;
  onReady(): void;
  onFailed(cause: string): void;
}

/** The rules, running in a Worker. After a failure nothing is answered: make a new one. */
export class WorkerClient {
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #waiting = new Map<number, Waiting>();
  #lastId = 0;
  #isReady = false;
  #fail: (cause: string) => void = () => {};
  /** The house rule whose code was running when the worker last spoke. */
  #running: RunningRule | undefined;

  /** It is ready only once it has loaded the house rules. */
  constructor(
    private readonly hosting: Hosting = {},
    private readonly houseRules?: HouseRules,
  ) {}

  /** Starts from the snapshot if there is one, and failing that in the ordinary way. */
  start(listener: Listener): void {
    this.#launch(listener, this.hosting.storesNothing ? undefined : findSnapshot());
  }

  #launch(listener: Listener, finding: Promise<About | undefined> | undefined): void {
    let isRestoring = false;
    this.#fail = (cause) => {
      this.stop();
      if (this.#blameARule()) return;
      if (isRestoring) void deleteSnapshot();
      if (isRestoring && !this.#isReady) this.#launch(listener, undefined);
      else listener.onFailed(cause);
    };
    try {
      this.#worker = newWorker(this.hosting);
    } catch {
      this.#fail("The browser would not start a worker. From a disk, open tussle.html instead.");
      return;
    }
    const worker = this.#worker;
    worker.onerror = () => this.#fail("The file worker.js could not be run.");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#hear(data, listener);
    this.#expectWord(FIRST_WORD_MS);
    const begin = async () => {
      const about = await finding;
      if (!about) return this.#send({ kind: "start", ...addresses() });
      isRestoring = true;
      this.#send({ kind: "restore", about, ...addresses() });
      const memory = await readMemory();
      worker.postMessage({ kind: "memory", memory } satisfies ToWorker, [memory]);
    };
    begin().catch(() => {
      if (worker === this.#worker) this.#fail("The snapshot could not be read.");
    });
  }

  async post<O extends Op>(request: Request<O>): Promise<Reply<O>> {
    return (await this.postAll([request]))[0] as Reply<O>;
  }

  /** Makes requests with nothing between them. The replies stop at the first error. */
  postAll(requests: Request[], { isSecondTry = false } = {}): Promise<Outcome<unknown>[]> {
    const id = ++this.#lastId;
    const texts = requests.map((each) => JSON.stringify(each));
    const size = texts.reduce((sum, text) => sum + text.length, 0);
    const loads = requests.find((each) => each.op === "rules-load");
    const patience = (isSecondTry || loads ? SECOND_TRY_MS : WORKING_MS) + size * MS_PER_CHARACTER;
    if (this.#waiting.size === 0) this.#expectWord(patience);
    return new Promise((settle) => {
      this.#waiting.set(id, { patience, loads, settle });
      this.#send({ kind: "ask", id, requests: texts });
    });
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail = () => {};
  }

  /** If the worker was lost in a house rule, switches that off and has another worker started. */
  #blameARule(): boolean {
    const [first] = this.#waiting.values();
    const rule = this.#running ?? first?.loads;
    if (!rule || !first || !this.houseRules) return false;
    const { error } = failure(`${rule.file}: ${STUCK}`, "House rule");
    this.houseRules.stop(rule.hash, error.problem);
    this.houseRules.restart();
    first.settle([{ error: { ...error, field: "house_rule" } }]);
    return true;
  }

  #settle(id: number, texts: string[]): void {
    const replies: Outcome<unknown>[] = texts.map((text) => JSON.parse(text));
    const { fault, problem = "" } = replies.at(-1)?.error ?? {};
    if (fault?.is_off) this.houseRules?.stop(fault.hash, problem);
    this.#waiting.get(id)?.settle(replies);
    this.#waiting.delete(id);
  }

  async #finishStarting(listener: Listener): Promise<void> {
    await this.houseRules?.loadInto((request) => this.post(request));
    if (this.#worker) listener.onReady();
  }

  #send(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  #hear(message: FromWorker, listener: Listener): void {
    if (message.kind === "ready") this.#isReady = true;
    if (message.kind === "replies") this.#settle(message.id, message.replies);
    if (message.kind !== "failed")
      this.#running = message.kind === "heard" ? message.rule : undefined;
    const [next] = this.#waiting.values();
    if (!this.#isReady) this.#expectWord(STARTING_MS);
    else if (next) this.#expectWord(this.#running ? IN_A_RULE_MS : next.patience);
    else clearTimeout(this.#watchdog);
    if (message.kind === "progress") listener.onProgress(message.progress);
    if (message.kind === "ready") void this.#finishStarting(listener);
    if (message.kind === "installed" && !this.hosting.storesNothing)
      void keepSnapshot(this.hosting);
    if (message.kind === "failed") this.#fail(message.cause);
  }

  #expectWord(within: number): void {
    clearTimeout(this.#watchdog);
    // If it was this thread that was held up, the word is waiting behind the first timer.
    this.#watchdog = setTimeout(() => {
      this.#watchdog = setTimeout(() => this.#fail("Python stopped answering."), GRACE_MS);
    }, within);
  }
}
