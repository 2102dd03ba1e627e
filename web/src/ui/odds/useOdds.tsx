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
  found?: T;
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
    const report = (progress: number) => setState({ asked, stage, progress });
    report(0);
    runOddsJob(slice, request, stopping.signal, report).then((outcome) => {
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
      setState({ asked, stage, isCancelled: true });
    },
  };
}

/** Progress and the way to cancel. One button does both jobs, so that it keeps the focus. */
export function OddsProgress({ job }: { job: OddsJob<unknown> }) {
  const { progress, problem, isCancelled, cancel, restart } = job;
  if (progress === undefined && !isCancelled) return <ProblemText problem={problem ?? null} />;
  return (
    <div class="odds-progress">
      {isCancelled ? (
        <small role="status">Cancelled.</small>
      ) : (
        <progress value={progress} aria-label="Working it out" />
      )}
      <button type="button" class="chip" onClick={isCancelled ? restart : cancel}>
        {isCancelled ? "Start again" : "Cancel"}
      </button>
    </div>
  );
}

export function Notes({ notes }: { notes: string[] | undefined }) {
  const text = notes?.join(" ").trim();
  return text ? <small>{text}</small> : null;
}
