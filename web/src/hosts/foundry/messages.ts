// What passes between tabs. All of it is private.

import type { SliceRequest, Slicer } from "../../runtime/oddsRequests";
import type {
  Described,
  Launched,
  Move,
  MoveOp,
  Outcome,
  Paths,
  Request,
  Requests,
  WorldMoveOp,
  WorldRules,
  WorldView,
  Write,
} from "../../runtime/protocol";

export const ACTIVITIES = ["grapple", "disarm", "arm-wrestle", "join"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export interface Launch {
  op: "launch";
  activity: Activity;
  attackers: string[];
  targets: string[];
  weapon?: string;
  allow?: boolean;
}

export type BoutMove = Move | { op: Exclude<WorldMoveOp, MoveOp> };

export type Command =
  | Launch
  | { op: "move"; bout: string; move: BoutMove; follows?: boolean }
  | { op: "odds"; bout: string; request: SliceRequest }
  | Request<"describe">
  | { op: "defaults" };

/** What the authority answers to each command. */
export interface CommandResults {
  launch: Omit<Launched, "links">;
  move: unknown;
  odds: NonNullable<Awaited<ReturnType<Slicer>>["result"]>;
  describe: Described;
  defaults: WorldRules;
}

export type ToAuthority =
  { kind: "hello" | "ping" | "bye" } | { kind: "command"; id: string; command: Command };

export type FromAuthority =
  | { kind: "pong" | "bye" }
  | { kind: "reply"; id: string; outcome: Outcome<unknown> }
  | { kind: "bouts"; names: string[]; changed: Record<string, WorldView> };

export type Message = ToAuthority | FromAuthority;

/** One browser tab. Its key is made when it loads. */
export interface Tab {
  user: string;
  key: string;
}

export const NO_PATHS: Paths = {
  live: [],
  watched: [],
  settings: [],
  health: [],
  equipped: null,
  switches: {},
  checks: [],
};

/** Actor UUIDs, by token UUID. */
export type Links = Record<string, string>;

export type TokenWrite = Extract<Write, { token: string }>;

export type Turn = Omit<Requests["world-turn"], "op">;
