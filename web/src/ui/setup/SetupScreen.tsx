import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../../storage/setups";
import { useApp, useGame } from "../context";
import { Fields } from "../forms/Fields";
import { FormParts } from "../forms/FormParts";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Page } from "../Page";
import { Credits } from "../Rules";
import { isPlayable, useLabels } from "../saved/useLabels";
import { Statements } from "../table/Statements";
import { Activities } from "./Activities";
import { Corners } from "./Corners";
import { Entrants } from "./Entrants";
import { useRemember } from "./useRegulars";

type Start = "start" | "allow" | "melee";

export function SetupScreen() {
  const app = useApp();
  const { ruleset } = useGame();
  const remember = useRemember();
  const { problem, attempt, forget } = useAttempt();
  const [wanted, want] = useState<Start>();
  const draft = app.setups.draft(ruleset);
  const { options, fighters, settings, entrants } = draft;
  const opening = ruleset.openings.find((each) => each.maneuver === app.place.maneuver);
  const tournament = draft.is_tournament ? ruleset.tournament_form : null;

  /** A change calls off a start that is waiting for Python, since more changes may follow. */
  function change(part: Partial<Draft>) {
    want(undefined);
    app.setups.change(ruleset, part);
  }

  async function start(how: Start) {
    await app.tableRules.catchUp();
    const common = { ruleset: ruleset.id, options: app.tableRules.addedTo(ruleset, options) };
    if (tournament)
      return app.startTournament({ op: "tournament-start", ...common, settings, entrants });
    const sides = [fighters.a, fighters.b].filter((side) => side.length > 0);
    if (how === "melee") return app.startMelee({ op: "start", ...common, fighters: sides });
    const first = opening && { maneuver: opening.maneuver, allow: how === "allow" };
    return app.startBout({ op: "start", ...common, fighters, ...first });
  }

  const isReady = app.python.status.name === "ready";
  useLayoutEffect(() => {
    if (!wanted || !isReady) return;
    want(undefined);
    const used = tournament ? [] : [...fighters.a, ...fighters.b];
    void attempt(
      () => start(wanted),
      () => remember(used),
    );
  }, [wanted, isReady]);

  const parts = ruleset.option_form.filter(
    (part) => !part.fields.some(({ name }) => tournament?.fixed_options.includes(name)),
  );
  const optionsForm = (isFolded: boolean) => (
    <FormParts
      parts={parts.filter(({ folded }) => folded === isFolded)}
      values={options}
      onChange={(changed) => change({ options: changed })}
      problem={problem}
    />
  );

  return (
    <>
      <Page title="What is happening?" class="first">
        <Activities
          current={ruleset}
          opening={opening}
          onPick={(each, first) => {
            forget();
            want(undefined);
            void app.go({ screen: "setup", ruleset: each.id, maneuver: first?.maneuver });
          }}
        />
        {optionsForm(false)}
        {ruleset.tournament_form && (
          <div class="chips">
            {["One bout", "Tournament"].map((label, index) => (
              <button
                key={label}
                type="button"
                class="chip"
                aria-pressed={Boolean(index) === Boolean(tournament)}
                onClick={() => change({ is_tournament: Boolean(index) })}
              >
                {label}
              </button>
            ))}
          </div>
        )}
        {tournament ? (
          <>
            <Fields
              fields={tournament.fields}
              values={settings}
              onChange={(changed) => change({ settings: changed })}
              problem={problem}
            />
            <Entrants
              entrants={entrants}
              hasTeams={settings.format === "teams"}
              onChange={(changed) => change({ entrants: changed })}
            />
          </>
        ) : (
          <Corners
            key={ruleset.id}
            fighters={fighters}
            onChange={(changed) => change({ fighters: changed })}
          />
        )}
        {!opening && <p class="muted">{ruleset.summary}</p>}
        <InForce />
        {optionsForm(true)}
        <div class="start">
          <ProblemText problem={problem} />
          {problem?.refused && (
            <button type="button" onClick={() => want("allow")}>
              Allow it anyway
            </button>
          )}
          <button type="button" class="primary large" onClick={() => want("start")}>
            {wanted && app.python.status.name === "starting" ? "Starting Python…" : "Start"}
          </button>
          {ruleset.has_melee && !tournament && (
            <button type="button" class="two-lines" onClick={() => want("melee")}>
              Melee <small>any number</small>
            </button>
          )}
          <Resume />
        </div>
      </Page>
      <Credits />
    </>
  );
}

/** The table's rules that the next fight will be played under. */
function InForce() {
  const app = useApp();
  const { tableRules } = useGame();
  if (!tableRules) return null;
  return (
    <section class="in-force" aria-label="Table rules in force">
      <b>Table rules: {tableRules.name}</b>
      <button type="button" class="link" onClick={() => app.go({ screen: "table-rules" })}>
        Change
      </button>
      <Statements rules={tableRules} />
    </section>
  );
}

function Resume() {
  const app = useApp();
  const latest = useLabels()?.find(isPlayable);
  if (!latest) return null;
  const { kind, id } = latest;
  return (
    <button
      type="button"
      class="two-lines"
      title={latest.title}
      onClick={() => app.go({ screen: kind, id })}
    >
      Back <small>to the {kind}</small>
    </button>
  );
}
