import { useState } from "preact/hooks";
import type { SideId, Values } from "../../runtime/protocol";
import { useGame } from "../context";
import { FighterPicker, PickedFighter } from "../forms/FighterPicker";

interface Props {
  side: SideId;
  sheets: Values[];
  isAlone?: boolean;
  onChange: (sheets: Values[]) => void;
}

export function Corner({ side, sheets, onChange, ...given }: Props) {
  const { ruleset } = useGame();
  const [isAdding, setAdding] = useState(false);
  const title = ruleset.side_names[side === "a" ? 0 : 1];
  const isAlone = given.isAlone ?? ruleset.most_per_side === 1;
  const pick = (sheet: Values) => {
    onChange(isAlone ? [sheet] : [...sheets, sheet]);
    setAdding(false);
  };
  return (
    <section class={`corner panel side-${side}`} aria-label={title}>
      <h3>{title}</h3>
      {/* Alone, a tap swaps the fighter, so the chips stay where they are. */}
      {isAlone && <FighterPicker side={side} current={sheets[0]} onPick={pick} />}
      {sheets.map((sheet, index) => (
        <PickedFighter
          key={index}
          sheet={sheet}
          side={side}
          onChange={(edited) =>
            onChange(edited ? sheets.with(index, edited) : sheets.toSpliced(index, 1))
          }
        />
      ))}
      {!isAlone &&
        (isAdding || sheets.length === 0 ? (
          <FighterPicker side={side} onPick={pick} />
        ) : (
          <button type="button" class="chip" onClick={() => setAdding(true)}>
            + Add an ally
          </button>
        ))}
    </section>
  );
}
