import type { ComponentChildren } from "preact";
import type { Question } from "../../runtime/protocol";
import { fighterIn, useBout } from "../context";
import { DicePanel } from "../dice/DicePanel";
import { Heading, KeptForReplay, Routine, Secrecy, useAsking } from "../fight/asking";
import { listed } from "../format";
import { AttemptOdds } from "../odds/AttemptOdds";
import { Owed } from "../odds/Betting";
import { Shortcuts } from "../referee/Shortcuts";
import { ChoicePanel } from "./ChoicePanel";

interface Props {
  questions: Question[];
  children: ComponentChildren;
}

/** The one open question, or the ending. */
export function Prompt({ questions, children }: Props) {
  const { view, send } = useBout();
  const { question, dice, side, prompt, chooseFor } = useAsking(questions);
  const asked = question?.id;
  const shortcuts = <Shortcuts shortcuts={view.shortcuts} isProminent={Boolean(view.ending)} />;

  return (
    <section
      class={`prompt panel ${side ? `side-${side}` : ""}`}
      aria-label="The open question"
      data-question={asked}
    >
      <header>
        <p class="eyebrow">{view.ending ? "The end" : `Round ${view.round}`}</p>
        {view.bets && !view.ending && (
          <button type="button" class="link" onClick={showBets}>
            Side bets
          </button>
        )}
        <Heading
          key={`${asked} ${question?.kind}`}
          text={prompt ?? view.ending?.result ?? view.ending?.text}
          isQuiet={question?.kind === "waiting"}
        />
      </header>
      <Secrecy sealed={view.sealed} />
      <KeptForReplay />
      {chooseFor}
      {question?.kind === "waiting" && <Waiting />}
      {question?.kind === "choice" && <ChoicePanel key={asked} question={question} />}
      {question?.kind === "dice" && (
        <DicePanel questions={dice} onRoll={() => send({ op: "roll" })}>
          {shortcuts}
          <Routine answers={view.referee?.routine ?? []} onChange={() => send({ op: "reopen" })} />
          <AttemptOdds />
        </DicePanel>
      )}
      {view.bets && view.ending && <Owed ledger={view.bets} />}
      {question?.kind !== "dice" && shortcuts}
      {children}
    </section>
  );
}

function showBets({ currentTarget }: { currentTarget: Element }): void {
  currentTarget.closest("main")?.querySelector(".betting")?.scrollIntoView({ block: "center" });
}

function Waiting() {
  const { view } = useBout();
  const names = view.questions.map(
    ({ fighter }) => fighterIn(view, fighter)?.name ?? "the referee",
  );
  return <p class="notice">Waiting for {listed([...new Set(names)])}.</p>;
}
