import type { ComponentChildren } from "preact";
import type { Move } from "../../runtime/protocol";
import { useBout } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Credits } from "../Rules";
import { RefereeBar } from "../referee/RefereeBar";
import { StorageWarning } from "../StorageWarning";
import { Arena } from "./Arena";
import { Latest } from "./Latest";
import { Prompt } from "./Prompt";
import { Story } from "./Story";

interface Props {
  isStored: boolean;
  leave: { label: string; onClick: () => void };
  /** Offered once the bout is over. */
  children: ComponentChildren;
}

export function BoutScreen({ isStored, leave, children }: Props) {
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
        <button type="button" class="quiet" onClick={leave.onClick}>
          {leave.label}
        </button>
      </header>
      <main class="bout">
        <div class="stack">
          <ProblemText problem={problem} />
          {!isStored && <StorageWarning />}
          <Arena />
          <Latest />
          <Prompt>{children}</Prompt>
          <RefereeBar />
        </div>
        <Story />
      </main>
      <Credits />
    </>
  );
}
