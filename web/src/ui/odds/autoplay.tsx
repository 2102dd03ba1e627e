import { useEffect, useRef, useState } from "preact/hooks";
import { runOddsJob } from "../../runtime/oddsRequests";
import type { Move, Question, Side, View } from "../../runtime/protocol";
import { sideOf, useBout, useGame } from "../context";
import { Dialog } from "../Dialog";
import { GoalFields } from "./AdvicePanel";
import { usePlans } from "./plans";

/** The pause before Tussle's next move, so that the user can see the last one. */
const PAUSE_MS = 600;

const lastLine = ({ story }: View) => `${story.at(-1)?.title} ${story.at(-1)?.lines.length}`;

/** Answers for the sides that Tussle plays. Returns the questions as the user should see them. */
export function useAutoplay() {
  const { view, send, slice } = useBout();
  const { played, goals } = usePlans();
  const [leftToUser, leave] = useState<View>();
  const [resumed, resume] = useState<View>();
  const told = useRef(lastLine(view));

  const isPlayed = ({ fighter }: Question) => played.some((id) => id === sideOf(view, fighter));
  // After an undo it would only make the same move again.
  const isPaused = Boolean(view.referee?.can_redo) && resumed !== view;
  const isOurs = (question: Question) => !isPaused && leftToUser !== view && isPlayed(question);
  const due = view.questions.find(isOurs);

  async function nextMove(question: Question, signal: AbortSignal): Promise<Move | undefined> {
    const side = sideOf(view, question.fighter);
    if (!side) return undefined;
    if (question.kind === "dice") return { op: "roll", side };
    const outcome = await runOddsJob(slice, { op: "odds-play", side, goal: goals[side] }, signal);
    const [answer] = outcome?.result?.answers ?? [];
    if (!answer) return undefined;
    const { question: id, ...chosen } = answer;
    return { op: "choose", questions: [id], ...chosen, allow: false };
  }

  useEffect(() => {
    const pause = told.current === lastLine(view) ? 0 : PAUSE_MS;
    told.current = lastLine(view);
    if (!due) return;
    const stopping = new AbortController();
    const paused = new Promise((resolve) => setTimeout(resolve, pause));
    Promise.all([nextMove(due, stopping.signal), paused]).then(async ([move]) => {
      if (!stopping.signal.aborted && (!move || (await send(move)))) leave(view);
    });
    return () => stopping.abort();
  }, [view, due, JSON.stringify(goals)]);

  const waiting = view.questions
    .filter(isOurs)
    .map((each) => ({ ...each, kind: "waiting" as const }));
  const canResume = isPaused && view.questions.some(isPlayed);
  return {
    questions: [...view.questions.filter((each) => !isOurs(each)), ...waiting] as Question[],
    onResume: canResume ? () => resume(view) : undefined,
    isStuck: leftToUser === view,
  };
}

/** It stays at the top, so that Take over holds still while the bout plays itself. */
export function Played({ onResume, isStuck }: Omit<ReturnType<typeof useAutoplay>, "questions">) {
  const { view } = useBout();
  const { goal_form } = useGame().ruleset;
  const { played, takeOver } = usePlans();
  const [showsGoals, setShowsGoals] = useState(false);
  const sides = view.sides.filter(({ id }) => played.includes(id));
  const namesOn = ({ fighters: [leader, ally] }: Side) => `${leader?.name}${ally ? "'s side" : ""}`;
  const [first, second] = sides;
  if (!first) return null;
  return (
    <section class="played" aria-label="Played by Tussle">
      <p>
        Tussle plays <b>{second ? "both sides" : namesOn(first)}</b>
        {onResume && ", but waits after an undo"}
        {isStuck && ", but needs you to answer this one"}.
      </p>
      {onResume && (
        <button type="button" class="chip" onClick={onResume}>
          Play on
        </button>
      )}
      {goal_form.length > 0 && (
        <button type="button" class="link" onClick={() => setShowsGoals(true)}>
          Goals
        </button>
      )}
      <button type="button" class="chip strong" onClick={takeOver}>
        Take over
      </button>
      {showsGoals && (
        <Dialog title="What Tussle plays for" onClose={() => setShowsGoals(false)}>
          <div class="dialog-body">
            {sides.map((side) => (
              <section key={side.id} class="stack" aria-label={namesOn(side)}>
                <h3>{namesOn(side)}</h3>
                <GoalFields side={side.id} />
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}
