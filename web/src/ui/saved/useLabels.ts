import { useEffect, useState } from "preact/hooks";
import type { Label } from "../../keeping/items";
import { useDesk } from "../context";

/** What is on the shelf, the latest first. */
export function useLabels(): Label[] | undefined {
  const { shelf } = useDesk();
  const [labels, setLabels] = useState<Label[]>();
  useEffect(() => {
    const look = () => void shelf.list().then(setLabels);
    look();
    return shelf.watch(look);
  }, [shelf]);
  return labels;
}

export const isPlayable = (label: Label): label is Label & { kind: "bout" | "tournament" } =>
  label.kind === "bout" || label.kind === "tournament";
