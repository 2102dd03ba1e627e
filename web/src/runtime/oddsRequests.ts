// Questions about odds. Python works on each a slice at a time, so that play is never held up.
import { failure, type Outcome, type SideId, type Values } from "./protocol";

interface Range {
  low: string;
  high: string;
  text: string;
}

export interface OptionOdds {
  id: string;
  target: string | null;
  chance: Range;
  damage: (Range & { brief: string }) | null;
  table?: {
    reply: string;
    chance: string;
    chance_text: string;
    damage: string;
    damage_text: string;
  }[];
}

export interface Advice {
  text: string;
  best: string;
  actions: {
    id: string;
    target: string | null;
    label: string;
    share: number;
    chance_text: string;
  }[];
  notes: string[];
}

interface Bet {
  name: string;
  chance: number;
  text: string;
  odds: string;
}

export interface Chart {
  id: string;
  title: string;
  series: { label: string; values: (number | null)[]; texts: string[] }[];
}

export interface LabResult {
  title: string;
  axis: { label: string; ticks: string[] };
  charts: Chart[];
  comparison: {
    label: string;
    chance_text: string;
    chance_means: string;
    rounds_text: string;
    rounds_means: string;
  }[];
  csv: string;
}

export type OddsRequest =
  | { op: "odds"; question: string; values: Values; full?: boolean }
  | { op: "odds-advice" | "odds-play"; side: SideId; goal: Values }
  | { op: "odds-betting" | "odds-attempt" | "odds-tournament" | "odds-comparison" }
  | { op: "odds-lab"; values: Values };

interface Results {
  odds: { options: OptionOdds[]; notes: string[] };
  "odds-advice": Advice;
  "odds-play": {
    answers: { question: string; option: string; target: string | null; values: Values }[];
  };
  "odds-betting": { sides: (Bet & { side: SideId })[]; notes: string[] };
  "odds-attempt": { chance: number | null; text: string };
  "odds-tournament": { rows: Bet[]; notes: string[] };
  "odds-lab": LabResult;
  "odds-comparison": {
    title: string;
    text: string;
    tables: { title: string; text: string; headings: string[]; rows: string[][] }[];
  };
}

export type OddsResult<S extends OddsRequest> = Results[S["op"]];

export type SliceRequest = (OddsRequest | { op: "odds-continue" | "odds-cancel" }) & {
  job: string;
};

export interface Slice {
  progress: number;
  result: unknown;
}

/** Asks Python for one slice, about whichever bout or tournament it stands for. */
export type Slicer = (request: SliceRequest) => Promise<Outcome<Slice>>;

export const startsJob = ({ op }: SliceRequest): boolean =>
  !["odds-continue", "odds-cancel"].includes(op);

/** Resolves to undefined if it is cancelled. */
export async function runOddsJob<S extends OddsRequest>(
  slice: Slicer,
  request: S,
  signal: AbortSignal,
  onProgress: (fraction: number) => void = () => {},
): Promise<Outcome<OddsResult<S>> | undefined> {
  const job = crypto.getRandomValues(new Uint32Array(2)).join("-");
  let outcome = await slice({ ...request, job });
  let mayRestart = true;
  while (!signal.aborted) {
    const { result, error } = outcome;
    if (error && error.field !== "job") return { error };
    if (error && !mayRestart) return failure("Python stopped twice while working this out");
    if (error) mayRestart = false;
    if (result?.result) return { result: result.result as OddsResult<S> };
    onProgress(result?.progress ?? 0);
    // A worker that was restarted has forgotten the job.
    outcome = await slice(error ? { ...request, job } : { op: "odds-continue", job });
  }
  if (outcome.result && !outcome.result.result) void slice({ op: "odds-cancel", job });
  return undefined;
}
