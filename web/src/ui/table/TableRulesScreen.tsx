import { useApp, useGame } from "../context";
import { Form } from "../forms/Form";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { PageRuleList } from "../house/PageRules";
import { ImportButton } from "../importing/ImportDialog";
import { Page } from "../Page";
import { TableRulesEditor } from "./TableRulesEditor";

export function TableRulesScreen() {
  const app = useApp();
  const { tableRules } = app;
  const { ruleset } = useGame();
  const { problem, attempt, forget } = useAttempt();
  const sets = tableRules.edited;
  const picked = app.rulesets.flatMap((each) =>
    Object.values(app.setups.draft(each).fighters).flat(),
  );
  const save = () =>
    attempt(
      () => tableRules.saveEdit(),
      () => app.back(),
    );
  return (
    <Page title="Table rules">
      <p class="muted">
        Your table's own modifiers, numbers and maneuvers. They hold in every bout, melee and
        tournament that you start from now on.
      </p>
      <Form class="stack" onSubmit={save}>
        <TableRulesEditor
          sets={sets}
          onChange={(changed) => {
            forget();
            tableRules.edit(changed);
          }}
          check={tableRules.check}
          rulesets={app.rulesets}
          first={ruleset.id}
          names={[...new Set(picked.map(({ name }) => String(name)))]}
          problem={problem}
          importer={<ImportButton label="Import" />}
        />
        {(tableRules.hasUnsaved || sets.length > 0) && (
          <div class="start">
            <ProblemText problem={problem} />
            <button type="submit" class="primary large">
              Save
            </button>
          </div>
        )}
      </Form>
      <PageRuleList />
    </Page>
  );
}
