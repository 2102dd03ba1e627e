import { useState } from "preact/hooks";
import type { Described } from "../../runtime/protocol";
import { useGame } from "../context";
import { Stats } from "../Stats";
import { FighterDialog } from "./FighterDialog";

export function FighterPicker({ onPick }: { onPick: (fighter: Described) => void }) {
  const { ruleset } = useGame();
  const [isTyping, setTyping] = useState(false);
  const save = (fighter: Described) => {
    onPick(fighter);
    return null;
  };
  return (
    <div class="chips">
      <button type="button" class="chip strong" onClick={() => setTyping(true)}>
        Enter your own
      </button>
      {ruleset.ready_made.map((fighter) => (
        <button key={fighter.name} type="button" class="chip" onClick={() => onPick(fighter)}>
          {fighter.name}
        </button>
      ))}
      {isTyping && <FighterDialog sheet={{}} onSave={save} onClose={() => setTyping(false)} />}
    </div>
  );
}

interface PickedProps {
  fighter: Described;
  /** Called with null to take the fighter away. */
  onChange: (fighter: Described | null) => void;
}

export function PickedFighter({ fighter, onChange }: PickedProps) {
  const [isEditing, setEditing] = useState(false);
  const save = (edited: Described) => {
    onChange(edited);
    return null;
  };
  return (
    <div class="picked">
      <div>
        <p class="name">
          {fighter.name} <span class="muted">{fighter.hit_points} hp</span>
        </p>
        <Stats stats={fighter.stats} />
      </div>
      <button
        type="button"
        class="quiet"
        aria-label={`Edit ${fighter.name}`}
        onClick={() => setEditing(true)}
      >
        Edit
      </button>
      <button
        type="button"
        class="quiet icon"
        aria-label={`Remove ${fighter.name}`}
        onClick={() => onChange(null)}
      >
        ×
      </button>
      {isEditing && (
        <FighterDialog sheet={fighter.sheet} onSave={save} onClose={() => setEditing(false)} />
      )}
    </div>
  );
}
