import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Asker } from "../runtime/client";
import type { Fighter, Move, Problem, Ruleset, Values, View } from "../runtime/protocol";

function required<T>(name: string) {
  const context = createContext<T | null>(null);
  function use(): T {
    const value = useContext(context);
    if (!value) throw new Error(`${name} is not provided`);
    return value;
  }
  return [context.Provider, use] as const;
}

export const [GameProvider, useGame] = required<{
  rules: Asker;
  ruleset: Ruleset;
  options: Values;
}>("Game");

/** Resolves to what was wrong with the move, or to null once it is made. */
export type Send = (move: Move) => Promise<Problem | null>;

export const [BoutProvider, useBout] = required<{
  view: View;
  send: Send;
  /** Set while the user is busy elsewhere in the host, and another's move must not disturb them. */
  leavesFocus?: boolean;
}>("Bout");

export function fighterIn(view: View, id: string | null): Fighter | undefined {
  return view.sides.flatMap((side) => side.fighters).find((fighter) => fighter.id === id);
}
