import { useState } from "preact/hooks";
import type { Values } from "../../runtime/protocol";
import { Dialog } from "../Dialog";
import { type Given, ImportDialog } from "../importing/ImportDialog";
import { Search } from "./Search";

interface Props {
  onPick: (sheet: Values) => void;
  onClose: () => void;
}

export function FindDialog({ onPick, onClose }: Props) {
  const [given, setGiven] = useState<Given>();
  if (given !== undefined) return <ImportDialog given={given} onPick={onPick} onClose={onClose} />;

  function pick(sheet: Values) {
    onClose();
    onPick(sheet);
  }

  return (
    <Dialog title="Find a fighter" onClose={onClose} onFiles={setGiven}>
      <div class="dialog-body tall">
        <button type="button" onClick={() => setGiven("")}>
          Paste a stat block, or pick a file
        </button>
        <Search
          onPaste={setGiven}
          draw={({ sheet }, words) => (
            <button type="button" class="words" onClick={() => pick(sheet)}>
              {words}
            </button>
          )}
        />
      </div>
    </Dialog>
  );
}
