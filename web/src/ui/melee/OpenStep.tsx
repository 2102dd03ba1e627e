import type { ChoiceQuestion, Question, StepView } from "../../runtime/protocol";
import { DicePanel } from "../dice/DicePanel";
import { Heading, Routine, Secrecy, useAsking } from "../fight/asking";
import { Options } from "../fight/Options";
import { useChoosing } from "../fight/useChoosing";
import { useMelee } from "./context";
import { MoveButton } from "./MoveButton";
import { questionsOf } from "./Pending";

/** The question of the step that the panel is about. */
export function OpenStep({ step }: { step: StepView }) {
  const { view, send, attention } = useMelee();
  const questions = questionsOf(view, step);
  const { question, dice, side, prompt, chooseFor } = useAsking(questions);
  const asked = question?.id;
  return (
    <section
      class={`asking ${side ? `side-${side}` : ""}`}
      aria-label="The open question"
      data-question={asked}
    >
      <header>
        <Heading key={asked} text={prompt} />
        {view.referee && (
          <MoveButton class="link" move={{ op: "call-off", step: step.id }}>
            Call off
          </MoveButton>
        )}
        <button type="button" class="link" onClick={() => attention.show()}>
          Later
        </button>
      </header>
      <Secrecy sealed={step.sealed} />
      {chooseFor}
      {question?.kind === "choice" && <Choice key={asked} question={question} asked={questions} />}
      {question?.kind === "dice" && (
        <DicePanel questions={dice} onRoll={() => send({ op: "roll", step: step.id })}>
          <Routine answers={step.routine} onChange={() => send({ op: "reopen", step: step.id })} />
        </DicePanel>
      )}
    </section>
  );
}

function Choice({ question, asked }: { question: ChoiceQuestion; asked: Question[] }) {
  const { choose, forAll } = useChoosing(question, asked);
  return (
    <Options
      menu={question}
      oddsRequest={{ op: "odds-melee", question: question.id }}
      onChoose={choose}
      above={forAll}
    />
  );
}
