// What waits on the board, while the panel is about something else.
import type { MeleeView, Question, ReminderView, StepView } from "../../runtime/protocol";
import { RuleLink } from "../Rules";
import { Shortcuts } from "../referee/Shortcuts";
import { usePreference } from "../usePreference";
import { useMelee } from "./context";
import { MoveButton } from "./MoveButton";
import type { Attention } from "./useAttention";

export const questionsOf = (view: MeleeView, step: StepView): Question[] =>
  view.questions.filter(({ id }) => step.questions.includes(id));

/** Returns what waits in one grapple, or outside all of them, less what the panel shows. */
export function pendingIn(view: MeleeView, { actor, step }: Attention, grapple: number | null) {
  return {
    steps: view.steps.filter((each) => each.grapple === grapple && each !== step),
    reminders: view.reminders.filter(
      (each) => each.grapple === grapple && each.fighter !== actor?.id,
    ),
  };
}

/** An open step. Its dice are rolled in one tap, and anything else is done in the panel. */
export function WaitingStep({ step }: { step: StepView }) {
  const { view, attention } = useMelee();
  const questions = questionsOf(view, step);
  const prompts = questions.map(({ prompt }) => prompt).join(" · ");
  const hasDice = questions.some(({ kind }) => kind === "dice");
  const isOurs = questions.some(({ kind }) => kind !== "waiting");
  const task = hasDice ? "Enter the dice" : "Choose";
  return (
    <div class="open-step">
      <button type="button" class="asked" onClick={() => attention.show(step.id)}>
        {prompts}{" "}
        <small>{isOurs ? `${task}${view.referee ? ", or call it off" : ""}` : "Waiting"}</small>
      </button>
      {hasDice && (
        <MoveButton
          class="primary"
          aria-label={`Roll: ${prompts}`}
          move={{ op: "roll", step: step.id }}
        >
          Roll
        </MoveButton>
      )}
    </div>
  );
}

/** Where two fighters are each reminded of the other by one rule, once is enough. */
function merged(reminders: ReminderView[]): ReminderView[] {
  return reminders.flatMap((one, index) => {
    const isTwin = ({ fighter, target, rule, maneuver }: ReminderView) =>
      fighter === one.target && target === one.fighter && rule === one.rule && !maneuver;
    const twin = one.maneuver ? undefined : reminders.find(isTwin);
    if (!twin) return one;
    const shortcuts = [...one.shortcuts, ...twin.shortcuts];
    return reminders.indexOf(twin) < index ? [] : { ...one, shortcuts };
  });
}

export function Reminders({ reminders }: { reminders: ReminderView[] }) {
  const { attention } = useMelee();
  const [way] = usePreference("dice");
  if (reminders.length === 0) return null;
  return (
    <ul class="reminders" aria-label="Due">
      {merged(reminders).map(({ fighter, target, maneuver, again, text, rule, shortcuts }) => (
        <li key={text} class="notice kept">
          <div>
            {text} <RuleLink id={rule} />
          </div>
          {maneuver && (
            <MoveButton
              class="chip"
              move={{ op: "attempt", maneuver, by: fighter, target, roll: way !== "real" }}
            >
              Roll it
            </MoveButton>
          )}
          {again && (
            <MoveButton
              class="chip strong"
              move={{ op: "attempt", maneuver: again, by: fighter, target }}
            >
              Same again
            </MoveButton>
          )}
          {target && (fighter !== attention.actor?.id || target !== attention.target?.id) && (
            <button
              type="button"
              class="chip"
              aria-label={`Act: ${text}`}
              onClick={() => attention.pick(fighter, target)}
            >
              Act
            </button>
          )}
          <Shortcuts shortcuts={shortcuts} />
        </li>
      ))}
    </ul>
  );
}
