import { useState } from "preact/hooks";
import type { Problem } from "../../runtime/protocol";
import type { Draft } from "../../storage/setups";
import { useApp, useGame } from "../context";
import { Fields } from "../forms/Fields";
import { FormParts } from "../forms/FormParts";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Page } from "../Page";
import { Credits } from "../Rules";
import { isPlayable, useLabels } from "../saved/useLabels";
import { Activities } from "./Activities";
import { Corner } from "./Corner";
import { Entrants } from "./Entrants";

export function SetupScreen() {
  const app = useApp();
  const { ruleset } = useGame();
  const draft = app.setups.draft(ruleset);
  const change = (part: Partial<Draft>) => app.setups.change(ruleset, part);
  const [isStarting, setStarting] = useState(false);
  const [maneuver, setManeuver] = useState<string>();
  const opening = ruleset.openings.find((each) => each.maneuver === maneuver);
  const { problem, attempt, forget } = useAttempt();
  const { options, fighters, settings, entrants } = draft;
  const tournament = draft.is_tournament ? ruleset.tournament_form : null;

  const common = { ruleset: ruleset.id, options };

  async function begin(opening: () => Promise<Problem | null>) {
    setStarting(true);
    const refused = await opening();
    setStarting(false);
    return refused;
  }

  const start = (allow = false) =>
    tournament
      ? app.startTournament({ op: "tournament-start", ...common, settings, entrants })
      : app.startBout({
          op: "start",
          ...common,
          fighters,
          ...(opening && { maneuver: opening.maneuver, allow }),
        });
  const sides = [fighters.a, fighters.b].filter((side) => side.length > 0);
  const startMelee = () => app.startMelee({ op: "start", ...common, fighters: sides });

  const parts = ruleset.option_form.filter(
    (part) => !part.fields.some(({ name }) => tournament?.fixed_options.includes(name)),
  );

  return (
    <>
      <Page title="What is happening?">
        <Activities
          current={ruleset}
          opening={opening}
          onPick={(each, first) => {
            forget();
            setManeuver(first?.maneuver);
            void app.go({ screen: "setup", ruleset: each.id });
          }}
        />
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
          <div key={ruleset.id} class="corners">
            {(["a", "b"] as const).map((side) => (
              <Corner
                key={side}
                side={side}
                sheets={fighters[side]}
                onChange={(sheets) => change({ fighters: { ...fighters, [side]: sheets } })}
              />
            ))}
          </div>
        )}
        <FormParts
          parts={parts}
          values={options}
          onChange={(changed) => change({ options: changed })}
          problem={problem}
        />
        <div class="start">
          <ProblemText problem={problem} />
          {problem?.refused && (
            <button type="button" onClick={() => attempt(() => begin(() => start(true)))}>
              Allow it anyway
            </button>
          )}
          <button type="button" class="primary large" onClick={() => attempt(() => begin(start))}>
            {isStarting && app.python.status.name === "starting" ? "Starting Python…" : "Start"}
          </button>
          {ruleset.has_melee && !tournament && (
            <button
              type="button"
              class="two-lines"
              onClick={() => attempt(() => begin(startMelee))}
            >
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
