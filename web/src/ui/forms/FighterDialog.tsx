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
  /** Offered as a second way to save. */
  onKeep?: Props["onSave"] | undefined;
  onClose: () => void;
}

export function FighterDialog({ sheet: original, onSave, onKeep, onClose }: Props) {
  const { describe, ruleset, options } = useGame();
  const [sheet, setSheet] = useState(original);
  const stats = useDescribed({ ...sheet, name: sheet.name || "Unnamed" })?.stats;
  const { problem, attempt } = useAttempt();

  async function save(then = onSave) {
    const { result, error } = await describe({
      op: "describe",
      ruleset: ruleset.id,
      options,
      sheet,
    });
    return error ?? (await then(result.sheet)) ?? null;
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
        <div class="dialog-foot">
          <ProblemText problem={problem} />
          {onKeep && (
            <button type="button" onClick={() => attempt(() => save(onKeep), onClose)}>
              Keep in the roster too
            </button>
          )}
          <button type="submit" class="primary">
            Save
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
