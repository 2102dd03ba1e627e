import { useRef } from "preact/hooks";
import { useBout } from "../context";
import { Notes, useStudy, Working } from "./useStudy";

/** The live chance to win, and the odds that make a side bet fair. */
export function Betting() {
  const { view, slice } = useBout();
  const study = useStudy(slice, { op: "odds-betting" }, view);
  // The last figures hold the panel's shape, unseen, until the new ones are in.
  const last = useRef(study.found);
  last.current = study.found ?? last.current;
  const found = last.current;
  return (
    <section class="panel betting" aria-label="Side bets" aria-busy={!study.found}>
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
      {(!found || study.problem) && <Working study={study} />}
    </section>
  );
}
