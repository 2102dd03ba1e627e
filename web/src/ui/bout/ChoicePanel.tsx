import type { ChoiceQuestion } from "../../runtime/protocol";
import { sideOf, useBout, useGame } from "../context";
import { Options } from "../fight/Options";
import { useChoosing } from "../fight/useChoosing";
import { AdvicePanel } from "../odds/AdvicePanel";
import { usePlans } from "../odds/plans";
import { useOdds } from "../odds/useOdds";

export function ChoicePanel({ question }: { question: ChoiceQuestion }) {
  const { view, slice } = useBout();
  const { ruleset } = useGame();
  const plans = usePlans();
  const { choose, forAll } = useChoosing(question, view.questions);

  const side = sideOf(view, question.fighter);
  const advised = ruleset.goal_form.length > 0 ? side : undefined;
  const asked = plans.showsAdvice && advised;
  const advice = useOdds(
    slice,
    asked ? { op: "odds-advice", side: asked, goal: plans.goals[asked] } : null,
    view,
  );

  const playable = view.referee && side && !plans.played.includes(side) && side;
  const aids = (advised || playable) && (
    <>
      {advised && (
        <button
          type="button"
          class="chip"
          aria-pressed={plans.showsAdvice}
          onClick={plans.toggleAdvice}
        >
          Advice
        </button>
      )}
      {playable && (
        <button type="button" class="chip" onClick={() => plans.play(playable)}>
          Play this side for me
        </button>
      )}
    </>
  );
  return (
    <Options
      menu={question}
      oddsRequest={{ op: "odds", question: question.id }}
      onChoose={choose}
      advice={advice.found}
      above={forAll}
      aids={aids}
      showsAids={plans.showsAdvice}
      below={asked && <AdvicePanel side={asked} job={advice} />}
    />
  );
}
