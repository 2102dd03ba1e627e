import { useState } from "preact/hooks";
import type { ChoiceQuestion, Option, View } from "../../runtime/protocol";
import { fighterIn, sideOf, useBout, useGame } from "../context";
import { OptionButton } from "../fight/OptionButton";
import { listed } from "../format";
import { Fields, initialValues } from "../forms/Fields";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { AdvicePanel } from "../odds/AdvicePanel";
import { FullOdds, isFor } from "../odds/FullOdds";
import { usePlans } from "../odds/plans";
import { useOdds } from "../odds/useOdds";
import { RuleLink } from "../Rules";

export function ChoicePanel({ question }: { question: ChoiceQuestion }) {
  const { view, send, slice } = useBout();
  const { ruleset } = useGame();
  const plans = usePlans();
  const { problem, attempt } = useAttempt();
  const [values, setValues] = useState(() => initialValues(question.fields));
  const [aimedAt, setAimedAt] = useState<string | null>(null);
  const [isForAll, setForAll] = useState(false);
  // A pointer left where it chose must not light up the next fighter's button.
  const [hasMoved, setMoved] = useState(false);

  const targets = [...new Set(question.options.flatMap((option) => option.target ?? []))];
  const target = targets.find((each) => each === aimedAt) ?? targets[0];
  const options = question.options.filter((each) => each.target === null || each.target === target);
  const refused = options.filter((option) => option.refusal);
  const allies = alliedChoices(view, question);

  const side = sideOf(view, question.fighter);
  const followsAnAlly = view.sealed.some(({ fighter }) => sideOf(view, fighter) === side);

  const [showsFullOdds, setShowsFullOdds] = useState(false);
  const job = useOdds(slice, { op: "odds", question: question.id, values }, view);
  const odds = job.found;
  const advised = ruleset.goal_form.length > 0 ? side : undefined;
  const asked = plans.showsAdvice && advised;
  const advice = useOdds(
    slice,
    asked ? { op: "odds-advice", side: asked, goal: plans.goals[asked] } : null,
    view,
  );

  function choose(option: Option, event: MouseEvent) {
    // The second half of a double tap must not choose, unseen, for the other side.
    if (event.detail > 1 && !followsAnAlly) return;
    const alike = allies.filter((ally) => isForAll && ally.options.some(isLegalTwinOf(option)));
    attempt(() =>
      send({
        op: "choose",
        questions: [question, ...alike].map(({ id }) => id),
        option: option.id,
        target: option.target,
        values,
        allow: Boolean(option.refusal),
      }),
    );
  }

  return (
    <div class={`stack ${hasMoved ? "" : "still"}`} onPointerMove={() => setMoved(true)}>
      {targets.length > 1 && (
        <fieldset class="chips">
          <legend>Against</legend>
          {targets.map((each) => (
            <button
              key={each}
              type="button"
              class="chip"
              aria-pressed={each === target}
              onClick={() => setAimedAt(each)}
            >
              {fighterIn(view, each)?.name}
            </button>
          ))}
        </fieldset>
      )}
      {allies.length > 0 && (
        <div class="field flag">
          <label>
            <input type="checkbox" checked={isForAll} onChange={() => setForAll(!isForAll)} />
            The same for {listed(allies.map((ally) => fighterIn(view, ally.fighter)?.name ?? ""))}
          </label>
        </div>
      )}
      {question.fields.length > 0 && (
        <Fields fields={question.fields} values={values} onChange={setValues} problem={problem} />
      )}
      <ProblemText problem={problem} />
      <div class="options">
        {options
          .filter((option) => !option.refusal)
          .map((option) => (
            <OptionButton
              key={option.id}
              option={option}
              odds={odds?.options.find(isFor(option))}
              isPending={!odds && !job.problem}
              share={advice.found?.actions.find(isFor(option))?.share ?? 0}
              onClick={(event) => choose(option, event)}
            />
          ))}
      </div>
      <div class="aids">
        {advised && (
          <button
            type="button"
            class="link"
            aria-expanded={plans.showsAdvice}
            onClick={plans.toggleAdvice}
          >
            {plans.showsAdvice ? "Hide advice" : "Advice"}
          </button>
        )}
        <button
          type="button"
          class="link"
          disabled={!odds?.options.length}
          onClick={() => setShowsFullOdds(true)}
        >
          Full odds
        </button>
        {view.referee && side && !plans.played.includes(side) && (
          <button type="button" class="link" onClick={() => plans.togglePlayed(side)}>
            Play this side for me
          </button>
        )}
      </div>
      {asked && <AdvicePanel side={asked} job={advice} />}
      {showsFullOdds && (
        <FullOdds
          question={question}
          options={options}
          values={values}
          onClose={() => setShowsFullOdds(false)}
        />
      )}
      {refused.length > 0 && (
        <details class="fold refused">
          <summary>Not allowed now ({refused.length})</summary>
          <ul>
            {refused.map((option) => (
              <li key={option.id}>
                <div>
                  <b>{option.label}.</b> {option.refusal?.reason}.{" "}
                  <RuleLink id={option.refusal?.rule ?? ""} />
                </div>
                {view.referee && (
                  <button
                    type="button"
                    class="chip"
                    aria-label={`Allow anyway: ${option.label}`}
                    onClick={(event) => choose(option, event)}
                  >
                    Allow anyway
                  </button>
                )}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function alliedChoices(view: View, question: ChoiceQuestion): ChoiceQuestion[] {
  const side = fighterIn(view, question.fighter)?.side;
  return view.questions
    .filter((each) => each.kind === "choice")
    .filter((each) => each !== question && fighterIn(view, each.fighter)?.side === side)
    .filter((each) => each.fields.length === 0);
}

const isLegalTwinOf = (option: Option) => (other: Option) =>
  other.id === option.id && other.target === option.target && !other.refusal;
