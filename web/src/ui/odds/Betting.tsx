import { useRef, useState } from "preact/hooks";
import type { Ledger, RulingForm, SideBet } from "../../runtime/protocol";
import { useBout } from "../context";
import { RulingDialog } from "../referee/RulingDialog";
import { Notes, OddsProgress, useOdds } from "./useOdds";

/** The live chance to win, the odds that make a side bet fair, and the bets so far. */
export function Betting({ ledger: { form, placed } }: { ledger: Ledger }) {
  const { view, slice } = useBout();
  const job = useOdds(slice, { op: "odds-betting" }, view);
  const [backed, back] = useState<SideBet>();
  // The last figures hold the panel's shape, unseen, until the new ones are in.
  const last = useRef(job.found);
  last.current = job.found ?? last.current;
  const found = last.current;
  return (
    <section class="panel betting" aria-label="Side bets" aria-busy={!job.found}>
      <h2 class="eyebrow">Side bets</h2>
      {found?.sides.map((each) => (
        <div key={each.side} class={`quote side-${each.side}`}>
          <span class="name">{each.name}</span> <b>{each.odds}</b> <small>{each.text}</small>
          <span class="health">
            <span style={{ width: `${100 * each.chance}%` }} />
          </span>
          {form && (
            <button
              type="button"
              class="chip strong"
              aria-label={`Take a bet on ${each.name}`}
              disabled={!job.found}
              onClick={() => back(each)}
            >
              Take a bet
            </button>
          )}
        </div>
      ))}
      <Lines lines={placed} />
      <Notes notes={found?.notes} />
      {(!found || job.problem) && <OddsProgress job={job} />}
      {form && backed && (
        <RulingDialog
          ruling={quoting(form, backed)}
          preset={{ fighter: view.sides.find(({ id }) => id === backed.side)?.fighters[0]?.id }}
          onClose={() => back(undefined)}
        />
      )}
    </section>
  );
}

/** Returns the form for a bet on one side, with the fair odds filled in. */
const quoting = (form: RulingForm, { name, odds }: SideBet): RulingForm => ({
  ...form,
  label: `A bet on ${name}`,
  fields: form.fields.map((field) => (field.name === "odds" ? { ...field, default: odds } : field)),
});

export function Owed({ ledger: { placed, owed } }: { ledger: Ledger }) {
  if (placed.length === 0) return null;
  return (
    <section class="owed" aria-label="Side bets">
      <Lines lines={owed} />
      <details class="fold">
        <summary>The bets ({placed.length})</summary>
        <Lines lines={placed} />
      </details>
    </section>
  );
}

function Lines({ lines }: { lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <ul class="bets">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
