import type { ComponentChildren } from "preact";
import type { Move } from "../../runtime/protocol";
import { useBout } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Credits } from "../Rules";
import { RefereeBar } from "../referee/RefereeBar";
import { Arena } from "./Arena";
import { Latest } from "./Latest";
import { Prompt } from "./Prompt";
import { Story } from "./Story";

interface Props {
  notices: ComponentChildren;
  leave?: { label: string; onClick: () => void };
  /** The host's own buttons, under the open question. */
  actions: ComponentChildren;
}

export function BoutScreen({ notices, leave, actions }: Props) {
  const { view, send } = useBout();
  const { problem, attempt } = useAttempt();

  const button = (label: string, isEnabled: boolean, move: Move) => (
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
      {(view.referee || leave) && <header class="bar">
        <h1 class="wordmark">Tussle</h1>
        {view.referee && button("Undo", view.referee.can_undo, { op: "undo" })}
        {view.referee && button("Redo", view.referee.can_redo, { op: "redo" })}
        {leave && (
          <button type="button" class="quiet" onClick={leave.onClick}>
            {leave.label}
          </button>
        )}
      </header>}
      <main class="bout">
        <div class="stack">
          <ProblemText problem={problem} />
          {notices}
          <Arena />
          <Latest />
          <Prompt>{actions}</Prompt>
          <RefereeBar />
        </div>
        <Story />
      </main>
      <Credits />
    </>
  );
}
