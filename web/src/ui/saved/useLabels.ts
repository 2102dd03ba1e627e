import { useEffect, useState } from "preact/hooks";
import type { Label } from "../../storage/items";
import { isPlayableKind, type Playable } from "../../storage/place";
import { useApp } from "../context";

/** What is in the store, the latest first. */
export function useLabels(): Label[] | undefined {
  const { store } = useApp();
  const [labels, setLabels] = useState<Label[]>();
  useEffect(() => {
    const look = () => void store.list().then(setLabels);
    look();
    return store.watch(look);
  }, [store]);
  return labels;
}

export const isPlayable = (label: Label): label is Label & { kind: Playable } =>
  isPlayableKind(label.kind);
