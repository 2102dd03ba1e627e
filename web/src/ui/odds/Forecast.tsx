import { useState } from "preact/hooks";
import type { TournamentView } from "../../runtime/protocol";
import type { Slicer } from "../../runtime/studies";
import { Figures } from "../Figures";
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
          <Figures
            label="Chances to win"
            headings={["Name", "Chance", "Fair odds"]}
            rows={study.found.rows.map(({ name, text, odds }) => [name, text, odds])}
          />
        )}
        <Notes notes={study.found?.notes} />
      </div>
    </details>
  );
}
