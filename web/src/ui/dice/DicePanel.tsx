import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DiceQuestion, Problem } from "../../runtime/protocol";
import { fighterIn, useFight } from "../context";
import { plain, signed, splitFaces } from "../format";
import { Form } from "../forms/Form";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { usePreference } from "../usePreference";
import { DicePad, hasPad } from "./DicePad";
import { useFaces } from "./useFaces";

interface Props {
  questions: DiceQuestion[];
  /** Has Tussle roll them. */
  onRoll: () => Promise<Problem | null>;
  /** Goes above the dice. */
  children?: ComponentChildren;
}

/** Asks for the dice that are due, one roll at a time. Give it no key, so that it keeps the focus. */
export function DicePanel({ questions, onRoll, children }: Props) {
  const [pickedId, pick] = useState<string>();
  const question = questions.find(({ id }) => id === pickedId) ?? questions[0];
  if (!question) return null;
  const next = questions.find((each) => each !== question);
  return (
    <Entry question={question} next={next} onRoll={onRoll}>
      {questions.length > 1 && <Rolls questions={questions} current={question} onPick={pick} />}
      {children}
    </Entry>
  );
}

interface RollsProps {
  questions: DiceQuestion[];
  current: DiceQuestion;
  onPick: (id: string) => void;
}

/** The rolls that are due together. They can be entered in any order. */
function Rolls({ questions, current, onPick }: RollsProps) {
  const { view } = useFight();
  return (
    <fieldset class="chips one-row rolls" aria-label="Rolls that are due">
      {questions.map(({ id, fighter, prompt }) => (
        <button
          key={id}
          type="button"
          class={`chip side-${fighterIn(view, fighter)?.side}`}
          aria-pressed={id === current.id}
          onClick={() => onPick(id)}
        >
          {prompt}
        </button>
      ))}
    </fieldset>
  );
}

interface EntryProps extends Omit<Props, "questions"> {
  question: DiceQuestion;
  /** The roll that will be asked for after this one, if it is already due. */
  next: DiceQuestion | undefined;
}

function Entry({ question, next, onRoll, children }: EntryProps) {
  const { id, prompt, count, sides, bonus, against, note } = question;
  const { view } = useFight();
  const [way, setWay] = usePreference("dice");
  const rolling = useAttempt();
  const [typed, setTyped] = useState("");
  const entry = useFaces(question, (refused) => setTyped(refused.join(" ")));
  const box = useFocusedBox(id);
  const showsPad = way !== "rolled";
  // While a roll is being sent, a tap counts only if the same keys are due next.
  const takesTaps = !entry.isSending || (next?.sides === sides && entry.faces.length < next.count);

  const roll = () => rolling.attempt(onRoll, () => way ?? setWay("rolled"));

  function enter(faces: string[]) {
    entry.add(faces);
    setTyped("");
    if (way !== "real") setWay("real");
  }

  function submit() {
    const faces = splitFaces(box.current?.value ?? "");
    if (faces.length > 0) enter(faces);
    else if (!showsPad) void roll();
  }

  function shortcut(event: KeyboardEvent) {
    if (box.current?.value || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = { r: roll, backspace: entry.takeBack }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) void action();
  }

  return (
    <Form
      class={`dice side-${fighterIn(view, question.fighter)?.side ?? "referee"}`}
      onSubmit={submit}
    >
      {children}
      <ProblemText problem={entry.problem ?? rolling.problem} />
      <div class="formula">
        {entry.faces.length > 0 && <b class="so-far">{entry.faces.join(" + ")} +</b>}
        <input
          ref={box}
          type="text"
          inputMode={hasPad(sides) ? "none" : "numeric"}
          placeholder={`${count > 1 ? count - entry.faces.length : ""}d${sides}`}
          aria-label={prompt}
          aria-invalid={Boolean(entry.problem && typed)}
          title="Type a die and press Enter, or press R to have it rolled"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={shortcut}
          onClick={() => showsPad || setWay("real")}
        />
        {bonus ? <b>{signed(bonus)}</b> : null}
        <small>
          {against?.total != null && (
            <span class="against">
              {against.label} <b>{plain(against.total)}</b>
            </span>
          )}{" "}
          {note}
        </small>
        {entry.last && (
          <button
            type="button"
            class="take-back"
            aria-label={`Take back ${entry.last}`}
            onClick={entry.takeBack}
          >
            ⌫ {entry.last}
          </button>
        )}
        {!hasPad(sides) && <button type="submit">Enter</button>}
        {showsPad ? (
          <button type="button" class="primary" onClick={roll}>
            Roll
          </button>
        ) : (
          <button type="button" class="chip" onClick={() => setWay("real")}>
            Real dice
          </button>
        )}
      </div>
      {showsPad ? (
        <DicePad key={id} sides={sides} onFace={(face) => takesTaps && enter([String(face)])} />
      ) : (
        <button type="button" class="primary large" onClick={roll}>
          Roll
        </button>
      )}
    </Form>
  );
}

/** Where there is a keyboard, the box takes the focus from its question's heading. */
function useFocusedBox(question: string) {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const focused = (box.current?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    if (!focused?.matches("h2") || !box.current?.closest("section")?.contains(focused)) return;
    if (focused.matches(":focus-visible") || matchMedia("(pointer: fine)").matches)
      box.current.focus({ preventScroll: true });
  }, [question]);
  return box;
}
