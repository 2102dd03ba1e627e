import { useRef, useState } from "preact/hooks";
import type { Rules } from "../runtime/client";
import type { Move, Opening, Problem, View } from "../runtime/protocol";
import { type Store, tryRead, tryWrite } from "./store";

const BOUT = "table";

export interface Restored {
  view?: View;
  unopened?: { saved: string; problem: Problem };
}

export async function restore(rules: Rules, store: Store): Promise<Restored> {
  const saved = tryRead(store, "bout");
  if (!saved) return {};
  const { result, error } = await rules.ask({ op: "restore", bout: BOUT, saved });
  if (!error) return { view: result };
  // The next bout will overwrite it, so keep a copy that a later version may open.
  tryWrite(store, "unopened-bout", saved);
  return { unopened: { saved, problem: error } };
}

/** The bout on the table. Each change is stored before it is shown. */
export function useStoredBout(rules: Rules, store: Store, initial: View | undefined) {
  const [view, setView] = useState(initial);
  const [isStored, setStored] = useState(true);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function make(move: Move | Opening): Promise<Problem | null> {
    const { result, error } = await rules.ask({ ...move, bout: BOUT });
    if (error) return error;
    const saving = await rules.ask({ op: "save", bout: BOUT });
    setStored(!saving.error && tryWrite(store, "bout", saving.result.saved));
    setView(result);
    return null;
  }

  function send(move: Move | Opening): Promise<Problem | null> {
    const made = queue.current.then(() => make(move));
    queue.current = made;
    return made;
  }

  return { view, send, isStored };
}
