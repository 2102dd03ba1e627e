import type { Advice, FormField, SideId, Values } from "../../runtime/protocol";
import { useGame } from "../context";
import { Figures } from "../Figures";
import { Fields } from "../forms/Fields";
import { usePlans } from "./plans";
import { Notes, type OddsJob, OddsProgress } from "./useOdds";

const asksFor = (goal: Values) => (field: FormField) =>
  field.name !== "rounds" || goal.goal === "hold";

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

export function AdvicePanel({ side, job }: { side: SideId; job: OddsJob<Advice> }) {
  const { found } = job;
  return (
    <section class="stack advice" aria-label="Advice">
      <GoalFields side={side} />
      <OddsProgress job={job} />
      {/* A screen reader waits for the last of the figures. */}
      <p role="status" aria-busy={job.progress !== undefined}>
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
