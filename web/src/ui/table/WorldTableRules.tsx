import { type FileContents, failure, type Outcome } from "../../runtime/protocol";
import { newId } from "../../storage/items";
import { type KeptSet, withImported } from "../../storage/tableSets";
import { FilePicker } from "../forms/FilePicker";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { type EditorProps, TableRulesEditor } from "./TableRulesEditor";

export type FileReading = (file: File) => Promise<Outcome<FileContents>>;

type Props = Omit<EditorProps, "importer"> & { readFile: FileReading };

/** The editor for a host that has no import dialog. A file is picked, or dropped on it. */
export function WorldTableRules({ readFile, ...editor }: Props) {
  const { problem, attempt } = useAttempt();

  async function take(file: File) {
    const { result, error } = await readFile(file);
    if (error) return error;
    const arrivals: KeptSet[] = result.items
      .filter(({ kind }) => kind === "table-rules")
      .map(({ text }) => ({ id: newId(), set: JSON.parse(text) }));
    if (arrivals.length === 0) return failure("holds no table rules", file.name).error;
    editor.onChange(withImported(editor.sets, arrivals, result.items.length === 1));
    return null;
  }

  function onDrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void attempt(() => take(file));
  }

  const importer = (
    <FilePicker label="Import" onFiles={([file]) => file && void attempt(() => take(file))} />
  );
  return (
    <section
      class="stack"
      aria-label="Table rules"
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <h2>Table rules</h2>
      <p class="muted">
        Your table's own modifiers, numbers and maneuvers. A scene takes them up once nobody on it
        is held.
      </p>
      <ProblemText problem={problem} />
      <TableRulesEditor {...editor} importer={importer} />
    </section>
  );
}
