import type { FormSection, Problem, Stat, Values } from "../../runtime/protocol";
import { Fields } from "./Fields";

interface Props {
  parts: FormSection[];
  values: Values;
  onChange: (values: Values) => void;
  problem: Problem | null;
  stats?: Stat[] | undefined;
  /** A folded part starts open if any of its fields is among these. */
  opensFor?: Values;
}

export function FormParts({ parts, opensFor = {}, ...shared }: Props) {
  const { values, onChange, problem } = shared;
  const atFault = problem?.field.replace(/^(sheet|options)\./, "").split(/[.[]/)[0];
  return parts.map(({ title, folded, note, fields }) => {
    const tables = fields.filter((field) => field.fields && field.default);
    const reset = () =>
      onChange({ ...values, ...Object.fromEntries(tables.map(({ name }) => [name, undefined])) });
    const content = (
      <div class="stack">
        {note && <p class="muted">{note}</p>}
        {tables.some(({ name }) => values[name] !== undefined) && (
          <button type="button" class="chip" onClick={reset}>
            Put the tables back
          </button>
        )}
        <Fields fields={fields} {...shared} />
      </div>
    );
    const matters = fields.some(({ name }) => name in opensFor || name === atFault);
    return folded ? (
      <details
        key={title}
        class="fold"
        ref={(fold) => void (matters && fold?.setAttribute("open", ""))}
      >
        <summary>{title}</summary>
        {content}
      </details>
    ) : (
      <section key={title} class="stack">
        {title && <h3>{title}</h3>}
        {content}
      </section>
    );
  });
}
