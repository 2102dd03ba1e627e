// The shapes of py_rules' JSON protocol. docs/protocol.md describes them.

export type Values = Record<string, unknown>;

export interface Field {
  name: string;
  label: string;
  control: "text" | "number" | "flag" | "select" | "record" | "rows" | "fighter";
  hint: string;
  default: unknown;
  required: boolean;
  suggestions?: string[];
  low?: number;
  high?: number;
  choices?: { value: string; label: string }[];
  fields?: Field[];
}

export interface Stat {
  field: string;
  value: unknown;
  source: "given" | "derived" | "estimated";
  why: string;
  brief: string;
}

export interface Described {
  name: string;
  hit_points: number | null;
  sheet: Values;
  stats: Stat[];
}

export interface Rule {
  id: string;
  title: string;
  text: string;
  ours: string;
}

export interface FormPart {
  title: string;
  folded: boolean;
  note: string;
  fields: Field[];
}

export interface ReadyMade {
  label: string;
  sheet: Values;
  is_default: boolean;
}

export interface Ruleset {
  id: string;
  title: string;
  activity: string;
  summary: string;
  credit: { author: string; work: string; url: string; notice: string };
  side_names: [string, string];
  most_per_side: number;
  option_form: FormPart[];
  fighter_form: FormPart[];
  tournament_form: { fields: Field[]; fixed_options: string[] } | null;
  goal_form: Field[];
  ready_made: [ReadyMade[], ReadyMade[]];
  reference: { title: string; source: string; rules: Rule[] }[];
}

export interface Catalogue {
  rulesets: Ruleset[];
  lab_form: Field[];
  most_bytes: number;
}

export interface Breakdown {
  label: string;
  dice: string;
  faces: number[];
  question: string;
  terms: { value: number; label: string; rule: string }[];
  total: number | null;
  note: string;
}

export interface Line {
  text: string;
  rule: string;
  workings: Breakdown[];
  by_referee: boolean;
}

export interface Chapter {
  round: number | null;
  title: string;
  lines: Line[];
}

export interface Shortcut {
  label: string;
  ruling: string;
  values: Values;
  pressed: boolean | null;
}

export type SideId = "a" | "b";

export interface Fighter {
  id: string;
  name: string;
  side: SideId;
  active: boolean;
  badges: string[];
  numbers: {
    hit_points: { now: number; full: number } | null;
    stats: Stat[];
    notes: string[];
    sheet: Values;
  } | null;
  shortcuts: Shortcut[];
}

export interface Side {
  id: SideId;
  fighters: Fighter[];
  standing: Breakdown | null;
}

export interface Option {
  id: string;
  target: string | null;
  label: string;
  effect: string;
  rule: string;
  refusal: { reason: string; rule: string } | null;
}

interface Asked {
  id: string;
  /** Null if it is for the referee. */
  fighter: string | null;
  prompt: string;
}

export interface ChoiceQuestion extends Asked {
  kind: "choice";
  options: Option[];
  fields: Field[];
}

export interface DiceQuestion extends Asked {
  kind: "dice";
  count: number;
  sides: number;
  bonus: number | null;
  note: string;
  is_secret: boolean;
  against: Breakdown | null;
}

export type Question = ChoiceQuestion | DiceQuestion | (Asked & { kind: "waiting" });

export interface RulingForm {
  id: string;
  label: string;
  fields: Field[];
}

export interface View {
  ruleset: string;
  options: Values;
  round: number;
  ending: { kind: string; text: string; winner: SideId | null } | null;
  caption: string;
  picture: { kind: string };
  sides: [Side, Side];
  questions: Question[];
  sealed: { fighter: string; chose: string | null }[];
  shortcuts: Shortcut[];
  story: Chapter[];
  earlier_rounds: number;
  referee: {
    rulings: RulingForm[];
    amendment: RulingForm;
    can_undo: boolean;
    can_keep_dice: boolean;
    can_redo: boolean;
    dropped: number;
    kept_rulings: number;
    kept_dice: { dice: string; faces: number[] }[];
  } | null;
}

export interface Problem {
  field: string;
  label: string;
  problem: string;
  refused: boolean;
  story: string[] | null;
}

export type Move =
  | {
      op: "choose";
      questions: string[];
      option: string;
      target: string | null;
      values: Values;
      allow: boolean;
    }
  | { op: "roll"; side?: SideId; dice?: { question: string; faces: string[] }[] }
  | { op: "rule"; ruling: string; values: Values }
  | { op: "amend"; round: number; ruling: string; values: Values }
  | { op: "correct"; question: string; faces: string[] }
  | { op: "undo"; keep_dice?: boolean }
  | { op: "redo" }
  | { op: "discard-dice" };

export type Opening =
  | { op: "start"; ruleset: string; fighters: Record<SideId, Values[]>; options: Values }
  | { op: "restore"; saved: string };

export interface Match {
  id: string;
  places: { name: string | null; note: string; wins: number | null; has_won: boolean }[];
  is_due: boolean;
  is_over: boolean;
  has_result: boolean;
  note: string;
}

export interface Stage {
  title: string;
  rounds: { title: string; matches: Match[] }[];
}

export interface TournamentView {
  ruleset: string;
  title: string;
  outcome: string | null;
  played: number;
  due: number;
  under_way: string[];
  page: number | null;
  pages: number | null;
  stages: Stage[];
  standings: { columns: string[]; rows: { place: number; name: string; figures: number[] }[] };
  by_hand: PlayedBout[];
  note: string;
  can_undo: boolean;
  can_redo: boolean;
}

export interface PlayedBout {
  id: string;
  title: string;
  note: string;
}

export interface Score {
  text: string;
  is_decided: boolean;
}

export interface Entrant {
  sheet: Values;
  team?: string;
}

export type TournamentMove = { page?: number | null } & (
  | {
      op: "tournament-start";
      ruleset: string;
      options: Values;
      settings: Values;
      entrants: Entrant[];
    }
  | { op: "tournament-restore"; saved: string }
  | { op: "tournament-view" | "tournament-undo" | "tournament-redo" }
  | { op: "tournament-resolve"; match?: string; same_undo?: boolean }
  | { op: "tournament-play"; match: string; bout: string }
  | { op: "tournament-record"; bout: string }
  | { op: "tournament-award"; match: string; winner: SideId }
  | { op: "tournament-clear"; match: string }
);

export interface Describe {
  op: "describe";
  ruleset: string;
  options: Values;
  sheet: Values;
  side?: SideId;
}

export type Outcome<T> = { result: T; error?: undefined } | { result?: undefined; error: Problem };

/** A problem that Python never saw. */
export const failure = (
  problem: string,
  label = "Tussle",
): Outcome<never> & { error: Problem } => ({
  error: { field: "", label, problem, refused: false, story: null },
});

/** What the forms need of Python, wherever it runs. */
export type Describer = (request: Describe) => Promise<Outcome<Described>>;
