import type { Field, SideId, Values } from "../../runtime/protocol";
import type { Advice } from "../../runtime/studies";
import { useGame } from "../context";
import { Figures } from "../Figures";
import { Fields } from "../forms/Fields";
import { usePlans } from "./plans";
import { Notes, type Studying, Working } from "./useStudy";

const asksFor = (goal: Values) => (field: Field) => field.name !== "rounds" || goal.goal === "hold";

export function GoalFields({ side }: { side: SideId }) {
  const { goal_form } = useGame().ruleset;
  const plans = usePlans();
  const goal = plans.goals[side];
  if (goal_form.length === 0) return null;
  return (
    <Fields
      fields={goal_form.filter(asksFor(goal))}
      values={goal}
      onChange={(changed) => plans.aim(side, changed)}
    />
  );
}

export function AdvicePanel({ side, study }: { side: SideId; study: Studying<Advice> }) {
  const { found } = study;
  return (
    <section class="stack advice" aria-label="Advice">
      <GoalFields side={side} />
      <Working study={study} />
      <p role="status">
        <b>{found?.best}</b> {found?.text}
      </p>
      {found && found.actions.length > 1 && (
        <Figures
          headings={["Starting with", "Reaches the goal"]}
          rows={found.actions.map(({ label, chance_text }) => [label, chance_text])}
        />
      )}
      <Notes notes={found?.notes} />
    </section>
  );
}
