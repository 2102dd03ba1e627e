import { useId, useState } from "preact/hooks";
import { catalogue } from "../../runtime/catalogue";
import type { Describer, Problem, Ruleset, Values, WorldRules } from "../../runtime/protocol";
import { checked, type KeptSet, type SetChecker, type TableSet } from "../../storage/tableSets";
import { GameProvider } from "../context";
import { Form } from "../forms/Form";
import { FormParts } from "../forms/FormParts";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { useWorldHouse, type WorldHouse } from "../house/WorldHouseRules";
import { type FileReading, WorldTableRules } from "../table/WorldTableRules";

export interface WorldRulesProps {
  describe: Describer;
  checkSet: SetChecker;
  readFile: FileReading;
  /** A host that takes no house rules leaves this out. */
  house?: WorldHouse | undefined;
  defaults: WorldRules;
  /** Its `grapple` is empty to follow the game system. */
  chosen: WorldRules;
  /** Set for a host that has no game system to follow. */
  hasNoSystem?: boolean;
  save: (chosen: WorldRules) => Promise<Problem | null>;
}

/** A house rule that is not for grappling takes over one of the other two tools. */
const TOOLS = { disarm: "The Disarm tool plays", "arm-wrestle": "The Arm wrestle tool plays" };
const toolOf = ({ house_rule }: Ruleset) => (house_rule?.base ? "disarm" : "arm-wrestle");

/** The option for a ruleset that is chosen, but whose house rule is not loaded. */
function Lost({ id, among }: { id: string; among: Ruleset[] }) {
  if (!id || among.some((each) => each.id === id)) return null;
  return <option value={id}>{id} (not loaded, so the usual rules are played)</option>;
}

export function WorldRulesScreen({
  describe,
  checkSet,
  readFile,
  defaults,
  save,
  ...given
}: WorldRulesProps) {
  const [chosen, setChosen] = useState(given.chosen);
  const house = useWorldHouse(given.house, (added) => {
    if (added.activity === usual?.activity) setChosen({ ...chosen, grapple: added.id });
    else chooseContest(toolOf(added), added.id);
  });
  const rulesets = [...catalogue.rulesets, ...house.rulesets];
  const [sets, setSets] = useState<KeptSet[]>(() =>
    (chosen.table_rules ?? []).map((set, index) => ({ id: `kept-${index}`, set: set as TableSet })),
  );
  const { problem, attempt } = useAttempt();
  const id = useId();
  const usual = rulesets.find((each) => each.id === defaults.grapple);
  const grapples = rulesets.filter((each) => each.activity === usual?.activity);
  const grapple = grapples.find((each) => each.id === chosen.grapple) ?? usual;
  const contests = house.rulesets.filter((each) => !grapples.includes(each));
  const inUse = [
    ...grapples.filter((each) => each === grapple),
    ...contests.filter((each) => chosen.contests?.[toolOf(each)] === each.id),
    ...catalogue.rulesets.filter((each) => !grapples.includes(each)),
  ];
  const optionsOf = (each: Ruleset) => ({
    ...defaults.options[each.house_rule?.base ?? each.id],
    ...chosen.options[each.id],
  });

  function chooseContest(tool: string, ruleset: string) {
    setChosen({ ...chosen, contests: { ...chosen.contests, [tool]: ruleset } });
  }

  /** Keeps only the options that differ from the game system's, so that the rest follow it. */
  function change({ id, house_rule }: Ruleset, options: Values) {
    const own = Object.entries(options).filter(
      ([name, value]) => value !== defaults.options[house_rule?.base ?? id]?.[name],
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
    <Form class="setup" onSubmit={() => attempt(checkAndSave)} {...house.dropping}>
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
          <Lost id={chosen.grapple} among={grapples} />
        </select>
      </div>
      {Object.entries(TOOLS).map(([tool, label]) => {
        const offered = contests.filter((each) => toolOf(each) === tool);
        const value = chosen.contests?.[tool] ?? "";
        if (offered.length === 0 && !value) return null;
        return (
          <div key={tool} class="field">
            <label for={`${id}-${tool}`}>{label}</label>
            <select
              id={`${id}-${tool}`}
              value={value}
              onChange={(event) => chooseContest(tool, event.currentTarget.value)}
            >
              <option value="">The usual rules</option>
              {offered.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.title}
                </option>
              ))}
              <Lost id={value} among={offered} />
            </select>
          </div>
        );
      })}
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
      {house.section}
      <div class="start">
        <ProblemText problem={problem} />
        <button type="submit" class="primary large">
          Save
        </button>
      </div>
    </Form>
  );
}
