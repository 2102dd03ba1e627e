// What passes between the page and its worker.
import type { Snapshot } from "./snapshot";

export interface Progress {
  stage: "download" | "python" | "rules";
  /** Of the download, from 0 to 1. */
  fraction: number;
}

/** `urls` are those of the runtime's files, by name. The `extras` are not needed to start. */
export interface Addresses {
  build: string;
  urls: Record<string, string>;
  extras: Record<string, string>;
}

export interface RunningRule {
  file: string;
  hash: string;
}

export type ToWorker =
  | ({ kind: "start" } & Addresses)
  /** A start from a snapshot, whose `memory` is sent next. */
  | ({ kind: "restore"; about: Omit<Snapshot, "memory"> } & Addresses)
  | { kind: "memory"; memory: ArrayBuffer }
  /** This is for a worker of its own, which does nothing else. */
  | ({ kind: "make-snapshot" } & Addresses)
  /** The requests are made in order, with nothing between them, until one is refused. */
  | { kind: "ask"; id: number; requests: string[] };

export type FromWorker =
  | { kind: "progress"; progress: Progress }
  | { kind: "ready" }
  /** An ordinary start has installed every part of the rules. */
  | { kind: "installed" }
  | { kind: "snapshot"; snapshot: Snapshot }
  | { kind: "failed"; cause: string }
  /**
   * Sent on taking up a request, and then twice a second for as long as it is busy. It is also
   * sent before a house rule's code runs, with the `rule` to blame if no more is heard.
   */
  | { kind: "heard"; rule?: RunningRule | undefined }
  | { kind: "replies"; id: number; replies: string[] };

/** A failure whose message is fit to show. */
export class LoadError extends Error {}
