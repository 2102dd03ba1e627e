import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem, TournamentMove, TournamentView } from "../../runtime/protocol";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Credits } from "../Rules";
import { StorageWarning } from "../StorageWarning";
import type { TournamentSlot } from "../slots";
import { Bracket } from "./Bracket";
import { Standings } from "./Standings";

interface Props {
  slot: TournamentSlot;
  view: TournamentView;
  onPlay: (match: string) => Promise<Problem | null>;
  onLeave: () => void;
}

export function TournamentScreen({ slot, view, onPlay, onLeave }: Props) {
  const { problem, attempt } = useAttempt();
  const [isRunning, setRunning] = useState(false);
  const mustStop = useRef(false);
  const stop = () => {
    mustStop.current = true;
  };
  useEffect(() => stop, []);
  const act = (move: TournamentMove) => attempt(() => slot.send({ page: view.page, ...move }));

  /** A batch at a time, so that a league of thousands shows progress and can be stopped. */
  async function resolveAll() {
    mustStop.current = false;
    setRunning(true);
    let outcome = await slot.ask({ op: "tournament-resolve" });
    while (outcome.result?.due && !mustStop.current)
      outcome = await slot.ask({ op: "tournament-resolve" });
    setRunning(false);
    return outcome.error ?? null;
  }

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
          disabled={!view.can_undo}
          onClick={() => act({ op: "tournament-undo" })}
        >
          Undo
        </button>
        <button type="button" class="quiet" onClick={onLeave}>
          Set-up
        </button>
      </header>
      <main class="bout">
        <div class="stack">
          {!slot.isStored && <StorageWarning />}
          <section class="panel overview">
            <div>
              <p class="eyebrow">{view.title}</p>
              <h2 aria-live="polite">
                {view.outcome ?? `Matches played: ${view.played.toLocaleString("en")}`}
              </h2>
            </div>
            {!view.outcome && (
              <button
                type="button"
                class="primary"
                onClick={isRunning ? stop : () => attempt(resolveAll)}
              >
                {isRunning ? "Stop" : "Resolve all"}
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
              onPlay={(match) => attempt(() => onPlay(match))}
            />
          ))}
        </div>
        <Standings standings={view.standings} />
      </main>
      <Credits />
    </>
  );
}

export function RecordResult({ onRecord }: { onRecord: () => Promise<Problem | null> }) {
  const { problem, attempt } = useAttempt();
  return (
    <>
      <ProblemText problem={problem} />
      <button type="button" class="primary large" onClick={() => attempt(onRecord)}>
        Record the result
      </button>
    </>
  );
}
