import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fighterIn, useBout } from "../context";
import { listed } from "../format";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Shortcuts } from "../referee/Shortcuts";
import { ChoicePanel } from "./ChoicePanel";
import { DicePanel } from "./DicePanel";

/** The one open question, or the ending. */
export function Prompt({ children }: { children: ComponentChildren }) {
  const { view } = useBout();
  const question = view.questions.find((each) => each.kind !== "waiting") ?? view.questions[0];
  const dice = view.questions.filter((each) => each.kind === "dice");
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
          key={asked}
          text={dice.length > 1 ? "Roll the dice" : (question?.prompt ?? view.ending?.text)}
        />
      </header>
      <Secrecy />
      <Kept />
      {question?.kind === "choice" && <ChoicePanel key={asked} question={question} />}
      {question?.kind === "dice" && <DicePanel key={asked} questions={dice} />}
      <Shortcuts shortcuts={view.shortcuts} isProminent={Boolean(view.ending)} />
      {view.ending && children}
    </section>
  );
}

/** Takes the focus as it appears, since the button that had it is gone. */
function Heading({ text }: { text: string | undefined }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {text}
    </h2>
  );
}

function Secrecy() {
  const { view } = useBout();
  const choosing = view.questions.filter((question) => question.kind !== "dice");
  const names = view.sealed.map(({ fighter }) => fighterIn(view, fighter)?.name ?? "");
  if (names.length > 0) {
    return (
      <p class="notice sealed">
        {listed(names)} {names.length > 1 ? "have" : "has"} chosen in secret.
      </p>
    );
  }
  return choosing.length > 1 ? <p class="notice">Choices stay secret until all are in.</p> : null;
}

function Kept() {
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
