import { useId, useState } from "preact/hooks";
import { catalogue } from "../../runtime/catalogue";
import type { Describer, Problem, Ruleset, Values, WorldRules } from "../../runtime/protocol";
import { checked, type KeptSet, type SetChecker, type TableSet } from "../../storage/tableSets";
import { GameProvider } from "../context";
import { Form } from "../forms/Form";
import { FormParts } from "../forms/FormParts";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { type FileReading, WorldTableRules } from "../table/WorldTableRules";

export interface WorldRulesProps {
  describe: Describer;
  checkSet: SetChecker;
  readFile: FileReading;
  defaults: WorldRules;
  /** Its `grapple` is empty to follow the game system. */
  chosen: WorldRules;
  /** Set for a host that has no game system to follow. */
  hasNoSystem?: boolean;
  save: (chosen: WorldRules) => Promise<Problem | null>;
}

export function WorldRulesScreen({
  describe,
  checkSet,
  readFile,
  defaults,
  save,
  ...given
}: WorldRulesProps) {
  const { rulesets } = catalogue;
  const [chosen, setChosen] = useState(given.chosen);
  const [sets, setSets] = useState<KeptSet[]>(() =>
    (chosen.table_rules ?? []).map((set, index) => ({ id: `kept-${index}`, set: set as TableSet })),
  );
  const { problem, attempt } = useAttempt();
  const id = useId();
  const usual = rulesets.find((each) => each.id === defaults.grapple);
  const grapples = rulesets.filter((each) => each.activity === usual?.activity);
  const inUse = rulesets.filter(
    (each) => !grapples.includes(each) || each.id === (chosen.grapple || defaults.grapple),
  );
  const optionsOf = (each: Ruleset) => ({
    ...defaults.options[each.id],
    ...chosen.options[each.id],
  });

  /** Keeps only the options that differ from the game system's, so that the rest follow it. */
  function change({ id }: Ruleset, options: Values) {
    const own = Object.entries(options).filter(
      ([name, value]) => value !== defaults.options[id]?.[name],
    );
    setChosen({ ...chosen, options: { ...chosen.options, [id]: Object.fromEntries(own) } });
  }

  async function checkAndSave() {
    for (const each of inUse) {
      const request = { ruleset: each.id, options: optionsOf(each), sheet: { name: "Anyone" } };
      const { error } = await describe({ op: "describe", ...request });
      if (error) return error;
    }
    const { result, error } = await checked(sets, checkSet);
    if (error) return error;
    const { table_rules: _, ...rest } = chosen;
    return save(sets.length > 0 ? { ...rest, table_rules: result.map(({ set }) => set) } : rest);
  }

  return (
    <Form class="setup" onSubmit={() => attempt(checkAndSave)}>
      <div class="field">
        <label for={id}>Grappling rules</label>
        <select
          id={id}
          value={chosen.grapple || (given.hasNoSystem ? defaults.grapple : "")}
          onChange={(event) => setChosen({ ...chosen, grapple: event.currentTarget.value })}
        >
          {!given.hasNoSystem && <option value="">Follow the game system: {usual?.title}</option>}
          {grapples.map((each) => (
            <option key={each.id} value={each.id}>
              {each.title}
            </option>
          ))}
        </select>
      </div>
      {inUse.map((ruleset) => (
        <GameProvider key={ruleset.id} value={{ describe, ruleset, options: optionsOf(ruleset) }}>
          <section class="stack panel" aria-label={ruleset.title}>
            <h2>{ruleset.title}</h2>
            <p class="muted">{ruleset.summary}</p>
            <FormParts
              parts={ruleset.option_form}
              values={optionsOf(ruleset)}
              onChange={(options) => change(ruleset, options)}
              problem={problem}
            />
          </section>
        </GameProvider>
      ))}
      <WorldTableRules
        key={chosen.grapple}
        sets={sets}
        onChange={setSets}
        check={checkSet}
        readFile={readFile}
        rulesets={rulesets}
        first={chosen.grapple || defaults.grapple}
        problem={problem}
      />
      <div class="start">
        <ProblemText problem={problem} />
        <button type="submit" class="primary large">
          Save
        </button>
      </div>
    </Form>
  );
}
