import { useId } from "preact/hooks";
import type { FormField, Stat } from "../../runtime/protocol";

interface Props {
  field: FormField;
  value: unknown;
  onChange: (value: unknown) => void;
  isInvalid: boolean;
  isInRow: boolean;
  stat: Stat | undefined;
}

const MOST_SEGMENTS = 3;
const LONGEST_STEPPED_RANGE = 20;

const asText = (value: unknown) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));

function standIn(stat: Stat | undefined): string {
  return stat ? `${stat.source === "estimated" ? "≈ " : ""}${asText(stat.value)}` : "";
}

export function Control(props: Props) {
  const { field } = props;
  const hasValue = field.required || field.default !== null;
  if (field.control === "flag") return <Checkbox {...props} />;
  if (hasValue && !props.isInRow && field.choices && field.choices.length <= MOST_SEGMENTS) {
    return <Segments {...props} />;
  }
  return <Labelled {...props} />;
}

function Caption({ id, field, value, stat }: Props & { id: string }) {
  if (stat && asText(value) === "") {
    const isEstimate = stat.source === "estimated";
    return (
      <small id={id} class={isEstimate ? "estimate" : ""}>
        {isEstimate ? "Estimate" : "Worked out"}: {stat.why}
      </small>
    );
  }
  return field.hint ? <small id={id}>{field.hint}</small> : null;
}

function Labelled(props: Props) {
  const { field, value, onChange, isInvalid, stat } = props;
  const id = useId();
  const common = {
    id,
    value: asText(value),
    "aria-invalid": isInvalid,
    "aria-describedby": `${id}-caption`,
  };
  const { low, high } = field;
  const isStepped =
    field.default !== null && low !== undefined && (high ?? low) - low <= LONGEST_STEPPED_RANGE;
  const step = (by: number) =>
    onChange(Math.max(low ?? 0, Math.min(high ?? 0, (Number(value) || 0) + by)));
  // A phone's number pad has no minus sign.
  const inputMode = field.control === "number" && (low ?? 0) >= 0 ? "decimal" : "text";
  const input = field.choices ? (
    <select
      {...common}
      class={asText(value) ? "" : "blank"}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {!field.required && field.default === null && <option value="">{standIn(stat)}</option>}
      {field.choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  ) : (
    <input
      {...common}
      type="text"
      inputMode={inputMode}
      list={field.suggestions?.length ? `${id}-list` : undefined}
      placeholder={standIn(stat)}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      {isStepped ? (
        <div class="stepper" data-repeats>
          <button type="button" aria-label="Fewer" onClick={() => step(-1)}>
            −
          </button>
          {input}
          <button type="button" aria-label="More" onClick={() => step(1)}>
            +
          </button>
        </div>
      ) : (
        input
      )}
      <datalist id={`${id}-list`}>
        {field.suggestions?.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <Caption {...props} id={`${id}-caption`} />
    </div>
  );
}

function Checkbox(props: Props) {
  const { field, value, onChange, stat } = props;
  const id = useId();
  return (
    <div class="field flag">
      <label>
        <input
          type="checkbox"
          checked={Boolean(value ?? stat?.value)}
          aria-describedby={id}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        {field.label}
      </label>
      <Caption {...props} id={id} />
    </div>
  );
}

function Segments({ field, value, onChange }: Props) {
  const name = useId();
  return (
    <fieldset class="field wide">
      <legend>{field.label}</legend>
      <div class="segments">
        {field.choices?.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              name={name}
              checked={(value ?? field.default) === choice.value}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {field.hint && <small>{field.hint}</small>}
    </fieldset>
  );
}
