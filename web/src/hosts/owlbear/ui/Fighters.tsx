import { useApp, useGame } from "../../../ui/context";
import { ProblemText, useAttempt } from "../../../ui/forms/useAttempt";
import { ImportButton } from "../../../ui/importing/ImportDialog";
import { RosterList } from "../../../ui/roster/RosterScreen";
import type { Tie, Token } from "../tokens";
import { useOffers } from "./Library";
import { playerOf, players, problemOf } from "./players";
import { usePopover } from "./state";

/** The scene's tokens, each with its fighter or the one that its name suggests, and the roster. */
export function Fighters() {
  const state = usePopover();
  const { table } = state;
  const { ruleset } = useGame();
  const { store } = useApp();
  const { problem, attempt } = useAttempt();
  const tokens = table.tokens.all.toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const untied = tokens.filter(({ tie }) => !tie);
  const offers = useOffers(untied.map(({ name }) => name));
  const offered = untied.flatMap((token): [Token, Tie][] => {
    const sheet = offers?.get(token.name)?.sheet;
    return sheet ? [[token, { sheet, player: playerOf(table, token) }]] : [];
  });

  function about(token: Token): string {
    const player = playerOf(table, token);
    const who = player && players(table, player).find(([id]) => id === player)?.[1];
    const offer = offers?.get(token.name);
    const guess = offer
      ? `${offer.name}? ${offer.summary}`
      : offers
        ? "Choose a fighter"
        : "Looking…";
    return [token.tie?.sheet.name ?? guess, who].filter(Boolean).join(" · ");
  }

  return (
    <main class="page">
      <div class="heading">
        <p class="muted">{ruleset.title}</p>
        <button type="button" class="link" onClick={() => state.change({ tab: "rules" })}>
          Change the game
        </button>
      </div>
      <div class="chips filling">
        {offered.length > 0 && (
          <button
            type="button"
            class="primary"
            onClick={() => attempt(() => problemOf(table.tokens.tie(offered)))}
          >
            Tie {offered.length} as offered
          </button>
        )}
        <ImportButton label="Paste or import" />
      </div>
      <ProblemText problem={problem} />
      {tokens.length === 0 && <p class="muted empty">There are no characters on the map.</p>}
      <ul class="listing" aria-label="Tokens">
        {tokens.map((token) => (
          <li key={token.item.id} class={token.tie ? "tied" : "untied"}>
            <button
              type="button"
              class="words"
              onClick={() => state.change({ tying: { items: [token.item.id] } })}
            >
              <span class="name">{token.name}</span> <small>{about(token)}</small>
            </button>
          </li>
        ))}
      </ul>
      <details class="fold">
        <summary>Your roster</summary>
        <div class="stack">
          <small>
            {store.isFailing
              ? "This browser will not store the roster inside Owlbear, so it goes when this closes. Tied tokens keep their fighters."
              : "It is kept apart from the one on Tussle's own page. Export that one, and import it here."}
          </small>
          <RosterList />
        </div>
      </details>
    </main>
  );
}
