// What passes between the page and its worker.

export interface Progress {
  stage: "download" | "python" | "rules";
  /** Of the download, from 0 to 1. */
  fraction: number;
}

export interface ToWorker {
  id: number;
  request: string;
}

export type FromWorker =
  | { kind: "progress"; progress: Progress }
  | { kind: "ready" }
  | { kind: "failed"; cause: string }
  | { kind: "reply"; id: number; reply: string };

/** A failure whose message is fit to show. */
export class LoadError extends Error {}
