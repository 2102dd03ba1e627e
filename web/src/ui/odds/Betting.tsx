import { useBout } from "../context";
import { Notes, useStudy, Working } from "./useStudy";

/** The live chance to win, and the odds that make a side bet fair. */
export function Betting() {
  const { view, slice } = useBout();
  const study = useStudy(slice, { op: "odds-betting" }, view);
  const { found, progress } = study;
  return (
    <section class="panel betting" aria-label="Side bets" aria-busy={progress !== undefined}>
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
      {!found && <Working study={study} />}
    </section>
  );
}
