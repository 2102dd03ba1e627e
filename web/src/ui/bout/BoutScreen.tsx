import type { ComponentChildren } from "preact";
import type { Move } from "../../runtime/protocol";
import { useBout, useGame } from "../context";
import { Story } from "../fight/Story";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Betting } from "../odds/Betting";
import { PlansProvider, useNewPlans } from "../odds/plans";
import { Credits } from "../Rules";
import { RefereeBar } from "../referee/RefereeBar";
import { Arena } from "./Arena";
import { Latest } from "./Latest";
import { Prompt } from "./Prompt";

interface Props {
  notices: ComponentChildren;
  leave?: { label: string; onClick: () => void };
  /** The host's own buttons, under the open question. */
  actions: ComponentChildren;
  /** The host's own buttons, after the referee's. */
  tools?: ComponentChildren;
}

export function BoutScreen({ notices, leave, actions, tools }: Props) {
  const { ruleset } = useGame();
  const plans = useNewPlans();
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
      {(view.referee || leave) && (
        <header class="bar">
          <h1 class="wordmark">Tussle</h1>
          {view.referee && button("Undo", view.referee.can_undo, { op: "undo" })}
          {view.referee && button("Redo", view.referee.can_redo, { op: "redo" })}
          {leave && (
            <button type="button" class="quiet" onClick={leave.onClick}>
              {leave.label}
            </button>
          )}
        </header>
      )}
      <main class="bout">
        <div class="stack">
          <ProblemText problem={problem} />
          {notices}
          <Arena />
          <Latest />
          <PlansProvider value={plans}>
            <Prompt>{actions}</Prompt>
          </PlansProvider>
          {ruleset.tournament_form && !view.ending && <Betting />}
          <RefereeBar>{tools}</RefereeBar>
        </div>
        <Story />
      </main>
      <Credits />
    </>
  );
}
