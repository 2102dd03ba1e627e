import { useState } from "preact/hooks";
import type { Match, Stage, TournamentMove } from "../../runtime/protocol";
import { Dialog } from "../Dialog";

interface Actions {
  playing: string | null;
  onMove: (move: TournamentMove) => void;
  onPlay: (match: string) => void;
}

export function Bracket({
  stage,
  isTree,
  ...actions
}: Actions & { stage: Stage; isTree: boolean }) {
  return (
    <section class="stack" aria-label={stage.title || "Matches"}>
      {stage.title && <h2>{stage.title}</h2>}
      <div class={isTree ? "bracket" : "league"}>
        {stage.rounds.map(({ title, matches }, index) => {
          const feeders = (stage.rounds[index - 1]?.matches.length ?? 0) / matches.length;
          return (
            <section key={title} aria-label={title}>
              {isTree && <h3>{title}</h3>}
              <ol data-feeders={feeders}>
                {matches.map((match) => (
                  <li key={match.id} class="berth">
                    <MatchCard match={match} {...actions} />
                  </li>
                ))}
              </ol>
            </section>
          );
        })}
      </div>
    </section>
  );
}

function MatchCard({ match, playing, onMove, onPlay }: Actions & { match: Match }) {
  const [isOpen, setOpen] = useState(false);
  const { id, places, is_due, has_result } = match;
  const title = places.map(({ name, note }) => name ?? (note || "someone")).join(" against ");
  const rule = (move: TournamentMove) => {
    setOpen(false);
    onMove(move);
  };
  return (
    <fieldset class={`match ${is_due ? "due" : ""}`} aria-label={title}>
      <button
        type="button"
        class="places"
        disabled={!is_due && !has_result}
        onClick={() => setOpen(true)}
      >
        {places.map(({ name, note, wins, has_won }, index) => (
          <span key={index} class={has_won ? "winner" : ""}>
            <span>
              {name ?? (note ? "" : "…")} <small>{note}</small>
            </span>
            {wins}
          </span>
        ))}
      </button>
      {is_due && (
        <div class="plays">
          <button type="button" onClick={() => onPlay(id)}>
            {playing === id ? "Go on" : "Play"}
          </button>
          <button type="button" onClick={() => onMove({ op: "tournament-resolve", match: id })}>
            Resolve
          </button>
        </div>
      )}
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="dialog-body">
            {is_due &&
              (["a", "b"] as const).map((winner, index) => (
                <button
                  key={winner}
                  type="button"
                  onClick={() => rule({ op: "tournament-award", match: id, winner })}
                >
                  Award a bout to {places[index]?.name}
                </button>
              ))}
            {has_result && (
              <button type="button" onClick={() => rule({ op: "tournament-clear", match: id })}>
                Clear this result, and any that follow from it
              </button>
            )}
          </div>
        </Dialog>
      )}
    </fieldset>
  );
}
