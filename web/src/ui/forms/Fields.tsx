// Draws whatever fields Python describes.
import type { FormField, Problem, Stat, Values } from "../../runtime/protocol";
import { Checklist } from "./Checklist";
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

function isAbout(problem: Problem | null | undefined, path: string): boolean {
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
              {field.label && <legend>{field.label}</legend>}
              <Fields
                fields={field.fields ?? []}
                values={(shared.value ?? {}) as Values}
                onChange={shared.onChange}
                problem={problem}
                path={`${path}${field.name}.`}
              />
            </fieldset>
          );
        }
        if (field.control === "checklist") return <Checklist key={field.name} {...shared} />;
        return field.control === "rows" ? (
          <Rows key={field.name} {...shared} problem={problem} path={path + field.name} />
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
  path: string;
}

function Rows({ field, value, onChange, problem, path }: RowsProps) {
  const rows: Values[] = Array.isArray(value) ? value : [];
  const fields = field.fields ?? [];
  const blank = () => initialValues(fields.filter((each) => each.required));
  const noun = fields[0]?.choices ? field.label : fields[0]?.label;
  return (
    <fieldset class={`rows wide ${field.default ? "table" : ""}`}>
      <legend>{field.label}</legend>
      {rows.map((row, index) => (
        <div key={index} class="row">
          <RowFields
            fields={fields}
            values={row}
            onChange={(changed) => onChange(rows.with(index, changed))}
            problem={problem}
            path={`${path}[${index}].`}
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
      <button type="button" class="chip" onClick={() => onChange([...rows, blank()])}>
        + Add {field.default ? "a row" : noun?.toLowerCase()}
      </button>
    </fieldset>
  );
}

const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** One row's usual fields, over a fold that holds the rare ones under their headings. */
function RowFields({ fields, ...shared }: Props) {
  const { values, problem, path = "" } = shared;
  const rare = fields.filter((field) => field.fold);
  const filled = rare.filter(({ name }) => isSet(values[name])).length;
  const atFault = problem?.field.split(path)[1]?.split(/[.[]/)[0];
  const hasFault = rare.some(({ name }) => name === atFault);
  return (
    <>
      <Fields fields={fields.filter((field) => !field.fold)} {...shared} />
      {rare.length > 0 && (
        <details class="rare" ref={(fold) => void (hasFault && fold?.setAttribute("open", ""))}>
          <summary>Special rules{filled > 0 && ` (${filled} set)`}</summary>
          {[...new Set(rare.map((field) => field.fold))].map((heading) => (
            <section key={heading}>
              <h4>{heading}</h4>
              <Fields fields={rare.filter((field) => field.fold === heading)} {...shared} />
            </section>
          ))}
        </details>
      )}
    </>
  );
}

/** The values that a form shows before anything is touched. */
export function initialValues(fields: FormField[]): Values {
  const first = (field: FormField) => (field.required ? field.choices?.[0]?.value : undefined);
  return Object.fromEntries(fields.map((field) => [field.name, field.default ?? first(field)]));
}
