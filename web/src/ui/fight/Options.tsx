import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Advice, FormField, Option, Problem, Values } from "../../runtime/protocol";
import { fighterIn, useFight } from "../context";
import { Fields, initialValues } from "../forms/Fields";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { type ButtonOddsRequest, FullOdds, isFor } from "../odds/FullOdds";
import { faultOf, useOdds } from "../odds/useOdds";
import { OptionButton } from "./OptionButton";
import { Refused } from "./Refused";
import { useTypeAhead } from "./useTypeAhead";

/** What a choice or an attempt is sent with. */
export interface Chosen {
  target: string | null;
  values: Values;
  allow: boolean;
}

interface Props {
  menu: { fighter: string | null; options: Option[]; fields: FormField[] };
  oddsRequest: ButtonOddsRequest;
  onChoose: (option: Option, chosen: Chosen) => Promise<Problem | null>;
  advice?: Advice | undefined;
  above?: ComponentChildren;
  /** Buttons that are folded away with Full odds. */
  aids?: ComponentChildren;
  /** Whether that fold starts open. */
  showsAids?: boolean;
  below?: ComponentChildren;
}

/** One fighter's options: the legal ones as buttons with their odds, and the rest folded away. */
export function Options({ menu, oddsRequest, onChoose, advice, showsAids, ...slots }: Props) {
  const { view, slice } = useFight();
  const { problem, attempt } = useAttempt();
  const [values, setValues] = useState(() => initialValues(menu.fields));
  const [aimedAt, setAimedAt] = useState<string | null>(null);
  // A pointer left where it chose must not light up the next fighter's button.
  const [hasMoved, setMoved] = useState(false);
  const [showsFullOdds, setShowsFullOdds] = useState(false);

  const [startsOpen] = useState(showsAids);
  const buttons = useTypeAhead();

  const targets = [...new Set(menu.options.flatMap((option) => option.target ?? []))];
  const target = targets.find((each) => each === aimedAt) ?? targets[0];
  const options = menu.options.filter((each) => each.target === null || each.target === target);
  const request = { ...oddsRequest, ...(targets.length > 1 && { target }), values };
  const job = useOdds(slice, request, view);
  const odds = job.found;

  function choose(option: Option) {
    const chosen = { target: option.target, values, allow: Boolean(option.refusal) };
    attempt(() => onChoose(option, chosen));
  }

  return (
    <div class={`stack ${hasMoved ? "" : "still"}`} onPointerMove={() => setMoved(true)}>
      {targets.length > 1 && (
        <fieldset class="chips one-row" aria-label="Against">
          <small>Against</small>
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
      {slots.above}
      {menu.fields.length > 0 && (
        <Fields fields={menu.fields} values={values} onChange={setValues} problem={problem} />
      )}
      <ProblemText problem={problem ?? faultOf(job)} />
      <div ref={buttons} class="options">
        {options
          .filter((option) => !option.refusal)
          .map((option) => (
            <OptionButton
              key={option.id}
              option={option}
              odds={odds?.options.find(isFor(option))}
              keepsRoom={odds ? odds.options.length > 0 : !job.problem}
              share={advice?.actions.find(isFor(option))?.share ?? 0}
              onClick={() => choose(option)}
            />
          ))}
      </div>
      <div class="folds">
        <Refused options={options.filter((option) => option.refusal)} onAllow={choose} />
        {(slots.aids || odds?.options.length !== 0) && (
          <details class="fold" open={startsOpen}>
            <summary>{slots.aids ? "Odds and advice" : "Odds"}</summary>
            <div class="stack">
              <div class="chips">
                {odds?.options.length !== 0 && (
                  <button
                    type="button"
                    class="chip"
                    disabled={!odds}
                    onClick={() => setShowsFullOdds(true)}
                  >
                    Full odds
                  </button>
                )}
                {slots.aids}
              </div>
              {slots.below}
            </div>
          </details>
        )}
      </div>
      {showsFullOdds && (
        <FullOdds
          fighter={menu.fighter}
          request={request}
          options={options}
          onClose={() => setShowsFullOdds(false)}
        />
      )}
    </div>
  );
}
