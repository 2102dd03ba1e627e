import { useState } from "preact/hooks";
import type { FormField, Option, Problem, Values } from "../../runtime/protocol";
import { Fields, initialValues } from "../../ui/forms/Fields";
import { ProblemText, useAttempt } from "../../ui/forms/useAttempt";
import { faultOf, useOdds } from "../../ui/odds/useOdds";
import { useRoom } from "./context";
import { Refusals } from "./Refusals";

interface Props {
  options: Option[];
  /** These are folded away. A refused one shows its reason. */
  more: Option[];
  /** Keeps them folded even with no option above them, since another list has some. */
  staysFolded?: boolean;
  fields: FormField[];
  fight: string;
  oddsOf: { by: string; target: string | null } | { question: string };
  /** The odds are worked out again when this changes. */
  stage?: unknown;
  onChoose(option: Option, values: Values): Promise<Problem | null>;
}

/** One fighter's options, each with its odds where this seat may see them. */
export function OptionList(props: Props) {
  const { options, more, staysFolded, fields, fight, oddsOf, stage, onChoose } = props;
  const { seat } = useRoom();
  const { text } = seat.host;
  const { problem, attempt } = useAttempt();
  const [values, setValues] = useState(() => initialValues(fields));
  const job = useOdds(seat.slicer(fight), { op: "odds-melee", ...oddsOf, values }, stage);
  const odds = job.found;
  const chanceOf = ({ id, target }: Option) =>
    odds?.options.find((each) => each.id === id && (!target || each.target === target))?.chance;

  const choose = (option: Option) => attempt(() => onChoose(option, values));

  const button = (option: Option) => (
    <button
      key={`${option.id} ${option.target}`}
      type="button"
      class="tussle-option"
      onClick={() => choose(option)}
    >
      <span>{option.label}</span> <b>{chanceOf(option)?.text}</b> <small>{option.effect}</small>
    </button>
  );

  return (
    <div class="tussle-stack">
      {fields.length > 0 && (
        <Fields fields={fields} values={values} onChange={setValues} problem={problem} />
      )}
      <ProblemText problem={problem ?? faultOf(job)} />
      {options.map(button)}
      {more.length > 0 && (
        <details open={options.length === 0 && !staysFolded}>
          <summary>{text("more", { count: more.length })}</summary>
          <div class="tussle-stack">
            {more.filter((each) => !each.refusal).map(button)}
            <Refusals options={more} onAllow={choose} />
          </div>
        </details>
      )}
      {odds && odds.options.length > 0 && odds.notes.length > 0 && (
        <small>{odds.notes.join(" ")}</small>
      )}
    </div>
  );
}
