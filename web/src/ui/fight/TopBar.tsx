import type { ComponentChildren } from "preact";
import { useFight } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";

/** Keeps Undo in sight. `children` are the buttons that follow Redo. */
export function TopBar({ children }: { children: ComponentChildren }) {
  const { view, send } = useFight();
  const { problem, attempt } = useAttempt();
  const button = (label: string, isEnabled: boolean, op: "undo" | "redo") => (
    <button
      type="button"
      class="quiet"
      data-repeats
      disabled={!isEnabled}
      onClick={() => attempt(() => send({ op }))}
    >
      {label}
    </button>
  );
  return (
    <header class="bar">
      <h1 class="wordmark">Tussle</h1>
      {view.referee && button("Undo", view.referee.can_undo, "undo")}
      {view.referee && button("Redo", view.referee.can_redo, "redo")}
      {children}
      <ProblemText problem={problem} />
    </header>
  );
}
