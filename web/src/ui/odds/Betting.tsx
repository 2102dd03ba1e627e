import { useRef } from "preact/hooks";
import { useBout } from "../context";
import { Notes, OddsProgress, useOdds } from "./useOdds";

/** The live chance to win, and the odds that make a side bet fair. */
export function Betting() {
  const { view, slice } = useBout();
  const job = useOdds(slice, { op: "odds-betting" }, view);
  // The last figures hold the panel's shape, unseen, until the new ones are in.
  const last = useRef(job.found);
  last.current = job.found ?? last.current;
  const found = last.current;
  return (
    <section class="panel betting" aria-label="Side bets" aria-busy={!job.found}>
      <h2 class="eyebrow">Side bets</h2>
      {found?.sides.map(({ side, name, chance, text, odds }) => (
        <p key={side} class={`side-${side}`}>
          <span class="name">{name}</span> <b>{odds}</b> <small>{text}</small>
          <span class="health">
            <span style={{ width: `${100 * chance}%` }} />
          </span>
        </p>
      ))}
      <Notes notes={found?.notes} />
      {(!found || job.problem) && <OddsProgress job={job} />}
    </section>
  );
}
