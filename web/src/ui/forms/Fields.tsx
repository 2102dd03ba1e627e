// Draws whatever fields Python describes.
import type { FormField, Problem, Stat, Values } from "../../runtime/protocol";
import { Control } from "./controls";

interface Props {
  fields: FormField[];
  values: Values;
  onChange: (values: Values) => void;
  problem?: Problem | null;
  /** The values that are used for the fields that are left blank. */
  stats?: Stat[] | undefined;
  /** Where these values sit, for matching a problem to its field. */
  path?: string;
}

export function isAbout(problem: Problem | null | undefined, path: string): boolean {
  return problem?.field.replace(/^(sheet|values|options|settings)\./, "") === path;
}

export function Fields({ fields, values, onChange, problem, stats, path = "" }: Props) {
  return (
    <div class="fields">
      {fields.map((field) => {
        const shared = {
          field,
          value: values[field.name] ?? field.default ?? undefined,
          onChange: (value: unknown) => onChange({ ...values, [field.name]: value }),
        };
        if (field.control === "record") {
          return (
            <fieldset key={field.name} class="wide record">
              <legend>{field.label}</legend>
              <Fields
                fields={field.fields ?? []}
                values={(shared.value ?? {}) as Values}
                onChange={shared.onChange}
                problem={problem}
                path={`${field.name}.`}
              />
            </fieldset>
          );
        }
        return field.control === "rows" ? (
          <Rows key={field.name} {...shared} problem={problem} />
        ) : (
          <Control
            key={field.name}
            {...shared}
            isInRow={path !== ""}
            isInvalid={isAbout(problem, path + field.name)}
            stat={stats?.find((stat) => stat.field === field.name && stat.source !== "given")}
          />
        );
      })}
    </div>
  );
}

interface RowsProps {
  field: FormField;
  value: unknown;
  onChange: (rows: Values[]) => void;
  problem: Problem | null | undefined;
}

function Rows({ field, value, onChange, problem }: RowsProps) {
  const rows: Values[] = Array.isArray(value) ? value : [];
  return (
    <fieldset class={`rows wide ${field.default ? "table" : ""}`}>
      <legend>{field.label}</legend>
      {rows.map((row, index) => (
        <div key={index} class="row">
          <Fields
            fields={field.fields ?? []}
            values={row}
            onChange={(changed) => onChange(rows.with(index, changed))}
            problem={problem}
            path={`${field.name}[${index}].`}
          />
          <button
            type="button"
            class="quiet icon"
            aria-label={`Remove row ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            ×
          </button>
        </div>
      ))}
      <button type="button" class="chip" onClick={() => onChange([...rows, {}])}>
        + Add {field.default ? "a row" : field.fields?.[0]?.label.toLowerCase()}
      </button>
    </fieldset>
  );
}

/** The values that a form shows before anything is touched. */
export function initialValues(fields: FormField[]): Values {
  const first = (field: FormField) => (field.required ? field.choices?.[0]?.value : undefined);
  return Object.fromEntries(fields.map((field) => [field.name, field.default ?? first(field)]));
}
