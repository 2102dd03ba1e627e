import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type OddsRequest,
  type OddsResult,
  runOddsJob,
  type Slicer,
} from "../../runtime/oddsRequests";
import type { Problem } from "../../runtime/protocol";
import { ProblemText } from "../forms/useAttempt";

interface State<T> {
  /** While work is under way, this is a simulation's figure so far. */
  found?: T | undefined;
  problem?: Problem;
  /** Set while work is under way. */
  progress?: number;
  isCancelled?: boolean;
}

export type OddsJob<T> = State<T> & { cancel(): void; restart(): void };

/** Works out `request`, and again whenever it or `stage` changes. Null asks nothing. */
export function useOdds<S extends OddsRequest>(
  slice: Slicer,
  request: S | null,
  stage?: unknown,
): OddsJob<OddsResult<S>> {
  const asked = JSON.stringify(request);
  const [state, setState] = useState<State<OddsResult<S>> & { asked?: string; stage?: unknown }>(
    {},
  );
  const [run, setRun] = useState(0);
  const running = useRef<AbortController>(null);

  useLayoutEffect(() => {
    if (!request) return;
    const stopping = new AbortController();
    running.current = stopping;
    let found: OddsResult<S> | undefined;
    const watched: Slicer = async (part) => {
      const outcome = await slice(part);
      found = (outcome.result?.so_far as OddsResult<S> | undefined) ?? found;
      return outcome;
    };
    const report = (progress: number) => setState({ asked, stage, progress, found });
    report(0);
    runOddsJob(watched, request, stopping.signal, report).then((outcome) => {
      if (!outcome) return;
      setState(
        outcome.error
          ? { asked, stage, problem: outcome.error }
          : { asked, stage, found: outcome.result },
      );
    });
    return () => stopping.abort();
  }, [asked, stage, run]);

  return {
    ...(state.asked === asked && state.stage === stage ? state : {}),
    restart: () => setRun(run + 1),
    cancel() {
      running.current?.abort();
      setState(({ found }) => ({ asked, stage, found, isCancelled: true }));
    },
  };
}

/** Buttons go without odds in silence, unless a house rule is to blame. */
export const faultOf = ({ problem }: OddsJob<unknown>): Problem | null =>
  problem?.fault ? { ...problem, label: "No odds, because of a house rule" } : null;

/** Progress and the way to cancel. One button does both jobs, so that it keeps the focus. */
export function OddsProgress({ job }: { job: OddsJob<unknown> }) {
  const { found, progress, problem, isCancelled, cancel, restart } = job;
  const [stop, stopped] = found ? ["Stop", "Stopped early."] : ["Cancel", "Cancelled."];
  if (progress === undefined && !isCancelled) return <ProblemText problem={problem ?? null} />;
  return (
    <div class="odds-progress">
      {isCancelled ? (
        <small role="status">{stopped}</small>
      ) : (
        <progress value={progress} aria-label={found ? "Sharpening it" : "Working it out"} />
      )}
      <button type="button" class="chip" onClick={isCancelled ? restart : cancel}>
        {isCancelled ? "Start again" : stop}
      </button>
    </div>
  );
}

export function Notes({ notes }: { notes: string[] | undefined }) {
  const text = notes?.join(" ").trim();
  return text ? <small>{text}</small> : null;
}
