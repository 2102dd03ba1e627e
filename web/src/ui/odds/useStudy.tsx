import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../runtime/protocol";
import { type Finding, type Slicer, type Study, work } from "../../runtime/studies";
import { ProblemText } from "../forms/useAttempt";

interface State<T> {
  found?: T;
  problem?: Problem;
  /** Set while work is under way. */
  progress?: number;
  isCancelled?: boolean;
}

export type Studying<T> = State<T> & { cancel(): void; restart(): void };

/** Works out `study`, and again whenever it or `stage` changes. Null asks nothing. */
export function useStudy<S extends Study>(
  slice: Slicer,
  study: S | null,
  stage?: unknown,
): Studying<Finding<S>> {
  const asked = JSON.stringify(study);
  const [state, setState] = useState<State<Finding<S>> & { asked?: string; stage?: unknown }>({});
  const [run, setRun] = useState(0);
  const running = useRef<AbortController>(null);

  useLayoutEffect(() => {
    if (!study) return;
    const stopping = new AbortController();
    running.current = stopping;
    const report = (progress: number) => setState({ asked, stage, progress });
    report(0);
    work(slice, study, stopping.signal, report).then((outcome) => {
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
export function Working({ study }: { study: Studying<unknown> }) {
  const { progress, problem, isCancelled, cancel, restart } = study;
  if (progress === undefined && !isCancelled) return <ProblemText problem={problem ?? null} />;
  return (
    <div class="working-on">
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
