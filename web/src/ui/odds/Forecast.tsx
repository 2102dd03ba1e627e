import { useState } from "preact/hooks";
import type { Slicer } from "../../runtime/oddsRequests";
import type { TournamentView } from "../../runtime/protocol";
import { Figures } from "../Figures";
import { Notes, OddsProgress, useOdds } from "./useOdds";

/** Draws each entrant's chance. `stage` is null while results change too fast to forecast. */
export function Forecast({ slice, stage }: { slice: Slicer; stage: TournamentView | null }) {
  const [isOpen, setOpen] = useState(false);
  const job = useOdds(slice, isOpen && stage ? { op: "odds-tournament" } : null, stage);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Chances to win</summary>
      <div class="stack">
        <OddsProgress job={job} />
        {job.found && (
          <Figures
            label="Chances to win"
            headings={["Name", "Chance", "Fair odds"]}
            rows={job.found.rows.map(({ name, text, odds }) => [name, text, odds])}
          />
        )}
        <Notes notes={job.found?.notes} />
      </div>
    </details>
  );
}
