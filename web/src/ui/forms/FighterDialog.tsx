import { useEffect, useState } from "preact/hooks";
import type { Described, Problem, Stat, Values } from "../../runtime/protocol";
import { useGame } from "../context";
import { Dialog } from "../Dialog";
import { Fields, isAbout } from "./Fields";
import { Form } from "./Form";
import { ProblemText, useAttempt } from "./useAttempt";

interface Props {
  sheet: Values;
  onSave: (fighter: Described) => Promise<Problem | null> | null;
  onClose: () => void;
}

export function FighterDialog({ sheet: original, onSave, onClose }: Props) {
  const { rules, ruleset } = useGame();
  const [sheet, setSheet] = useState(original);
  const [stats, setStats] = useState<Stat[]>([]);
  const { problem, attempt } = useAttempt();

  useEffect(() => {
    const named = { ...sheet, name: sheet.name || "Unnamed" };
    // A half-typed value is no error yet: the last good estimates stay up.
    rules.ask({ op: "describe", ruleset: ruleset.id, sheet: named }).then(({ result }) => {
      if (result) setStats(result.stats);
    });
  }, [rules, ruleset, sheet]);

  async function save() {
    const { result, error } = await rules.ask({ op: "describe", ruleset: ruleset.id, sheet });
    return error ?? onSave(result);
  }

  return (
    <Dialog title={original.name ? `Edit ${original.name}` : "New fighter"} onClose={onClose}>
      <Form onSubmit={() => attempt(save, onClose)}>
        <div class="dialog-body">
          <p class="muted">
            Only the name is needed. Whatever is left blank is worked out, or estimated and marked
            ≈.
          </p>
          {ruleset.fighter_form.map(({ title, folded, fields }) => {
            const inputs = (
              <Fields
                fields={fields}
                values={sheet}
                onChange={setSheet}
                problem={problem}
                stats={stats}
              />
            );
            const matters = fields.some(({ name }) => name in original || isAbout(problem, name));
            return folded ? (
              <details key={title} class="fold" open={matters || undefined}>
                <summary>{title}</summary>
                {inputs}
              </details>
            ) : (
              <section key={title} class="stack">
                <h3>{title}</h3>
                {inputs}
              </section>
            );
          })}
        </div>
        <footer>
          <ProblemText problem={problem} />
          <button type="submit" class="primary">
            Save
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
