import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Values } from "../../runtime/protocol";
import { download } from "../../storage/files";
import { useApp, useGame } from "../context";
import { FighterDialog } from "../forms/FighterDialog";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { ImportButton } from "../importing/ImportDialog";
import { Page } from "../Page";
import { RulesetSelect } from "../RulesetSelect";
import { useDeletions } from "../useDeletions";
import { Search } from "./Search";

export function RosterScreen() {
  const app = useApp();
  const { ruleset } = useGame();
  return (
    <Page title="Roster">
      <RosterList>
        <RulesetSelect
          label="Find and edit fighters for"
          value={ruleset.id}
          onChange={(id) => app.go({ screen: "roster", ruleset: id })}
        />
      </RosterList>
    </Page>
  );
}

/** The roster, with its buttons and its search. `children` go between the two. */
export function RosterList({ children }: { children?: ComponentChildren }) {
  const { roster } = useApp();
  const { problem, attempt } = useAttempt();
  const [editing, setEditing] = useState<{ sheet: Values; isOwn: boolean }>();
  const deletions = useDeletions(
    ({ name }: Values) => `Removed ${name}.`,
    (sheet) => roster.add([sheet]),
  );

  async function exportCsv() {
    const { result, error } = await roster.csv();
    if (result) download("roster", "csv", result.text);
    return error ?? null;
  }

  async function remove(sheet: Values) {
    const refused = await roster.replace(sheet, []);
    await attempt(async () => refused);
    return refused ? undefined : sheet;
  }

  return (
    <>
      <div class="chips">
        <ImportButton label="Paste or import" />
        <button type="button" onClick={() => setEditing({ sheet: {}, isOwn: false })}>
          New fighter
        </button>
        <button type="button" onClick={() => attempt(exportCsv)}>
          Export as CSV
        </button>
      </div>
      {children}
      <ProblemText problem={problem} />
      {deletions.banner}
      <Search
        draw={({ name, sheet, index }, words) => (
          <>
            <button
              type="button"
              class="words"
              onClick={() => setEditing({ sheet, isOwn: index !== null })}
            >
              {words}
            </button>
            {index !== null && (
              <button
                type="button"
                class="quiet icon"
                aria-label={`Remove ${name}`}
                onClick={deletions.onClick(() => remove(sheet))}
              >
                ×
              </button>
            )}
          </>
        )}
      />
      {editing && (
        <FighterDialog
          sheet={editing.sheet}
          onSave={(sheet) => roster.replace(editing.isOwn ? editing.sheet : null, [sheet])}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
