import { catalogue } from "../../runtime/catalogue";
import { type Slicer, slicerFor } from "../../runtime/oddsRequests";
import type { LabResult, Ruleset, SideId, Values } from "../../runtime/protocol";
import { download } from "../../storage/files";
import { useApp, useGame } from "../context";
import { Fields } from "../forms/Fields";
import { OddsProgress, useOdds } from "../odds/useOdds";
import { Page } from "../Page";
import { Corners } from "../setup/Corners";
import { usePreference } from "../usePreference";
import { Comparison } from "./Comparison";
import { LineChart } from "./LineChart";
import { type Variant, Variants } from "./Variants";

const SIDES = ["a", "b"] as const;

const TABS = ["A ready comparison", "A pair of your own"];

export function LabScreen() {
  const { python, rulesets } = useApp();
  const [lab, setLab] = usePreference("lab");
  const slice = slicerFor(python);
  // A new version of a house rule is charted as soon as it is dropped.
  const versions = rulesets.map((each) => each.house_rule?.hash).join();
  return (
    <Page title="Odds lab">
      <div class="chips">
        {TABS.map((label, index) => (
          <button
            key={label}
            type="button"
            class="chip"
            aria-pressed={Boolean(index) === lab.isOwn}
            onClick={() => setLab({ ...lab, isOwn: Boolean(index) })}
          >
            {label}
          </button>
        ))}
      </div>
      {lab.isOwn ? <OwnPair key={versions} slice={slice} /> : <Comparison slice={slice} />}
    </Page>
  );
}

function OwnPair({ slice }: { slice: Slicer }) {
  const { setups, tableRules, rulesets, houseRules } = useApp();
  const { ruleset, options } = useGame();
  const first: Variant = { ruleset: ruleset.id, options: setups.draft(ruleset).options };
  const [lab, setLab] = usePreference("lab");
  const values: Values = lab.values ?? {
    ...firstPair(ruleset, setups.draft(ruleset).fighters),
    variants: options.table_rules ? [first, { ...first, isByTheBook: true }] : [first],
  };
  const change = (part: Values) => setLab({ ...lab, values: { ...values, ...part } });
  const alone = (sheet: unknown) => (sheet ? [sheet as Values] : []);
  const isHere = (variant: Variant) => rulesets.some(({ id }) => id === variant.ruleset);
  const lost = (values.variants as Variant[]).filter((each) => !isHere(each));
  const here = (values.variants as Variant[]).filter(isHere);
  const shown = here.length > 0 ? here : [first];
  const variants = shown.map(({ ruleset: id, options, isByTheBook }) => ({
    ruleset: id,
    options: isByTheBook ? options : tableRules.addedTo({ id }, options),
  }));
  const job = useOdds(slice, { op: "odds-lab", values: { ...values, variants } });
  return (
    <>
      <Corners
        isPair
        fighters={{ a: alone(values.a), b: alone(values.b) }}
        onChange={({ a, b }) => change({ a: a[0], b: b[0] })}
      />
      {houseRules.isSettled && lost.length > 0 && (
        <p class="notice kept" role="status">
          Left out, since its house rule is not loaded:{" "}
          {lost.map((each) => each.ruleset).join(", ")}.
        </p>
      )}
      <Variants
        variants={shown}
        onChange={(variants) => change({ variants })}
        problem={job.problem ?? null}
      />
      <Fields
        fields={catalogue.lab_form.filter((field) => field.control === "select")}
        values={values}
        onChange={change}
      />
      <section class="stack findings" aria-label="Findings">
        <OddsProgress job={job} />
        {job.found && <LabResults found={job.found} />}
      </section>
    </>
  );
}

/** Returns the fighters on the set-up screen, or else ready-made ones. */
function firstPair(ruleset: Ruleset, fighters: Record<SideId, Values[]>) {
  const [a, b] = SIDES.map(
    (side, index) => fighters[side][0] ?? ruleset.ready_made[index]?.[index]?.sheet,
  );
  return { a, b };
}

function LabResults({ found }: { found: LabResult }) {
  const { title, axis, charts, comparison, notes, csv } = found;
  return (
    <>
      <h2>{title}</h2>
      <div class="corners">
        {comparison.map((row) => (
          <section key={row.label} class="panel compared" aria-label={row.label}>
            <h3>{row.label}</h3>
            <p>
              <b>{row.chance_text}</b> <small>{row.chance_means}</small>
            </p>
            <p>
              <b>{row.rounds_text}</b> <small>{row.rounds_text && row.rounds_means}</small>
            </p>
          </section>
        ))}
      </div>
      {notes.map((note) => (
        <p key={note} class="notice kept">
          {note}
        </p>
      ))}
      <div class="corners">
        {charts
          .filter((chart) => chart.series.length > 0)
          .map((chart) => (
            <LineChart
              key={chart.id}
              chart={chart}
              axis={axis}
              labels={comparison.map(({ label }) => label)}
            />
          ))}
      </div>
      <button type="button" class="chip strong" onClick={() => download(title, "csv", csv)}>
        Export as CSV
      </button>
    </>
  );
}
