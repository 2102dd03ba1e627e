// Questions about odds. Python works on each a slice at a time, so that play is never held up.
import {
  failure,
  type Op,
  type Outcome,
  type Replies,
  type Request,
  type Without,
} from "./protocol";
import type { Python } from "./python";

type JobOp = "odds-continue" | "odds-cancel";
type OddsOp = Exclude<Extract<Op, `odds${string}`>, JobOp>;

export type OddsRequest = Without<OddsOp, "bout" | "melee" | "seat" | "tournament" | "job">;

export type OddsResult<S extends OddsRequest> = NonNullable<Replies[S["op"]]["result"]>;

export type SliceRequest = (OddsRequest | { op: JobOp }) & { job: string };

/** Asks Python for one slice, about whichever bout or tournament it stands for. */
export type Slicer = (request: SliceRequest) => Promise<Outcome<Partial<Replies["odds-continue"]>>>;

/** Returns a slicer for a bout, a melee or a tournament, or for the lab, which is about none. */
export function slicerFor(
  python: Python,
  about?: { bout: string } | { melee: string } | { tournament: string },
): Slicer {
  return (request) => {
    const startsJob = request.op !== "odds-continue" && request.op !== "odds-cancel";
    // Python refuses an op that is not about this kind of thing.
    return python.post({ ...request, ...(startsJob && about) } as Request<OddsOp | JobOp>);
  };
}

/** Runs a job a slice at a time. Resolves to undefined if it is cancelled. */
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
