import type { FromWorker, Progress, ToWorker } from "./messages";
import type { Outcome, Reply, Request } from "./protocol";

/** Starting is given up if the worker says nothing for this long. */
const SILENCE_MS = 90_000;

export interface Listener {
  onProgress(progress: Progress): void;
  onReady(): void;
  onFailed(cause: string): void;
}

export type Asker = Pick<Rules, "ask">;

/** The rules, running in a Worker. After a failure nothing is answered: make a new one. */
export class Rules {
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #waiting = new Map<number, (reply: string) => void>();
  #lastId = 0;

  /** `isForeign` says that our files may come from another origin, or be redirected to one. */
  constructor(private readonly hosting = { isForeign: false }) {}

  start(listener: Listener): void {
    const fail = (cause: string) => {
      this.stop();
      listener.onFailed(cause);
    };
    const watch = () => {
      this.#watchdog = setTimeout(() => fail("Loading stalled."), SILENCE_MS);
    };
    try {
      this.#worker = new Worker(this.#script(), { type: "module" });
    } catch {
      fail("The browser would not start a worker. Serve this page over HTTP: tussle serve.");
      return;
    }
    watch();
    this.#worker.onerror = () => fail("The file worker.js could not be run.");
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      clearTimeout(this.#watchdog);
      if (data.kind === "progress") {
        watch();
        listener.onProgress(data.progress);
      } else if (data.kind === "ready") {
        listener.onReady();
      } else if (data.kind === "failed") {
        fail(data.cause);
      } else {
        this.#waiting.get(data.id)?.(data.reply);
        this.#waiting.delete(data.id);
      }
    };
  }

  ask<R extends Request>(request: R): Promise<Reply<R>> {
    return this.post(request);
  }

  /** For a host's private requests. */
  post<T>(request: object): Promise<Outcome<T>> {
    const message: ToWorker = { id: ++this.#lastId, request: JSON.stringify(request) };
    return new Promise((resolve) => {
      this.#waiting.set(message.id, (reply) => resolve(JSON.parse(reply)));
      this.#worker?.postMessage(message);
    });
  }

  #script(): URL | string {
    const url = new URL("worker.js", import.meta.url);
    if (!this.hosting.isForeign) return url;
    // A worker must start from this origin, but may then import from any.
    const source = `import ${JSON.stringify(url.href)};`;
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
  }
}
