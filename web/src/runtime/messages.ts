// What passes between the page and its worker.

export interface Progress {
  stage: "download" | "python" | "rules";
  /** Of the download, from 0 to 1. */
  fraction: number;
}

export type ToWorker =
  /** `urls` are those of the runtime's files, by name. The `extras` are fetched on first use. */
  | { kind: "start"; build: string; urls: Record<string, string>; extras: Record<string, string> }
  /** The requests are made in order, with nothing between them, until one is refused. */
  | { kind: "ask"; id: number; requests: string[] };

export type FromWorker =
  | { kind: "progress"; progress: Progress }
  | { kind: "ready" }
  | { kind: "failed"; cause: string }
  /** Sent on taking up a request, and then twice a second for as long as it is busy. */
  | { kind: "heard" }
  | { kind: "replies"; id: number; replies: string[] };

/** A failure whose message is fit to show. */
export class LoadError extends Error {}
