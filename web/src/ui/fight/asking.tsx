// The parts that surround an open question.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem, Question, SealedChoice } from "../../runtime/protocol";
import { fighterIn, useFight } from "../context";
import { listed } from "../format";
import { ProblemText, useAttempt } from "../forms/useAttempt";

/** Picks the one to show among questions that are asked together, with chips to pick another. */
export function useAsking(questions: Question[]) {
  const { view } = useFight();
  const [pickedId, pick] = useState<string>();
  const choices = questions.filter((each) => each.kind === "choice");
  const dice = questions.filter((each) => each.kind === "dice");
  const question =
    choices.find(({ id }) => id === pickedId) ??
    questions.find((each) => each.kind !== "waiting") ??
    questions[0];
  const chooseFor = choices.length > 1 && (
    <fieldset class="chips one-row" aria-label="Choose for">
      <small>In secret</small>
      {choices.map(({ id, fighter }) => (
        <button
          key={id}
          type="button"
          class="chip"
          aria-pressed={id === question?.id}
          onClick={() => pick(id)}
        >
          {fighterIn(view, fighter)?.name}
        </button>
      ))}
    </fieldset>
  );
  const side = dice.length > 1 ? undefined : fighterIn(view, question?.fighter ?? null)?.side;
  const prompt = dice.length > 1 ? "Roll the dice" : question?.prompt;
  return { question, dice, side, prompt, chooseFor };
}

interface HeadingProps {
  text: string | undefined;
  /** Set if nothing is asked of the user, who is then left where they are. */
  isQuiet?: boolean;
}

/** Takes the focus as it appears, since the button that had it is gone. */
export function Heading({ text, isQuiet }: HeadingProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const { leavesFocus } = useFight();
  useLayoutEffect(() => {
    const element = heading.current;
    if (!element) return;
    const inside = (element.getRootNode() as ShadowRoot).activeElement;
    // A move by Tussle or by another tab must not pull the user out of a field.
    const focused = inside ?? element.ownerDocument.activeElement;
    if (focused?.matches("input, select, textarea, .played *") || (isQuiet && inside)) return;
    if (!leavesFocus) element.focus({ preventScroll: true });
    element.closest("section")?.scrollTo(0, 0);
    if (!isQuiet && navigator.userActivation?.isActive)
      (element.closest(".screenful") ?? element).scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {text}
    </h2>
  );
}

export function Secrecy({ sealed }: { sealed: SealedChoice[] }) {
  const { view } = useFight();
  const names = sealed.map(({ fighter }) => fighterIn(view, fighter)?.name ?? "");
  if (names.length === 0) return null;
  return (
    <p class="notice sealed">
      {listed(names)} {names.length > 1 ? "have" : "has"} chosen in secret.
    </p>
  );
}

interface RoutineProps {
  answers: string[];
  onChange: () => Promise<Problem | null>;
}

/** The choices that were made without asking, and the way to have them asked. */
export function Routine({ answers, onChange }: RoutineProps) {
  const { problem, attempt } = useAttempt();
  if (answers.length === 0) return null;
  return (
    <div class="routine">
      <small>{answers.join(" · ")}</small>
      <button type="button" class="chip" onClick={() => attempt(onChange)}>
        Change
      </button>
      <ProblemText problem={problem} />
    </div>
  );
}

export function KeptForReplay() {
  const { view, send } = useFight();
  const { problem, attempt } = useAttempt();
  if (!view.referee) return null;
  const { kept_dice: kept, dropped } = view.referee;
  const rulings = "kept_rulings" in view.referee ? view.referee.kept_rulings : 0;
  if (kept.length + dropped + rulings === 0) return null;
  return (
    <div class="notice kept">
      {dropped > 0 && (
        <p>
          Later choices and rulings that no longer fit: <b>{dropped}</b>. Undo brings them back.
        </p>
      )}
      {rulings > 0 && (
        <p>
          Rulings that return when play reaches them: <b>{rulings}</b>
        </p>
      )}
      {kept.length > 0 && (
        <>
          <p>
            Dice kept for the replay: <b>{kept.map(({ faces }) => faces.join("+")).join(", ")}</b>
          </p>
          <button
            type="button"
            class="link"
            onClick={() => attempt(() => send({ op: "discard-dice" }))}
          >
            Discard them
          </button>
        </>
      )}
      <ProblemText problem={problem} />
    </div>
  );
}
