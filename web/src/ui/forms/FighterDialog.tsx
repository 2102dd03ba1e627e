import { useState } from "preact/hooks";
import type { Problem, Values } from "../../runtime/protocol";
import { useGame } from "../context";
import { Dialog } from "../Dialog";
import { Form } from "./Form";
import { FormParts } from "./FormParts";
import { ProblemText, useAttempt } from "./useAttempt";
import { useDescribed } from "./useDescribed";

interface Props {
  sheet: Values;
  onSave: (sheet: Values) => Promise<Problem | null> | undefined;
  onClose: () => void;
}

export function FighterDialog({ sheet: original, onSave, onClose }: Props) {
  const { rules, ruleset, options } = useGame();
  const [sheet, setSheet] = useState(original);
  const stats = useDescribed({ ...sheet, name: sheet.name || "Unnamed" })?.stats;
  const { problem, attempt } = useAttempt();

  async function save() {
    const { result, error } = await rules.ask({
      op: "describe",
      ruleset: ruleset.id,
      options,
      sheet,
    });
    return error ?? (await onSave(result.sheet)) ?? null;
  }

  return (
    <Dialog title={original.name ? `Edit ${original.name}` : "New fighter"} onClose={onClose}>
      <Form onSubmit={() => attempt(save, onClose)}>
        <div class="dialog-body">
          <p class="muted">
            Only the name is needed. Whatever is left blank is worked out, or estimated and marked
            ≈.
          </p>
          <FormParts
            parts={ruleset.fighter_form}
            values={sheet}
            onChange={setSheet}
            problem={problem}
            stats={stats}
            opensFor={original}
          />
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
