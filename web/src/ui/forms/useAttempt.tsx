import { useRef, useState } from "preact/hooks";
import type { Problem } from "../../runtime/protocol";

/** Runs one request at a time, so that a double tap is one tap, and keeps its problem. */
export function useAttempt() {
  const [problem, setProblem] = useState<Problem | null>(null);
  const isBusy = useRef(false);

  /** Makes a request even while another is under way. */
  async function run(request: () => Promise<Problem | null>) {
    const found = await request();
    setProblem(found);
    return found;
  }

  async function attempt(request: () => Promise<Problem | null>, onDone?: () => void) {
    if (isBusy.current) return;
    isBusy.current = true;
    const found = await run(request);
    isBusy.current = false;
    if (!found) onDone?.();
  }

  return { problem, attempt, run, forget: () => setProblem(null) };
}

/** A field that no form shows is labelled only with its name in the protocol. */
const inWords = (label: string) =>
  /^[a-z_]+$/.test(label)
    ? label.replace(/^./, (first) => first.toUpperCase()).replaceAll("_", " ")
    : label;

export function ProblemText({ problem }: { problem: Problem | null }) {
  if (!problem) return null;
  return (
    <p class="problem" role="alert">
      {!problem.refused && <strong>{inWords(problem.label)}: </strong>}
      {problem.problem}.
    </p>
  );
}
