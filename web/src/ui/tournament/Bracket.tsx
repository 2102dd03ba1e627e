import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Match, Stage, TournamentMove } from "../../runtime/protocol";
import { Dialog } from "../Dialog";

const LONG_ROUND = 4;

interface Actions {
  underWay: string[];
  onMove: (move: TournamentMove) => void;
  onPlay: (match: string) => void;
}

export function Bracket({
  stage,
  isTree,
  ...actions
}: Actions & { stage: Stage; isTree: boolean }) {
  const [showsAll, setShowsAll] = useState(false);
  // A long round that is over would push what is still to play far out of sight.
  const isPast = ({ matches }: Stage["rounds"][number]) =>
    matches.length > LONG_ROUND && matches.every(({ is_over }) => is_over);
  const past = isTree ? stage.rounds.findIndex((round) => !isPast(round)) : 0;
  const rounds = stage.rounds.slice(showsAll ? 0 : Math.max(0, past));
  const tree = useRef<HTMLDivElement>(null);
  const current = rounds.find(({ matches }) => matches.some(({ is_due }) => is_due))?.title;
  // A phone has room for two rounds, so the one that is being played is scrolled to.
  useLayoutEffect(() => {
    const round = tree.current?.querySelector(".due")?.closest("section");
    if (round) tree.current?.scrollTo({ left: round.offsetLeft });
  }, [current]);
  return (
    <section class="stack" aria-label={stage.title || "Matches"}>
      {stage.title && <h2>{stage.title}</h2>}
      {past > 0 && (
        <button
          type="button"
          class="chip"
          aria-pressed={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          Show the earlier rounds
        </button>
      )}
      <div ref={tree} class={isTree ? "bracket" : "league"}>
        {rounds.map(({ title, matches }, index) => {
          const feeders = (rounds[index - 1]?.matches.length ?? 0) / matches.length;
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

function MatchCard({ match, underWay, onMove, onPlay }: Actions & { match: Match }) {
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
      {match.note && <p class="notice">{match.note}</p>}
      {is_due && (
        <div class="plays">
          <button type="button" onClick={() => onPlay(id)}>
            {underWay.includes(id) ? "Go on" : "Play"}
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
