import type { FromWorker, Progress, ToWorker } from "./messages";
import type { Reply, Request } from "./protocol";

/** Starting is given up if the worker says nothing for this long. */
const SILENCE_MS = 90_000;

export interface Listener {
  onProgress(progress: Progress): void;
  onReady(): void;
  onFailed(cause: string): void;
}

/** The rules, running in a Worker. After a failure nothing is answered: make a new one. */
export class Rules {
  #worker: Worker | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #waiting = new Map<number, (reply: string) => void>();
  #lastId = 0;

  start(listener: Listener): void {
    const fail = (cause: string) => {
      this.stop();
      listener.onFailed(cause);
    };
    const watch = () => {
      this.#watchdog = setTimeout(() => fail("Loading stalled."), SILENCE_MS);
    };
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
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
    const message: ToWorker = { id: ++this.#lastId, request: JSON.stringify(request) };
    return new Promise((resolve) => {
      this.#waiting.set(message.id, (reply) => resolve(JSON.parse(reply)));
      this.#worker?.postMessage(message);
    });
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
  }
}
