import type { ComponentChildren } from "preact";
import { useBout } from "../context";
import { type Leave, TopBar } from "../fight/TopBar";
import { Played, useAutoplay } from "../odds/autoplay";
import { Betting } from "../odds/Betting";
import { PlansProvider, useStoredPlans } from "../odds/plans";
import { Credits } from "../Rules";
import { Arena } from "./Arena";
import { BoutStory } from "./BoutStory";
import { Latest } from "./Latest";
import { Prompt } from "./Prompt";

interface Props {
  /** What the bout's plans are remembered under. Without it they last while it is on screen. */
  name?: string;
  notices: ComponentChildren;
  leave?: Leave;
  /** The host's own buttons, under the open question. */
  actions: ComponentChildren;
  /** The host's own buttons, for the menu. */
  tools?: ComponentChildren;
}

export function BoutScreen({ name, notices, leave, actions, tools }: Props) {
  const { view } = useBout();
  return (
    <PlansProvider value={useStoredPlans(name)}>
      <TopBar leave={leave} tools={tools} />
      <main class="bout">
        <Play notices={notices} actions={actions} />
        <div class="stack">
          {view.bets && !view.ending && <Betting ledger={view.bets} />}
          <BoutStory />
        </div>
      </main>
      <Credits />
    </PlansProvider>
  );
}

/** The fighters, the latest result and the question, which share one screenful. */
function Play({ notices, actions }: Pick<Props, "notices" | "actions">) {
  const { questions, ...played } = useAutoplay();
  return (
    <div class="screenful">
      <Played {...played} />
      {notices}
      <Arena />
      <Latest />
      <Prompt questions={questions}>{actions}</Prompt>
    </div>
  );
}
