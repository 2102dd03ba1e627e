import { useEffect, useState } from "preact/hooks";
import { downloadListeners } from "../../../storage/files";
import { Dialog } from "../../../ui/Dialog";

/** Shows whatever is exported, since Owlbear may block a download and we would not be told. */
export function Exported() {
  const [text, setText] = useState<string>();
  useEffect(() => {
    downloadListeners.add(setText);
    return () => downloadListeners.delete(setText);
  }, []);
  if (text === undefined) return null;
  return (
    <Dialog title="Exported" onClose={() => setText(undefined)}>
      <div class="dialog-body">
        <p>If no file was saved, copy this text. It can be pasted wherever the file is imported.</p>
        <textarea
          readOnly
          rows={12}
          aria-label="The file's text"
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
    </Dialog>
  );
}
