import { useMemo } from "preact/hooks";

/** A button that asks for files. */
export function FilePicker({ label, onFiles }: { label: string; onFiles(files: File[]): void }) {
  const input = useMemo(() => document.createElement("input"), []);
  function pick() {
    Object.assign(input, { type: "file", multiple: true, value: "" });
    input.onchange = () => onFiles([...(input.files ?? [])]);
    input.click();
  }
  return (
    <button type="button" onClick={pick}>
      {label}
    </button>
  );
}
