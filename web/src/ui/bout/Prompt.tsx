import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fighterIn, useBout } from "../context";
import { DicePanel } from "../fight/DicePanel";
import { listed } from "../format";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Played, useAutoplay } from "../odds/autoplay";
import { Shortcuts } from "../referee/Shortcuts";
import { ChoicePanel } from "./ChoicePanel";

/** The one open question, or the ending. */
export function Prompt({ children }: { children: ComponentChildren }) {
  const { view } = useBout();
  const { questions, ...played } = useAutoplay();
  const [pickedId, pick] = useState<string>();
  const choices = questions.filter((each) => each.kind === "choice");
  const question =
    choices.find(({ id }) => id === pickedId) ??
    questions.find((each) => each.kind !== "waiting") ??
    questions[0];
  const dice = questions.filter((each) => each.kind === "dice");
  const side = dice.length > 1 ? undefined : fighterIn(view, question?.fighter ?? null)?.side;
  const asked = question?.id;

  return (
    <section
      class={`prompt panel ${side ? `side-${side}` : ""}`}
      aria-label="The open question"
      data-question={asked}
    >
      <header>
        <p class="eyebrow">{view.ending ? "The end" : `Round ${view.round}`}</p>
        <Heading
          key={`${asked} ${question?.kind}`}
          text={dice.length > 1 ? "Roll the dice" : (question?.prompt ?? view.ending?.text)}
        />
      </header>
      <Secrecy />
      <KeptForReplay />
      {choices.length > 1 && (
        <fieldset class="chips">
          <legend>Choose for</legend>
          {choices.map(({ id, fighter }) => (
            <button
              key={id}
              type="button"
              class="chip"
              aria-pressed={id === asked}
              onClick={() => pick(id)}
            >
              {fighterIn(view, fighter)?.name}
            </button>
          ))}
        </fieldset>
      )}
      {question?.kind === "waiting" && <Waiting />}
      {question?.kind === "choice" && <ChoicePanel key={asked} question={question} />}
      {question?.kind === "dice" && <DicePanel key={asked} questions={dice} />}
      <Shortcuts shortcuts={view.shortcuts} isProminent={Boolean(view.ending)} />
      <Played {...played} />
      {children}
    </section>
  );
}

/** Takes the focus as it appears, since the button that had it is gone. */
function Heading({ text }: { text: string | undefined }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const takesFocus = useRef(!useBout().leavesFocus);
  useLayoutEffect(() => {
    const activeElement = (heading.current?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    const outside = heading.current?.ownerDocument.activeElement;
    // A move by Tussle or by another tab must not pull the user out of a field.
    if ((activeElement ?? outside)?.matches("input, select, textarea")) return;
    if (takesFocus.current) heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {text}
    </h2>
  );
}

function Waiting() {
  const { view } = useBout();
  const names = view.questions.map(
    ({ fighter }) => fighterIn(view, fighter)?.name ?? "the referee",
  );
  return <p class="notice">Waiting for {listed([...new Set(names)])}.</p>;
}

function Secrecy() {
  const { view } = useBout();
  const isSecret =
    view.questions.length > 1 && view.questions.some(({ kind }) => kind === "choice");
  const names = view.sealed.map(({ fighter }) => fighterIn(view, fighter)?.name ?? "");
  if (names.length > 0) {
    return (
      <p class="notice sealed">
        {listed(names)} {names.length > 1 ? "have" : "has"} chosen in secret.
      </p>
    );
  }
  return isSecret ? <p class="notice">Choices stay secret until all are in.</p> : null;
}

function KeptForReplay() {
  const { view, send } = useBout();
  const { problem, attempt } = useAttempt();
  const kept = view.referee?.kept_dice ?? [];
  const { dropped = 0, kept_rulings = 0 } = view.referee ?? {};
  if (kept.length + dropped + kept_rulings === 0) return null;
  return (
    <div class="notice kept">
      {dropped > 0 && (
        <p>
          Later choices and rulings that no longer fit: <b>{dropped}</b>. Undo brings them back.
        </p>
      )}
      {kept_rulings > 0 && (
        <p>
          Rulings that return when play reaches them: <b>{kept_rulings}</b>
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
