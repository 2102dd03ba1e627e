import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../context";
import { Dialog } from "../Dialog";
import { ProblemText, useAttempt } from "../forms/useAttempt";

/** Asks about unsaved table rules once their screen is left, since a browser's Back cannot be held. */
export function UnsavedRules() {
  const app = useApp();
  useLayoutEffect(() => {
    const warn = (event: Event) => app.tableRules.hasUnsaved && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [app]);
  return app.tableRules.hasUnsaved && app.place.screen !== "table-rules" ? <Question /> : null;
}

function Question() {
  const app = useApp();
  const { problem, attempt } = useAttempt();
  const edit = () => void app.go({ screen: "table-rules" });
  return (
    <Dialog title="Save your table rules?" onClose={edit}>
      <div class="dialog-body">
        <p>Your changes do not count until they are saved.</p>
      </div>
      <div class="dialog-foot">
        <ProblemText problem={problem} />
        <button type="button" onClick={() => app.tableRules.discard()}>
          Discard
        </button>
        <button type="button" onClick={edit}>
          Edit
        </button>
        <button
          type="button"
          class="primary"
          onClick={() => attempt(() => app.tableRules.saveEdit())}
        >
          Save
        </button>
      </div>
    </Dialog>
  );
}
