import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  onClose: () => void;
  /** Takes the files that are dropped on it. */
  onFiles?: (files: File[]) => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, onFiles, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // On a phone, focusing a field would throw the keyboard over the form.
    if (matchMedia("(pointer: fine)").matches)
      element?.querySelector<HTMLElement>("input[type=text], textarea:not([readonly])")?.focus();
    // Closing before removal hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  // A file picker that is dismissed sends a cancel of its own.
  const cancel = (event: Event) => event.target === dialog.current && onClose();

  function drop(event: DragEvent) {
    if (!onFiles || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  }

  return (
    <dialog ref={dialog} aria-label={title} onCancel={cancel} onDrop={drop}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <button type="button" class="quiet icon" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </div>
      {children}
    </dialog>
  );
}
