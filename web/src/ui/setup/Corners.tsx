import { useState } from "preact/hooks";
import type { SideId, Values } from "../../runtime/protocol";
import { useGame } from "../context";
import { FighterPicker } from "./FighterPicker";
import { PickedFighter } from "./PickedFighter";

const SIDES = ["a", "b"] as const;

interface Props {
  fighters: Record<SideId, Values[]>;
  /** Whether each side is one fighter, whatever the ruleset allows. */
  isPair?: boolean;
  onChange: (fighters: Record<SideId, Values[]>) => void;
}

/** The two sides, over one picker. The first pick goes to the first side, and the next to the other. */
export function Corners({ fighters, isPair, onChange }: Props) {
  const { ruleset } = useGame();
  const [first, second] = ruleset.ready_made;
  // As when one side is a fighter's level and the other is a weapon.
  const areUnlike = first[0]?.label !== second[0]?.label;
  const [{ side, isAlly }, aim] = useState<{ side: SideId; isAlly?: boolean }>({
    side: fighters.a.length > 0 && (areUnlike || fighters.b.length === 0) ? "b" : "a",
  });
  const takesAllies = !isPair && ruleset.most_per_side > 1;
  const titleOf = (each: SideId) => ruleset.side_names[each === "a" ? 0 : 1];
  const put = (each: SideId, sheets: Values[]) => onChange({ ...fighters, [each]: sheets });
  // A lone fighter is replaced, but a group is never thrown away by one tap.
  const adds = takesAllies && (isAlly || fighters[side].length > 1);

  const sought = areUnlike ? "a fighter" : `the ${titleOf(side).toLowerCase()}`;

  function pick(sheet: Values) {
    put(side, adds ? [...fighters[side], sheet] : [sheet]);
    if (!adds) aim({ side: "b" });
  }

  function change(each: SideId, index: number, edited: Values | null) {
    const sheets = fighters[each];
    put(each, edited ? sheets.with(index, edited) : sheets.toSpliced(index, 1));
    if (!edited) aim({ side: each });
  }

  return (
    <div class="stack">
      <div class="sides">
        {SIDES.map((each) => (
          <section key={each} class={`corner panel side-${each}`} aria-label={titleOf(each)}>
            <button
              type="button"
              class="corner-title eyebrow"
              aria-pressed={each === side}
              onClick={() => aim({ side: each })}
            >
              {titleOf(each)}
            </button>
            {fighters[each].length === 0 && (
              <p class="muted">{areUnlike ? "Pick below" : "Nobody yet"}</p>
            )}
            {fighters[each].map((sheet, index) => (
              <PickedFighter
                key={index}
                sheet={sheet}
                side={each}
                onChange={(edited) => change(each, index, edited)}
              />
            ))}
            {takesAllies && fighters[each].length > 0 && (
              <button
                type="button"
                class="link ally"
                aria-pressed={each === side && adds}
                onClick={() => aim({ side: each, isAlly: true })}
              >
                + Add an ally
              </button>
            )}
          </section>
        ))}
        {!areUnlike && fighters.a.length + fighters.b.length > 0 && (
          <button
            type="button"
            class="swap"
            aria-label="Swap the sides"
            onClick={() => onChange({ a: fighters.b, b: fighters.a })}
          >
            ⇄
          </button>
        )}
      </div>
      <section class={`side-${side}`} aria-label="Pick a fighter">
        <FighterPicker
          side={side}
          label={`Find ${adds ? "an ally" : sought}`}
          isBrief={!areUnlike}
          onPick={pick}
        />
      </section>
    </div>
  );
}
