import { useLayoutEffect, useRef } from "preact/hooks";

/** Follows a deletion, and takes the focus from the button that went with it. */
export function Undoable({ text, onUndo }: { text: string; onUndo: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div class="notice kept banner pinned">
      <p role="status">{text}</p>
      <button ref={button} type="button" class="chip" onClick={onUndo}>
        Undo
      </button>
    </div>
  );
}
