// What passes between tabs, and between the authority and Python. All of it is private.

import type { SliceRequest } from "../../runtime/oddsRequests";
import type { Describe, Line, Move, Outcome, Values, View } from "../../runtime/protocol";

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

export type BoutMove = Move | { op: "resolve" | "finish" };

export type Command =
  | Launch
  | { op: "move"; bout: string; move: BoutMove; follows?: boolean }
  | { op: "odds"; bout: string; request: SliceRequest }
  | Describe
  | { op: "defaults" };

export interface Launched {
  bout: string | null;
  /** If there are any, one must be named. */
  weapons: { id: string; name: string }[];
}

/** A bout as one user may see it. */
export interface Shown {
  title: string;
  view: View;
  tokens: string[];
  /** Fighter ids by token: a player's own, or for a referee those that no player owns. */
  own: Record<string, string>;
  notes: string[];
  can_resolve: boolean;
}

export type ToAuthority =
  { kind: "hello" | "ping" | "bye" } | { kind: "command"; id: string; command: Command };

export type FromAuthority =
  | { kind: "pong" | "bye" }
  | { kind: "reply"; id: string; outcome: Outcome<unknown> }
  | { kind: "bouts"; names: string[]; changed: Record<string, Shown> };

export type Message = ToAuthority | FromAuthority;

/** One browser tab. Its key is made when it loads. */
export interface Tab {
  user: string;
  key: string;
}

export interface Paths {
  /** The game system's own world settings. */
  settings: string[];
  /** What follows the amount in the system's `applyDamage`, if it has one. */
  damage: number[] | null;
  live: string[];
  watched: string[];
  equipped: string | null;
  set_conditions: string[];
}

export const NO_PATHS: Paths = {
  live: [],
  watched: [],
  settings: [],
  damage: null,
  equipped: null,
  set_conditions: [],
};

/** Actor UUIDs, by token UUID. */
export type Links = Record<string, string>;

export interface Card {
  bout: string;
  step: string;
  title: string;
  activity: string;
  round: number;
  lines: Line[];
  ending: string | null;
}

export type TokenWrite = { token: string } & (
  | { kind: "values"; values: Values; damage?: number[] }
  | { kind: "mark"; mark: string; on: boolean }
  | { kind: "item"; item: string; values: Values }
  | { kind: "move"; x: number; y: number }
  | { kind: "edits"; changes: Values }
);

export type Write =
  | TokenWrite
  | { kind: "card"; card: Card; is_new: boolean; is_latest: boolean }
  | { kind: "no-card"; bout: string; step: string };

export interface Reconciled {
  writes: Write[];
  is_settled: boolean;
  records: Record<string, { record: string; secret: string | null } | null>;
  links: Links;
  editions: Record<string, number>;
}

export interface Turn {
  order: string[];
  token: string;
  round: number;
  is_next: boolean;
}
