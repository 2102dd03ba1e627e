import type { ComponentChildren } from "preact";
import type { Rules } from "../../runtime/client";
import type { Opening, Problem, Ruleset, TournamentMove } from "../../runtime/protocol";
import { GameProvider } from "../context";
import { Fields } from "../forms/Fields";
import { FormParts } from "../forms/FormParts";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Credits } from "../Rules";
import type { Slot, Store } from "../store";
import { Corner } from "./Corner";
import { Entrants } from "./Entrants";
import { useDraft } from "./useDraft";

interface Props {
  rules: Rules;
  store: Store;
  rulesets: Ruleset[];
  resumable: Slot[];
  onResume: (slot: Slot) => void;
  onBout: (opening: Opening) => Promise<Problem | null>;
  onTournament: (opening: TournamentMove) => Promise<Problem | null>;
  children: ComponentChildren;
}

export function SetupScreen({ rules, store, rulesets, resumable, children, ...on }: Props) {
  const { ruleset, draft, pick, change } = useDraft(store, rulesets);
  const { problem, attempt, forget } = useAttempt();
  const { options, fighters, settings, entrants } = draft;
  const tournament = draft.is_tournament ? ruleset.tournament_form : null;
  const slot = tournament ? "tournament" : "bout";
  const start = () =>
    tournament
      ? on.onTournament({
          op: "tournament-start",
          ruleset: ruleset.id,
          options,
          settings,
          entrants,
        })
      : on.onBout({ op: "start", ruleset: ruleset.id, options, fighters });
  const parts = ruleset.option_form.filter(
    (part) => !part.fields.some(({ name }) => tournament?.fixed_options.includes(name)),
  );

  return (
    <GameProvider value={{ rules, ruleset, options }}>
      <header class="bar">
        <h1 class="wordmark">Tussle</h1>
        {resumable.map((each) => (
          <button key={each} type="button" class="quiet" onClick={() => on.onResume(each)}>
            {resumable.length > 1 ? `The ${each}` : `Back to the ${each}`}
          </button>
        ))}
      </header>
      <main class="setup">
        {children}
        <h2 class="headline">What is happening?</h2>
        <Activities
          rulesets={rulesets}
          current={ruleset}
          onPick={(each) => {
            forget();
            pick(each);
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
          <button type="button" class="primary large" onClick={() => attempt(start)}>
            Start
          </button>
          {resumable.includes(slot) && (
            <small>Starting replaces the {slot} that is on the table.</small>
          )}
        </div>
      </main>
      <Credits />
    </GameProvider>
  );
}

interface ActivitiesProps {
  rulesets: Ruleset[];
  current: Ruleset;
  onPick: (ruleset: Ruleset) => void;
}

function Activities({ rulesets, current, onPick }: ActivitiesProps) {
  const editions = rulesets.filter((each) => each.activity === current.activity);
  const firsts = rulesets.filter(
    (each) => each === rulesets.find(({ activity }) => activity === each.activity),
  );
  const button = (each: Ruleset, label: string, isPressed: boolean) => (
    <button
      key={each.id}
      type="button"
      aria-pressed={isPressed}
      onClick={() => isPressed || onPick(each)}
    >
      {label}
    </button>
  );
  return (
    <div class="stack">
      <div class="activities">
        {firsts.map((each) => button(each, each.activity, editions.includes(each)))}
      </div>
      {editions.length > 1 && (
        <div class="editions">
          {editions.map((each) => button(each, each.title, each === current))}
        </div>
      )}
      <p class="muted">{current.summary}</p>
    </div>
  );
}
