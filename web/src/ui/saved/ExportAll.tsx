import { useState } from "preact/hooks";
import { backUp } from "../../storage/backups";
import { download } from "../../storage/files";
import { useApp } from "../context";
import { ProblemText, useAttempt } from "../forms/useAttempt";

export function ExportAll() {
  const app = useApp();
  const { problem, attempt } = useAttempt();
  const [note, setNote] = useState("");

  async function exportAll() {
    const { result, error } = await backUp(app.store, app.python);
    if (error) return error;
    const day = new Date().toISOString().slice(0, 10);
    for (const [index, text] of result.files.entries())
      download(`backup ${day} ${result.files.length > 1 ? index + 1 : ""}`, "json", text);
    setNote(result.note);
    return null;
  }

  return (
    <>
      <button type="button" onClick={() => attempt(exportAll)}>
        Export everything
      </button>
      <ProblemText problem={problem} />
      {note && (
        <p class="problem" role="alert">
          {note}
        </p>
      )}
    </>
  );
}
