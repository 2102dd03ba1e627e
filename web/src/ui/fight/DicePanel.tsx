import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { DiceQuestion, Problem } from "../../runtime/protocol";
import { fighterIn, useFight } from "../context";
import { plain, signed, splitFaces } from "../format";
import { Form } from "../forms/Form";
import { ProblemText, useAttempt } from "../forms/useAttempt";

interface Props {
  questions: DiceQuestion[];
  /** Has Tussle roll them. */
  onRoll: () => Promise<Problem | null>;
  /** Goes under the button. */
  children?: ComponentChildren;
}

export function DicePanel({ questions, onRoll, children }: Props) {
  const { view, send } = useFight();
  const { problem, attempt } = useAttempt();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const id = useId();

  const given = questions
    .map((question) => ({ question: question.id, faces: splitFaces(typed[question.id] ?? "") }))
    .filter(({ faces }) => faces.length > 0);
  const roll = () => (given.length > 0 ? send({ op: "roll", dice: given }) : onRoll());

  return (
    <Form class="stack" onSubmit={() => attempt(roll)}>
      <div class="casts">
        {questions.map((question, index) => {
          const { count, sides, bonus, against } = question;
          return (
            <div
              key={question.id}
              class={`cast side-${fighterIn(view, question.fighter)?.side ?? "referee"}`}
            >
              <label for={`${id}-${index}`}>{question.prompt}</label>
              <p class="formula">
                <input
                  id={`${id}-${index}`}
                  type="text"
                  class={count > 1 ? "several" : ""}
                  inputMode={count > 1 ? "text" : "numeric"}
                  placeholder={`${count > 1 ? count : ""}d${sides}`}
                  aria-invalid={problem?.label.startsWith(question.prompt) ?? false}
                  value={typed[question.id] ?? ""}
                  onInput={(event) =>
                    setTyped({ ...typed, [question.id]: event.currentTarget.value })
                  }
                />
                {bonus ? <b>{signed(bonus)}</b> : null}
              </p>
              {count > 1 && <small>Each die, with spaces between</small>}
              {against?.total != null && (
                <small>
                  {against.label} <b>{plain(against.total)}</b>
                </small>
              )}
            </div>
          );
        })}
      </div>
      {questions[0]?.note && <small class="centred">{questions[0].note}</small>}
      <ProblemText problem={problem} />
      <button type="submit" class="primary large">
        {given.length > 0 ? "Use these dice" : "Roll"}
      </button>
      {children}
      <small class="centred">Rolling your own dice? Type what they show above.</small>
    </Form>
  );
}
