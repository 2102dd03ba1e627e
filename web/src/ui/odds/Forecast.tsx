import { useState } from "preact/hooks";
import type { TournamentView } from "../../runtime/protocol";
import type { Slicer } from "../../runtime/studies";
import { Notes, useStudy, Working } from "./useStudy";

/** With no `stage` the results are changing too fast to be worth it. */
export function Forecast({ slice, stage }: { slice: Slicer; stage: TournamentView | null }) {
  const [isOpen, setOpen] = useState(false);
  const study = useStudy(slice, isOpen && stage ? { op: "odds-tournament" } : null, stage);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Chances to win</summary>
      <div class="stack">
        <Working study={study} />
        {study.found && (
          <table class="figures" aria-label="Chances to win">
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col">Chance</th>
                <th scope="col">Fair odds</th>
              </tr>
            </thead>
            <tbody>
              {study.found.rows.map(({ name, text, odds }) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td>{text}</td>
                  <td>{odds}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <Notes notes={study.found?.notes} />
      </div>
    </details>
  );
}
