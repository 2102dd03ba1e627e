import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { FormField, Problem, Ruleset, Values } from "../../runtime/protocol";
import { download } from "../../storage/files";
import { newId } from "../../storage/items";
import {
  checked,
  emptySet,
  inUse,
  type KeptSet,
  plainSet,
  type SetChecker,
  type TableSet,
  using,
} from "../../storage/tableSets";
import { Fields } from "../forms/Fields";
import { ProblemText, useAttempt } from "../forms/useAttempt";

export interface EditorProps {
  sets: KeptSet[];
  onChange: (sets: KeptSet[]) => void;
  check: SetChecker;
  /** The rulesets that can be edited, and the one to show first. */
  rulesets: Ruleset[];
  first: string;
  /** The fighters to suggest for a modifier. */
  names?: string[];
  problem: Problem | null;
  /** The host's way to import a set. */
  importer: ComponentChildren;
}

/** Picks the set that is in use, and edits it. It knows no host, and the host does the saving. */
export function TableRulesEditor({ sets, onChange, check, importer, ...rest }: EditorProps) {
  const { problem, attempt } = useAttempt();
  const id = useId();
  const current = inUse(sets);

  function add() {
    const name = sets.length === 0 ? "Our table" : `Our table ${sets.length + 1}`;
    const added = { id: newId(), set: emptySet(name) };
    onChange(using([...sets, added], added.id));
  }

  async function exportSet(kept: KeptSet) {
    const { result, error } = await checked([kept], check);
    for (const { set } of result ?? [])
      download(set.name, "json", `${JSON.stringify(plainSet(set), null, 2)}\n`);
    return error ?? null;
  }

  const labelOf = ({ set: { name } }: KeptSet, index: number) => {
    const earlier = sets.slice(0, index).filter(({ set }) => set.name === name).length;
    return earlier ? `${name} (${earlier + 1})` : name;
  };
  return (
    <div class="stack table-rules">
      {sets.length > 0 && (
        <div class="field">
          <label for={id}>Table rules in use</label>
          <select
            id={id}
            value={current?.id ?? ""}
            onChange={(event) => onChange(using(sets, event.currentTarget.value))}
          >
            <option value="">None: play by the book</option>
            {sets.map((each, index) => (
              <option key={each.id} value={each.id}>
                {labelOf(each, index)}
              </option>
            ))}
          </select>
        </div>
      )}
      <div class="chips">
        <button type="button" onClick={add}>
          New set
        </button>
        {importer}
        {current && (
          <>
            <button type="button" onClick={() => attempt(() => exportSet(current))}>
              Export
            </button>
            <button type="button" onClick={() => onChange(sets.filter((e) => e !== current))}>
              Delete
            </button>
          </>
        )}
      </div>
      <ProblemText problem={problem} />
      {current && (
        <OneSet
          key={current.id}
          set={current.set}
          onChange={(set) => onChange(sets.with(sets.indexOf(current), { id: current.id, set }))}
          {...rest}
        />
      )}
    </div>
  );
}

interface OneSetProps extends Pick<EditorProps, "rulesets" | "first" | "names" | "problem"> {
  set: TableSet;
  onChange: (set: TableSet) => void;
}

function OneSet({ set, onChange, rulesets, first, names = [], problem }: OneSetProps) {
  const [picked, pick] = useState(first);
  const [faultSeen, setFaultSeen] = useState(problem);
  const id = useId();
  // A fault in another ruleset's part brings that part up.
  if (problem !== faultSeen) {
    setFaultSeen(problem);
    const atFault = rulesets.find((each) => problem?.field.startsWith(`rulesets.${each.id}.`));
    if (atFault) pick(atFault.id);
  }
  const ruleset = rulesets.find((each) => each.id === picked) ?? rulesets[0];
  if (!ruleset) return null;
  const path = `rulesets.${ruleset.id}.`;
  const part = set.rulesets[ruleset.id] ?? {};
  const change = (changed: Values) =>
    onChange({ ...set, rulesets: { ...set.rulesets, [ruleset.id]: changed } });
  return (
    <>
      <div class="fields named">
        <div class="field">
          <label for={`${id}-name`}>Name of the set</label>
          <input
            id={`${id}-name`}
            type="text"
            value={set.name}
            aria-invalid={problem?.field === "name"}
            onInput={(event) => onChange({ ...set, name: event.currentTarget.value })}
          />
        </div>
        <div class="field">
          <label for={id}>Changes to</label>
          <select id={id} value={ruleset.id} onChange={(event) => pick(event.currentTarget.value)}>
            {rulesets.map((each) => (
              <option key={each.id} value={each.id}>
                {each.title}
                {each.id !== ruleset.id && set.rulesets[each.id] ? " (changed)" : ""}
              </option>
            ))}
          </select>
        </div>
      </div>
      {ruleset.table_form.filter(hasSomething).map((field) => (
        <section key={`${ruleset.id} ${field.name}`} class={`panel ${field.name}`}>
          <Fields
            fields={[field.control === "rows" ? withNames(field, names) : withUsualValues(field)]}
            values={part}
            onChange={change}
            problem={problem}
            path={path}
          />
        </section>
      ))}
    </>
  );
}

const hasSomething = ({ fields, choices }: FormField) => Boolean((fields ?? choices)?.length);

const withNames = (field: FormField, suggestions: string[]): FormField => ({
  ...field,
  fields: (field.fields ?? []).map((e) => (e.name === "fighter" ? { ...e, suggestions } : e)),
});

/** Says under each number what it usually is, so that it can be turned back. */
function withUsualValues(field: FormField): FormField {
  if (field.control !== "record") return field;
  const fields = field.fields?.map((dial) => {
    const usual = dial.choices?.find(({ value }) => value === dial.default)?.label ?? dial.default;
    if (dial.control === "flag") return dial;
    return { ...dial, hint: `${dial.hint && `${dial.hint}. `}Usually: ${usual}` };
  });
  return { ...field, fields: fields ?? [] };
}
