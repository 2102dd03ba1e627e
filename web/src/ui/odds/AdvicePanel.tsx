import type { Field, SideId, Values } from "../../runtime/protocol";
import type { Advice } from "../../runtime/studies";
import { useGame } from "../context";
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
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">Starting with</th>
              <th scope="col">Reaches the goal</th>
            </tr>
          </thead>
          <tbody>
            {found.actions.map(({ label, chance_text }, index) => (
              <tr key={index}>
                <th scope="row">{label}</th>
                <td>{chance_text}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Notes notes={found?.notes} />
    </section>
  );
}
