import { useEffect, useRef, useState } from "preact/hooks";
import type { Match, TournamentMove, TournamentView } from "../../runtime/protocol";
import type { OpenTournament } from "../../storage/tournament";
import { useApp } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Notices } from "../Notices";
import { Forecast } from "../odds/Forecast";
import { Credits } from "../Rules";
import { useLostFocus } from "../useLostFocus";
import { Bracket } from "./Bracket";
import { PlayedBouts } from "./PlayedBouts";
import { Standings } from "./Standings";

export function TournamentScreen({
  contest,
  view,
}: {
  contest: OpenTournament;
  view: TournamentView;
}) {
  const app = useApp();
  const heading = useLostFocus<HTMLHeadingElement>();
  const { problem, attempt } = useAttempt();
  const [isRunning, setRunning] = useState(false);
  const mustStop = useRef(false);
  const stop = () => {
    mustStop.current = true;
  };
  useEffect(() => stop, []);
  const act = (move: TournamentMove) =>
    attempt(async () => (await contest.ask(move)).error ?? null);

  /** Works a batch at a time, so that a league of thousands shows progress and can be stopped. */
  async function resolveAll() {
    mustStop.current = false;
    setRunning(true);
    let outcome = await contest.ask({ op: "tournament-resolve", page: null });
    while (outcome.result?.due && !mustStop.current)
      outcome = await contest.ask({ op: "tournament-resolve", page: null, same_undo: true });
    setRunning(false);
    return outcome.error ?? null;
  }

  const resolveOrStop = () => (isRunning ? stop() : attempt(resolveAll));

  const next = nextMatch(view);
  const turnTo = (label: string, page: number) => (
    <button
      type="button"
      class="chip"
      disabled={page < 1 || page > (view.pages ?? 0)}
      onClick={() => act({ op: "tournament-view", page })}
    >
      {label}
    </button>
  );
  return (
    <>
      <header class="bar">
        <h1 class="wordmark">Tussle</h1>
        <button
          type="button"
          class="quiet"
          data-repeats
          disabled={!view.can_undo}
          onClick={() => act({ op: "tournament-undo" })}
        >
          Undo
        </button>
        <button
          type="button"
          class="quiet"
          data-repeats
          disabled={!view.can_redo}
          onClick={() => act({ op: "tournament-redo" })}
        >
          Redo
        </button>
        <button type="button" class="quiet" onClick={() => app.go({ screen: "setup" })}>
          Set-up
        </button>
      </header>
      <main class="bout">
        <div class="stack">
          <Notices />
          {view.note && (
            <p class="notice kept banner pinned" role="status">
              {view.note}
            </p>
          )}
          <section class="panel overview">
            <div>
              <p class="eyebrow">{view.title}</p>
              <h2 ref={heading} tabIndex={-1} aria-live="polite">
                {view.outcome ?? `Matches played: ${view.played.toLocaleString("en")}`}
              </h2>
            </div>
            {!view.outcome && (
              <button type="button" class="primary" onClick={resolveOrStop}>
                {isRunning ? "Stop" : "Resolve all"}
              </button>
            )}
            {next && !isRunning && (
              <div class="next">
                <p>
                  <span class="eyebrow">Next</span>{" "}
                  <b>{next.places.map(({ name }) => name).join(" against ")}</b>
                </p>
                <button
                  type="button"
                  aria-label="Play the next match"
                  onClick={() => attempt(() => contest.play(next.id))}
                >
                  Play
                </button>
                <button
                  type="button"
                  aria-label="Resolve the next match"
                  onClick={() => act({ op: "tournament-resolve", match: next.id, page: null })}
                >
                  Resolve
                </button>
              </div>
            )}
            {!next && !view.outcome && !isRunning && (
              <button type="button" onClick={() => act({ op: "tournament-view", page: null })}>
                Go to the next match
              </button>
            )}
            <ProblemText problem={problem} />
          </section>
          {view.page !== null && (
            <div class="chips">
              {turnTo("Earlier", view.page - 1)}
              {turnTo("Later", view.page + 1)}
              <span class="muted">
                Round {view.page} of {view.pages}
              </span>
            </div>
          )}
          {view.stages.map((stage) => (
            <Bracket
              key={stage.title}
              stage={stage}
              isTree={view.pages === null}
              underWay={view.under_way}
              onMove={act}
              onPlay={(match) => attempt(() => contest.play(match))}
            />
          ))}
        </div>
        <div class="stack">
          {!view.outcome && <Forecast slice={contest.forecast} stage={isRunning ? null : view} />}
          <Standings standings={view.standings} />
          <PlayedBouts contest={contest} bouts={view.by_hand} />
        </div>
      </main>
      <Credits />
    </>
  );
}

/** Returns a match that is under way, or else the due one of the earliest round. */
function nextMatch({ stages, under_way }: TournamentView): Match | undefined {
  const due = stages
    .flatMap(({ rounds }) =>
      rounds.flatMap(({ matches }, round) => matches.map((match) => ({ match, round }))),
    )
    .filter(({ match }) => match.is_due)
    .sort((a, b) => a.round - b.round)
    .map(({ match }) => match);
  return due.find(({ id }) => under_way.includes(id)) ?? due[0];
}

export function RecordResult({ contest }: { contest: OpenTournament }) {
  const record = async () =>
    (await contest.ask({ op: "tournament-record", bout: contest.name })).error ?? null;
  const { problem, attempt } = useAttempt();
  // While the match goes on, Rematch is the usual next step.
  const kind = contest.score?.is_decided ? "primary large" : "";
  return (
    <>
      <ProblemText problem={problem} />
      <button type="button" class={kind} onClick={() => attempt(record)}>
        Record the result
      </button>
    </>
  );
}
