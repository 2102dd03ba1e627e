import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../runtime/protocol";
import { read } from "../../storage/files";
import { useApp } from "../context";
import { Dialog } from "../Dialog";
import { ProblemText } from "../forms/useAttempt";
import { type Given, ImportDialog } from "./ImportDialog";

/** A shared link that the page was opened with. */
export interface Link {
  address: string;
  onTaken: () => void;
}

/** Takes whatever is dropped or pasted anywhere on the element, and opens a shared link. */
export function ImportListener({
  element,
  link,
}: {
  element: HTMLElement;
  link: Link | undefined;
}) {
  const app = useApp();
  const [given, setGiven] = useState<Given>();
  const [problem, setProblem] = useState<Problem | null>(null);

  useEffect(() => {
    if (!link) return;
    read(app.python, link.address).then(async ({ result, error }) => {
      setProblem(error ?? (await app.importItems(result.items)));
      if (app.python.status.name !== "failed") link.onTaken();
    });
  }, [app, link]);

  useEffect(() => {
    const stopping = new AbortController();
    const options = { signal: stopping.signal };
    const take = (event: Event, data: DataTransfer | null) => {
      const [target] = event.composedPath();
      const isForAField = target instanceof HTMLElement && target.matches("input, textarea");
      const text = isForAField ? "" : data?.getData("text/plain");
      const arrived = data?.files.length ? [...data.files] : text;
      if (!arrived || event.defaultPrevented) return;
      event.preventDefault();
      setGiven(arrived);
    };
    // With nothing focused a paste goes to the body, which is ours only on our own page.
    const { body } = element.ownerDocument;
    const pastedOn = body.querySelector(":scope > :not(tussle-table, script)") ? element : body;
    pastedOn.addEventListener("paste", (event) => take(event, event.clipboardData), options);
    element.addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    element.addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => stopping.abort();
  }, [element]);

  const onPick = app.hasPicker && app.pickPasted;
  if (given)
    return (
      <ImportDialog given={given} {...(onPick && { onPick })} onClose={() => setGiven(undefined)} />
    );
  if (!problem) return null;
  return (
    <Dialog title="The link could not be opened" onClose={() => setProblem(null)}>
      <div class="dialog-body">
        <ProblemText problem={problem} />
      </div>
    </Dialog>
  );
}
