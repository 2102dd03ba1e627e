// What passes between tabs. All of it is private.
import type { SliceRequest, Slicer } from "../runtime/oddsRequests";
import type {
  Described,
  Done,
  OrderOp,
  Outcome,
  QueryOp,
  Replies,
  Request,
  Requests,
  Ruleset,
  UnplayableRecord,
  WorldRules,
} from "../runtime/protocol";
import { type Host, parsed } from "./host";

export type Order = Requests[OrderOp];
export type Summary = Replies["world-view"];

export type Command =
  | { op: "order"; request: Order }
  | { op: "query"; request: Requests[QueryOp] }
  | { op: "odds"; fight: string; request: SliceRequest }
  | Request<"describe" | "table-rules" | "page-read">
  | { op: "waiting"; change?: { record: string; act: "adopt" | "delete" } | undefined }
  | { op: "defaults" };

/** What the authority answers to each command. */
export interface CommandResults {
  order: Done;
  query: unknown;
  odds: NonNullable<Awaited<ReturnType<Slicer>>["result"]>;
  describe: Described;
  "table-rules": Replies["table-rules"];
  "page-read": Replies["page-read"];
  waiting: UnplayableRecord[];
  defaults: WorldRules;
}

/** Returns a mark that differs whenever the house rules' rulesets do. */
export const markOf = (house: Ruleset[]): string =>
  house.map((each) => each.house_rule?.hash).join();

/** By fight, a mark that differs whenever a seat's summary of it may. */
export type Stamps = Record<string, string>;

export type Message =
  | { kind: "hello"; has: Stamps; house?: string }
  /** The forms and texts of the house rules' rulesets. No message holds their code. */
  | { kind: "house"; rulesets: Ruleset[] }
  | { kind: "ping" | "pong" | "bye" }
  /** Between referees' tabs, where a host encrypts its store. A null asks for the key. */
  | { kind: "store-key"; key: string | null }
  | { kind: "command"; id: string; command: Command }
  | { kind: "reply"; id: string; outcome: Outcome<unknown> }
  | { kind: "fights"; stamps: Stamps; changed: Record<string, Summary> };

/** One browser tab. Its key is made when it loads. */
export interface Tab {
  user: string;
  key: string;
}

export const AUTHORITY = "authority";

/** Returns the tab that the store names as the authority, if it is a referee's. */
export function authorityOf({ store, identity }: Host): Tab | undefined {
  const { user, key } = parsed(store.read(AUTHORITY));
  const isSound = typeof user === "string" && typeof key === "string" && /^[\da-f]{64}$/.test(key);
  return isSound && identity.isReferee(user) ? { user, key } : undefined;
}
