// What is on the table lives in Python, and is copied to the store at every change.
import { useRef, useState } from "preact/hooks";
import type { Rules } from "../runtime/client";
import type {
  Move,
  Opening,
  Outcome,
  Problem,
  TournamentMove,
  TournamentView,
  View,
} from "../runtime/protocol";
import { type Slot, type Store, tryRead, tryWrite } from "./store";

export interface Unopenable {
  slot: Slot;
  saved: string;
  problem: Problem;
}

export interface Restored {
  bout: View | undefined;
  match: View | undefined;
  tournament: TournamentView | undefined;
  unopened: Unopenable[];
}

export async function restore(rules: Rules, store: Store): Promise<Restored> {
  const unopened: Unopenable[] = [];
  async function open<T>(slot: Slot, ask: (saved: string) => Promise<Outcome<T>>) {
    const saved = tryRead(store, slot);
    if (!saved) return undefined;
    const { result, error } = await ask(saved);
    if (error) {
      // The next one will overwrite it, so keep a copy that a later version may open.
      tryWrite(store, `unopened-${slot}`, saved);
      unopened.push({ slot, saved, problem: error });
    }
    return result;
  }
  const openBout = (bout: Slot) => open(bout, (saved) => rules.ask({ op: "restore", bout, saved }));
  return {
    bout: await openBout("bout"),
    match: await openBout("match"),
    tournament: await open("tournament", (saved) =>
      rules.ask({ op: "tournament-restore", tournament: "tournament", saved }),
    ),
    unopened,
  };
}

function useSlot<M, V>(
  store: Store,
  slot: Slot,
  initial: V | undefined,
  make: (move: M) => Promise<Outcome<V>>,
  save: () => Promise<Outcome<{ saved: string }>>,
) {
  const [view, setView] = useState(initial);
  const [isStored, setStored] = useState(true);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  /** Each change is stored before it is shown. */
  async function change(move: M): Promise<Outcome<V>> {
    const outcome = await make(move);
    if (outcome.error) return outcome;
    const saving = await save();
    setStored(!saving.error && tryWrite(store, slot, saving.result.saved));
    setView(outcome.result);
    return outcome;
  }

  function ask(move: M): Promise<Outcome<V>> {
    const made = queue.current.then(() => change(move));
    queue.current = made;
    return made;
  }

  return { view, isStored, ask, send: async (move: M) => (await ask(move)).error ?? null };
}

export function useBoutSlot(rules: Rules, store: Store, bout: Slot, initial: View | undefined) {
  const make = (move: Move | Opening | { op: "view" }) => rules.ask({ ...move, bout });
  return useSlot(store, bout, initial, make, () => rules.ask({ op: "save", bout }));
}

export function useTournamentSlot(rules: Rules, store: Store, initial: TournamentView | undefined) {
  const tournament = "tournament";
  const make = (move: TournamentMove) => rules.ask({ ...move, tournament });
  return useSlot(store, tournament, initial, make, () =>
    rules.ask({ op: "tournament-save", tournament }),
  );
}

export type BoutSlot = ReturnType<typeof useBoutSlot>;
export type TournamentSlot = ReturnType<typeof useTournamentSlot>;
