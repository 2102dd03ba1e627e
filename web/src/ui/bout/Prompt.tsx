import type { ComponentChildren } from "preact";
import { fighterIn, useBout } from "../context";
import { DicePanel } from "../dice/DicePanel";
import { Heading, KeptForReplay, Secrecy, useAsking } from "../fight/asking";
import { listed } from "../format";
import { AttemptOdds } from "../odds/AttemptOdds";
import { Played, useAutoplay } from "../odds/autoplay";
import { Shortcuts } from "../referee/Shortcuts";
import { ChoicePanel } from "./ChoicePanel";

/** The one open question, or the ending. */
export function Prompt({ children }: { children: ComponentChildren }) {
  const { view, send } = useBout();
  const { questions, ...played } = useAutoplay();
  const { question, dice, side, prompt, chooseFor } = useAsking(questions);
  const asked = question?.id;

  return (
    <section
      class={`prompt panel ${side ? `side-${side}` : ""}`}
      aria-label="The open question"
      data-question={asked}
    >
      <header>
        <p class="eyebrow">{view.ending ? "The end" : `Round ${view.round}`}</p>
        <Heading key={`${asked} ${question?.kind}`} text={prompt ?? view.ending?.text} />
      </header>
      <Secrecy questions={view.questions} sealed={view.sealed} />
      <KeptForReplay />
      {chooseFor}
      {question?.kind === "waiting" && <Waiting />}
      {question?.kind === "choice" && <ChoicePanel key={asked} question={question} />}
      {question?.kind === "dice" && (
        <DicePanel questions={dice} onRoll={() => send({ op: "roll" })}>
          <AttemptOdds />
        </DicePanel>
      )}
      <Shortcuts shortcuts={view.shortcuts} isProminent={Boolean(view.ending)} />
      <Played {...played} />
      {children}
    </section>
  );
}

function Waiting() {
  const { view } = useBout();
  const names = view.questions.map(
    ({ fighter }) => fighterIn(view, fighter)?.name ?? "the referee",
  );
  return <p class="notice">Waiting for {listed([...new Set(names)])}.</p>;
}
