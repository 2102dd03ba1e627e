import { useState } from "preact/hooks";
import type { Values } from "../../../runtime/protocol";
import { Dialog } from "../../../ui/Dialog";
import { FighterDialog } from "../../../ui/forms/FighterDialog";
import { ProblemText, useAttempt } from "../../../ui/forms/useAttempt";
import { FighterPicker } from "../../../ui/setup/FighterPicker";
import type { Intent } from "../layer/frames";
import { useOffers } from "./Library";
import { playerOf, players, problemOf } from "./players";
import { usePopover } from "./state";

/** Chooses one fighter and one player for these tokens. */
export function TieDialog({ items, next }: { items: string[]; next?: Intent }) {
  const state = usePopover();
  const { table } = state;
  const tokens = table.tokens.all.filter(({ item }) => items.includes(item.id));
  const [first] = tokens;
  const [player, setPlayer] = useState(first ? playerOf(table, first) : null);
  const [isEditing, setEditing] = useState(false);
  const offers = useOffers(first ? [first.name] : []);
  const { problem, attempt } = useAttempt();
  if (!first) return null;
  const [offer, current] = [offers?.get(first.name), first.tie?.sheet];
  const close = () => state.change({ tying: undefined });

  const write = (sheet: Values | undefined) =>
    problemOf(table.tokens.tie(tokens.map((each) => [each, sheet && { sheet, player }])));

  const tie = (sheet: Values | undefined) =>
    attempt(
      () => write(sheet),
      () => {
        close();
        if (next && sheet) state.obey(next);
      },
    );

  function hand(player: string | null) {
    setPlayer(player);
    const tied = tokens.filter((each) => each.tie);
    const handed = table.tokens.tie(
      tied.map((each) => [each, each.tie && { ...each.tie, player }]),
    );
    void attempt(() => problemOf(handed));
  }

  return (
    <Dialog title={tokens.length > 1 ? `${tokens.length} tokens` : first.name} onClose={close}>
      <div class="dialog-body tall">
        <fieldset class="chips">
          <legend>Played by</legend>
          {players(table, player).map(([id, name]) => (
            <button
              key={id}
              type="button"
              class="chip"
              aria-pressed={id === player}
              onClick={() => hand(id)}
            >
              {name}
            </button>
          ))}
        </fieldset>
        <ProblemText problem={problem} />
        {current && (
          <div class="heading">
            <p>
              Tied to <b>{String(current.name)}</b>
            </p>
            <button type="button" class="chip" onClick={() => setEditing(true)}>
              Edit
            </button>
            <button type="button" class="chip" onClick={() => tie(undefined)}>
              Untie
            </button>
          </div>
        )}
        {!offers && <p class="muted">Looking…</p>}
        {offer && JSON.stringify(offer.sheet) !== JSON.stringify(current) && (
          <button type="button" class="primary offer" onClick={() => tie(offer.sheet)}>
            <span>Tie to {offer.name}</span>{" "}
            <small>{[offer.origin, offer.summary].filter(Boolean).join(" · ")}</small>
          </button>
        )}
        {offers && <FighterPicker isBrief onPick={tie} />}
      </div>
      {isEditing && current && (
        <FighterDialog sheet={current} onSave={write} onClose={() => setEditing(false)} />
      )}
    </Dialog>
  );
}
