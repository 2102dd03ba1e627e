import { assetUrl } from "./assets";
import type { FromWorker, Progress, ToWorker } from "./messages";
import type { Outcome } from "./protocol";

/** A worker that is starting or working is given up if it says nothing for this long. */
const SILENCE_MS = 180_000;
/** An idle one says at once that it has heard. A browser may kill one without telling anyone. */
const UNHEARD_MS = 3000;
const GRACE_MS = 500;

export interface Listener {
  onProgress(progress: Progress): void;
  onReady(): void;
  onFailed(cause: string): void;
}

/** The rules, running in a Worker. After a failure nothing is answered: make a new one. */
export class WorkerClient {
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #waiting = new Map<number, (replies: string[]) => void>();
  #lastId = 0;
  #fail: (cause: string) => void = () => {};

  /** `isForeign` says that our files may be redirected to another origin. */
  constructor(private readonly hosting = { isForeign: false }) {}

  start(listener: Listener): void {
    this.#fail = (cause) => {
      this.stop();
      listener.onFailed(cause);
    };
    try {
      this.#worker = new Worker(this.#script(), { type: "module" });
    } catch {
      this.#fail("The browser would not start a worker. From a disk, open tussle.html instead.");
      return;
    }
    this.#worker.onerror = () => this.#fail("The file worker.js could not be run.");
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#hear(data, listener);
    const urls = Object.keys(RUNTIME_SIZES).map((name) => [name, assetUrl(`runtime/${name}`)]);
    this.#send({ kind: "start", build: BUILD, urls: Object.fromEntries(urls) });
    this.#expectWord(SILENCE_MS);
  }

  async post<T>(request: object): Promise<Outcome<T>> {
    return (await this.postAll([request]))[0] as Outcome<T>;
  }

  /** With nothing between them. The replies stop at the first error. */
  postAll(requests: object[]): Promise<Outcome<unknown>[]> {
    const id = ++this.#lastId;
    if (this.#waiting.size === 0) this.#expectWord(UNHEARD_MS);
    return new Promise((resolve) => {
      this.#waiting.set(id, (replies) => resolve(replies.map((reply) => JSON.parse(reply))));
      this.#send({ kind: "ask", id, requests: requests.map((each) => JSON.stringify(each)) });
    });
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#fail = () => {};
  }

  #send(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  #hear(message: FromWorker, listener: Listener): void {
    clearTimeout(this.#watchdog);
    if (message.kind === "progress" || message.kind === "heard") this.#expectWord(SILENCE_MS);
    if (message.kind === "progress") listener.onProgress(message.progress);
    if (message.kind === "ready") listener.onReady();
    if (message.kind === "failed") this.#fail(message.cause);
    if (message.kind !== "replies") return;
    this.#waiting.get(message.id)?.(message.replies);
    this.#waiting.delete(message.id);
    if (this.#waiting.size > 0) this.#expectWord(UNHEARD_MS);
  }

  #expectWord(within: number): void {
    clearTimeout(this.#watchdog);
    // If it was this thread that was held up, the word is waiting behind the first timer.
    this.#watchdog = setTimeout(() => {
      this.#watchdog = setTimeout(() => this.#fail("Python stopped answering."), GRACE_MS);
    }, within);
  }

  #script(): string {
    const url = assetUrl("worker.js");
    const isOurs = !this.hosting.isForeign && new URL(url).origin === location.origin;
    if (isOurs || url.startsWith("data:")) return url;
    // A worker must start from this origin, but may then import from any.
    const source = `import ${JSON.stringify(url)};`;
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }
}
