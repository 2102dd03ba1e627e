import { useRef, useState } from "preact/hooks";
import type { Problem } from "../../runtime/protocol";

/** Runs one request at a time, so that a double tap is one tap, and keeps its problem. */
export function useAttempt() {
  const [problem, setProblem] = useState<Problem | null>(null);
  const isBusy = useRef(false);

  async function attempt(request: () => Promise<Problem | null>, onDone?: () => void) {
    if (isBusy.current) return;
    isBusy.current = true;
    const found = await request();
    isBusy.current = false;
    setProblem(found);
    if (!found) onDone?.();
  }

  return { problem, attempt, forget: () => setProblem(null) };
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
