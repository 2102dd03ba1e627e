import type { Move } from "../../runtime/protocol";
import { useBout } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Credits } from "../Rules";
import { RefereeBar } from "../referee/RefereeBar";
import { Arena } from "./Arena";
import { Latest } from "./Latest";
import { Prompt } from "./Prompt";
import { Story } from "./Story";

export function BoutScreen({ isStored, onNew }: { isStored: boolean; onNew: () => void }) {
  const { view, send } = useBout();
  const { problem, attempt } = useAttempt();

  const button = (label: string, isEnabled: boolean | undefined, move: Move) => (
    <button
      type="button"
      class="quiet"
      disabled={!isEnabled}
      onClick={() => attempt(() => send(move))}
    >
      {label}
    </button>
  );
  return (
    <>
      <header class="bar">
        <h1 class="wordmark">Tussle</h1>
        {button("Undo", view.referee?.can_undo, { op: "undo" })}
        {button("Redo", view.referee?.can_redo, { op: "redo" })}
        <button type="button" class="quiet" onClick={onNew}>
          New bout
        </button>
      </header>
      <main class="bout">
        <div class="stack">
          <ProblemText problem={problem} />
          {!isStored && (
            <p class="problem" role="alert">
              This browser's storage is full or blocked, so a reload would lose the latest steps.
            </p>
          )}
          <Arena />
          <Latest />
          <Prompt onNew={onNew} />
          <RefereeBar />
        </div>
        <Story />
      </main>
      <Credits />
    </>
  );
}
