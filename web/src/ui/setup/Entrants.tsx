import { useId, useState } from "preact/hooks";
import type { Entrant, Values } from "../../runtime/protocol";
import { FighterPicker } from "./FighterPicker";
import { EditOrRemove } from "./PickedFighter";

const BATCHES = [1, 2, 4, 8, 16, 32, 64, 128];

interface Props {
  entrants: Entrant[];
  hasTeams: boolean;
  onChange: (entrants: Entrant[]) => void;
}

export function Entrants({ entrants, hasTeams, onChange }: Props) {
  const [count, setCount] = useState(1);
  const [team, setTeam] = useState("");
  const id = useId();
  const add = (sheet: Values) =>
    onChange([...entrants, ...Array.from({ length: count }, () => ({ sheet, team }))]);
  return (
    <div class="corners">
      <section class="stack panel" aria-label="Add entrants">
        <h3>Add entrants</h3>
        <div class="fields">
          <div class="field">
            <label for={`${id}-count`}>How many a tap</label>
            <select
              id={`${id}-count`}
              value={count}
              onChange={(event) => setCount(Number(event.currentTarget.value))}
            >
              {BATCHES.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </div>
          {hasTeams && (
            <div class="field">
              <label for={`${id}-team`}>To the team</label>
              <input
                id={`${id}-team`}
                type="text"
                value={team}
                onInput={(event) => setTeam(event.currentTarget.value)}
              />
            </div>
          )}
        </div>
        <FighterPicker side="a" onPick={add} />
      </section>
      <section class="stack panel" aria-label="Entrants">
        <h3>Entrants, best seed first ({entrants.length})</h3>
        <ol class="entrants">
          {entrants.map((entrant, index) => (
            <li key={index} class="entrant">
              <span class="name">{String(entrant.sheet.name)}</span>
              {hasTeams && (
                <input
                  type="text"
                  aria-label={`Team of entrant ${index + 1}`}
                  placeholder="Team"
                  value={entrant.team ?? ""}
                  onInput={(event) =>
                    onChange(entrants.with(index, { ...entrant, team: event.currentTarget.value }))
                  }
                />
              )}
              <EditOrRemove
                sheet={entrant.sheet}
                onChange={(sheet) =>
                  onChange(
                    sheet
                      ? entrants.with(index, { ...entrant, sheet })
                      : entrants.toSpliced(index, 1),
                  )
                }
              />
            </li>
          ))}
        </ol>
        {entrants.length > 0 && (
          <button type="button" class="chip" onClick={() => onChange([])}>
            Remove all
          </button>
        )}
      </section>
    </div>
  );
}
