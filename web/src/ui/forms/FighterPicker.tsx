import { useState } from "preact/hooks";
import type { SideId, Values } from "../../runtime/protocol";
import { useAppIfAny, useGame } from "../context";
import { FindDialog } from "../roster/FindDialog";
import { Stats } from "../Stats";
import { useLostFocus } from "../useLostFocus";
import { FighterDialog } from "./FighterDialog";
import { useDescribed } from "./useDescribed";

interface PickerProps {
  /** Whose ready-made fighters to offer. Left out, it is both sides'. */
  side?: SideId;
  /** The sheet to show as picked. */
  current?: Values | undefined;
  onPick: (sheet: Values) => void;
}

export function FighterPicker({ side, current, onPick }: PickerProps) {
  const { ruleset } = useGame();
  const app = useAppIfAny();
  const [isTyping, setTyping] = useState(false);
  const [isFinding, setFinding] = useState(false);
  const [a, b] = ruleset.ready_made;
  const both = [...a, ...b.filter(({ label }) => a.every((each) => each.label !== label))];
  const offered = side ? { a, b }[side] : both;

  async function keep(sheet: Values) {
    const problem = (await app?.roster.replace(null, [sheet])) ?? null;
    if (!problem) onPick(sheet);
    return problem;
  }

  return (
    <div class="chips">
      <button type="button" class="chip strong" onClick={() => setTyping(true)}>
        Enter your own
      </button>
      {app && (
        <button type="button" class="chip strong" onClick={() => setFinding(true)}>
          Find or paste
        </button>
      )}
      {offered.map(({ label, sheet }) => (
        <button
          key={label}
          type="button"
          class="chip"
          aria-pressed={current && JSON.stringify(current) === JSON.stringify(sheet)}
          onClick={() => onPick(sheet)}
        >
          {label}
        </button>
      ))}
      {isTyping && (
        <FighterDialog
          sheet={{}}
          onSave={(sheet) => void onPick(sheet)}
          onKeep={app ? keep : undefined}
          onClose={() => setTyping(false)}
        />
      )}
      {isFinding && <FindDialog onPick={onPick} onClose={() => setFinding(false)} />}
    </div>
  );
}

interface PickedProps {
  sheet: Values;
  /** Called with null to take the fighter away. */
  onChange: (sheet: Values | null) => void;
}

export function PickedFighter({ sheet, side, onChange }: PickedProps & { side?: SideId }) {
  const described = useDescribed(sheet, side);
  return (
    <div class="picked">
      <div>
        <p class="name">
          {String(sheet.name)}{" "}
          {described?.hit_points && <span class="muted">{described.hit_points} hp</span>}
        </p>
        <Stats stats={described?.stats ?? []} />
      </div>
      <EditOrRemove sheet={sheet} onChange={onChange} />
    </div>
  );
}

export function EditOrRemove({ sheet, onChange }: PickedProps) {
  const [isEditing, setEditing] = useState(false);
  const edit = useLostFocus<HTMLButtonElement>();
  return (
    <>
      <button
        ref={edit}
        type="button"
        class="quiet"
        aria-label={`Edit ${sheet.name}`}
        onClick={() => setEditing(true)}
      >
        Edit
      </button>
      <button
        type="button"
        class="quiet icon"
        aria-label={`Remove ${sheet.name}`}
        onClick={() => onChange(null)}
      >
        ×
      </button>
      {isEditing && (
        <FighterDialog
          sheet={sheet}
          onSave={(edited) => void onChange(edited)}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
