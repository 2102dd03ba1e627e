import type { ComponentChildren } from "preact";
import { useBout, useGame } from "../context";
import { TopBar } from "../fight/TopBar";
import { Betting } from "../odds/Betting";
import { PlansProvider, useNewPlans } from "../odds/plans";
import { Credits } from "../Rules";
import { RefereeBar } from "../referee/RefereeBar";
import { Arena } from "./Arena";
import { BoutStory } from "./BoutStory";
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
  const { view } = useBout();
  return (
    <>
      {(view.referee || leave) && (
        <TopBar>
          {leave && (
            <button type="button" class="quiet" onClick={leave.onClick}>
              {leave.label}
            </button>
          )}
        </TopBar>
      )}
      <main class="bout">
        <div class="stack">
          {notices}
          <Arena />
          <Latest />
          <PlansProvider value={plans}>
            <Prompt>{actions}</Prompt>
          </PlansProvider>
          {ruleset.tournament_form && !view.ending && <Betting />}
          <RefereeBar>{tools}</RefereeBar>
        </div>
        <BoutStory />
      </main>
      <Credits />
    </>
  );
}
