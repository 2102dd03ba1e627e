// The protocol's types. Those in generated.ts come from Python; these are derived from them.
import type {
  Described,
  MeleeView,
  MoveOp,
  Problem,
  Reconciled,
  Replies,
  Requests,
  Side,
  TournamentView,
  View,
} from "./generated";

export type * from "./generated";

export type Op = keyof Requests;

/** A request. Spelling out `op` lets a call infer `O` from it, and so check the other fields. */
export type Request<O extends Op = Op> = Requests[O] & { op: O };

export type Outcome<T> = { result: T; error?: undefined } | { result?: undefined; error: Problem };

export type Reply<O extends Op> = Outcome<Replies[O]>;

/** The result of each of these requests. */
export type Results<R extends Request[]> = { [Index in keyof R]: Replies[R[Index]["op"]] };

/** Any of these ops' requests, without the fields that whoever passes it on will add. */
export type Without<O extends Op, Added extends string> = {
  [Each in O]: Omit<Requests[Each], Added>;
}[O];

/** The ops whose reply is a `T`. */
export type ReplyingWith<T> = { [O in Op]: Replies[O] extends T ? O : never }[Op];

export type Move = Without<MoveOp, "bout" | "seat" | "rounds">;
export type Opening = Without<"start" | "restore", "bout" | "rounds">;

export type MeleeViewOp = ReplyingWith<MeleeView>;

/** A melee's request without the `melee-` of its op, so that a bout's moves fit as they are. */
type Unprefixed<O extends MeleeViewOp> = O extends `melee-${infer Short}`
  ? Omit<Requests[O], "op" | "melee" | "seat" | "latest"> & { op: Short }
  : never;

export type MeleeOpening = Unprefixed<"melee-start" | "melee-restore">;
export type MeleeMove = Exclude<Unprefixed<MeleeViewOp>, MeleeOpening>;

/** The moves that a bout and a melee both take. Their `reopen` and `amend` differ. */
export type FightMove = Extract<Move, { op: Exclude<MeleeMove["op"], "reopen" | "amend"> }>;
export type FightView = View | MeleeView;

export type TournamentMove = Without<ReplyingWith<TournamentView>, "tournament">;

export type Values = Record<string, unknown>;
export type Entrant = Requests["tournament-start"]["entrants"][number];
export type Write = Reconciled["writes"][number];
export type SideId = Side["id"];
export type Question = View["questions"][number];

/** Makes the reply for a problem that Python never saw. */
export const failure = (
  problem: string,
  label = "Tussle",
): Outcome<never> & { error: Problem } => ({
  error: { field: "", label, problem, refused: false, story: null },
});

/** What the forms need of Python, wherever it runs. */
export type Describer = (request: Request<"describe">) => Promise<Outcome<Described>>;
