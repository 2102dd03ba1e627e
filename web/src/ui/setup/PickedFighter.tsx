import { useState } from "preact/hooks";
import type { SideId, Values } from "../../runtime/protocol";
import { FighterDialog } from "../forms/FighterDialog";
import { useDescribed } from "../forms/useDescribed";
import { Stats } from "../Stats";
import { useLostFocus } from "../useLostFocus";

interface Props {
  sheet: Values;
  /** Called with null to take the fighter away. */
  onChange: (sheet: Values | null) => void;
}

export function PickedFighter({ sheet, side, onChange }: Props & { side?: SideId }) {
  const described = useDescribed(sheet, side);
  return (
    <div class="picked">
      <p class="name">{String(sheet.name)}</p>
      <EditOrRemove sheet={sheet} onChange={onChange} />
      <div class="numbers">
        <Stats stats={described?.stats ?? []}>
          {described?.hit_points && <b>{described.hit_points} hp</b>}
        </Stats>
        {typeof sheet.source === "string" && <small>{sheet.source}</small>}
      </div>
    </div>
  );
}

export function EditOrRemove({ sheet, onChange }: Props) {
  const [isEditing, setEditing] = useState(false);
  const edit = useLostFocus<HTMLButtonElement>();
  return (
    <>
      <button
        ref={edit}
        type="button"
        class="link"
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
