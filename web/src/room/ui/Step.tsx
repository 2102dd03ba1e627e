import { useState } from "preact/hooks";
import type { ChoiceQuestion, StepRow } from "../../runtime/protocol";
import { Buttons } from "./Buttons";
import { useRoom } from "./context";
import { Dice } from "./Dice";
import { OptionList } from "./OptionList";

interface Props {
  fight: string;
  step: StepRow;
}

/** A maneuver that is under way: what it asks of this user, or whom it waits for. */
export function Step({ fight, step }: Props) {
  const { seat, asksSecrets } = useRoom();
  const { text } = seat.host;
  const isElsewhere = step.is_secret && !asksSecrets;
  const [answersOthers, setAnswersOthers] = useState(false);
  const asked = [...step.questions, ...(answersOthers ? step.others : [])];
  const choice = asked.find((each) => each.kind === "choice");
  const dice = asked.filter((each) => each.kind === "dice");
  const secretly = { label: text("inSecret"), order: { op: "show", fight }, is_for_referee: false };
  return (
    <section class="tussle-stack tussle-step" aria-label={step.title} data-question={asked[0]?.id}>
      <h4>{step.title}</h4>
      {choice && isElsewhere && <Buttons actions={[secretly]} />}
      {choice && step.is_secret && asksSecrets && <small>{text("isSecret")}</small>}
      {choice && !isElsewhere && <Choice key={choice.id} fight={fight} question={choice} />}
      {dice[0] && (
        <Dice key={dice[0].id} fight={fight} step={step} dice={dice} isForAll={answersOthers} />
      )}
      {step.waiting && !answersOthers && (
        <p role="status">
          {step.waiting}{" "}
          {step.others.length > 0 && (
            <button type="button" onClick={() => setAnswersOthers(true)}>
              {text("answerForThem")}
            </button>
          )}
        </p>
      )}
      <Buttons actions={step.actions} />
    </section>
  );
}

function Choice({ fight, question }: { fight: string; question: ChoiceQuestion }) {
  const { run } = useRoom();
  return (
    <>
      <p>{question.prompt}</p>
      <OptionList
        options={question.options.filter((each) => !each.refusal)}
        more={question.options.filter((each) => each.refusal)}
        fields={question.fields}
        fight={fight}
        oddsOf={{ question: question.id }}
        onChoose={async ({ id, target, refusal }, values) => {
          const chosen = { questions: [question.id], option: id, target, values };
          const move = { op: "choose", ...chosen, allow: Boolean(refusal) };
          return (await run({ op: "world-move", fight, move })).error ?? null;
        }}
      />
    </>
  );
}
