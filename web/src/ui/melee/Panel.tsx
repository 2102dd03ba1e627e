import { useLayoutEffect, useRef } from "preact/hooks";
import { KeptForReplay } from "../fight/asking";
import { Sentences } from "../fight/Story";
import { useLostFocus } from "../useLostFocus";
import { useMelee } from "./context";
import { Maneuvers } from "./Maneuvers";
import { OpenStep } from "./OpenStep";

/** The latest result, and what to do now. On a phone it stays at the foot of the screen. */
export function Panel() {
  const { view, attention } = useMelee();
  const { actor, target, step, isResultNew } = attention;
  const panel = useLostFocus<HTMLElement>([view, actor, target, step]);
  const result = useRef<HTMLDivElement>(null);
  const isAboutStep = !step || step.id === view.last_call.step;
  const lines = [
    ...(isResultNew && (isAboutStep || step.lines.length === 0) ? view.last_call.lines : []),
    ...(step?.lines ?? []),
  ];
  useLayoutEffect(() => result.current?.scrollTo(0, result.current.scrollHeight), [view, step]);
  const needsFighters = view.sides.flatMap((side) => side.fighters).length < 2;
  return (
    <section
      ref={panel}
      class={`dock panel ${actor || step ? "busy" : ""}`}
      aria-label="What now"
      tabIndex={-1}
    >
      <div ref={result} class="result" aria-live="polite">
        <Sentences lines={lines} />
      </div>
      <p class="spoken" aria-live="polite">
        {actor?.active && !target && "Now pick on whom."}
      </p>
      <KeptForReplay />
      {actor && <Maneuvers key={`${actor.id} ${target?.id}`} actor={actor} target={target} />}
      {step && <OpenStep key={step.id} step={step} />}
      {!actor && !step && (
        <p class="hint">
          {needsFighters ? "Add fighters to begin." : "Tap who acts."}
          {view.story.length > 0 && (
            <button type="button" class="link" onClick={showStory}>
              Story
            </button>
          )}
        </p>
      )}
    </section>
  );
}

/** On a phone the story begins below the panel, where nothing else would hint at it. */
function showStory({ currentTarget }: { currentTarget: Element }): void {
  currentTarget.closest("main")?.querySelector(".story")?.scrollIntoView();
}
