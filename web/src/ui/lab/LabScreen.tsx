import { useState } from "preact/hooks";
import { catalogue } from "../../runtime/catalogue";
import { type Slicer, slicerFor } from "../../runtime/oddsRequests";
import type { LabResult, Ruleset, SideId, Values } from "../../runtime/protocol";
import { download } from "../../storage/files";
import { useApp, useGame } from "../context";
import { Fields } from "../forms/Fields";
import { OddsProgress, useOdds } from "../odds/useOdds";
import { Page } from "../Page";
import { Corner } from "../setup/Corner";
import { Comparison } from "./Comparison";
import { LineChart } from "./LineChart";
import { type Variant, Variants } from "./Variants";

const SIDES = ["a", "b"] as const;

const TABS = ["A ready comparison", "A pair of your own"];

export function LabScreen() {
  const { python } = useApp();
  const [tab, setTab] = useState(0);
  const slice = slicerFor(python);
  return (
    <Page title="Odds lab">
      <div class="chips">
        {TABS.map((label, index) => (
          <button
            key={label}
            type="button"
            class="chip"
            aria-pressed={index === tab}
            onClick={() => setTab(index)}
          >
            {label}
          </button>
        ))}
      </div>
      {tab === 0 ? <Comparison slice={slice} /> : <OwnPair slice={slice} />}
    </Page>
  );
}

function OwnPair({ slice }: { slice: Slicer }) {
  const { setups } = useApp();
  const { ruleset, options } = useGame();
  const [pair, setPair] = useState(() => firstPair(ruleset, setups.draft(ruleset).fighters));
  const [variants, setVariants] = useState<Variant[]>([{ ruleset: ruleset.id, options }]);
  const [sweep, setSweep] = useState<Values>({});
  const values = { ...pair, ...sweep, variants };
  const job = useOdds(slice, { op: "odds-lab", values });
  return (
    <>
      <div class="corners">
        {SIDES.map((side) => (
          <Corner
            key={side}
            side={side}
            isAlone
            sheets={[pair[side] ?? []].flat()}
            onChange={([sheet]) => setPair({ ...pair, [side]: sheet })}
          />
        ))}
      </div>
      <Variants variants={variants} onChange={setVariants} problem={job.problem ?? null} />
      <Fields
        fields={catalogue.lab_form.filter((field) => field.control === "select")}
        values={sweep}
        onChange={setSweep}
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

function LabResults({ found: { title, axis, charts, comparison, csv } }: { found: LabResult }) {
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
