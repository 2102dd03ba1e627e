import { createContext, h, type RenderableProps } from "preact";
import { useContext, useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Observable } from "../runtime/observable";
import type { Slicer } from "../runtime/oddsRequests";
import type {
  Describer,
  Fighter,
  FightMove,
  FightView,
  Move,
  Problem,
  Ruleset,
  SideId,
  TableRulesView,
  Values,
  View,
} from "../runtime/protocol";
import type { AppState } from "../storage/appState";

export function required<T>(name: string) {
  const context = createContext<T | null>(null);
  function use(): T {
    const value = useContext(context);
    if (!value) throw new Error(`${name} is not provided`);
    return value;
  }
  return [context.Provider, use, () => useContext(context)] as const;
}

/** Foundry has no `AppState`, since it stores bouts in its world. */
export const [AppProvider, useApp, useAppIfAny] = required<AppState>("AppState");

export const [GameProvider, useGame] = required<{
  describe: Describer;
  ruleset: Ruleset;
  options: Values;
  tableRules?: TableRulesView | undefined;
}>("Game");

/** Resolves to what was wrong with the move, or to null once it is made. */
export type Send = (move: Move) => Promise<Problem | null>;

interface Fight<V, M> {
  view: V;
  send: (move: M) => Promise<Problem | null>;
  slice: Slicer;
  showEarlier?: () => void;
  /** Set while the user is busy elsewhere in the host, and another's move must not disturb them. */
  leavesFocus?: boolean;
}

/** What the parts that serve both a bout and a melee need. */
const [OnlyFightProvider, useFight] = required<Fight<FightView, FightMove>>("Fight");

type Sides = (string | undefined)[];

/** The sides whose allies all chose alike last time, and so will again unless that is turned off. */
const [UnitedProvider, useUnitedSides] = required<[Sides, (sides: Sides) => void]>("United sides");

export function FightProvider(props: RenderableProps<{ value: Fight<FightView, FightMove> }>) {
  const united = h(UnitedProvider, { value: useState<Sides>([]) }, props.children);
  return h(OnlyFightProvider, { value: props.value }, united);
}

const [OnlyBoutProvider, useBout] = required<Fight<View, Move>>("Bout");

export { useBout, useFight, useUnitedSides };

export function BoutProvider({ value, children }: RenderableProps<{ value: Fight<View, Move> }>) {
  return h(FightProvider, { value }, h(OnlyBoutProvider, { value }, children));
}

export function fighterIn(view: FightView, id: string | null | undefined): Fighter | undefined {
  return view.sides.flatMap((side) => side.fighters).find((fighter) => fighter.id === id);
}

export function sideOf(view: View, fighter: string | null): SideId | undefined {
  return view.sides.find(({ fighters }) => fighters.some(({ id }) => id === fighter))?.id;
}

/** Redraws the component whenever `source` changes. Returns a count to use as a dependency. */
export function useChanges(source: Observable): number {
  const [count, bump] = useReducer<number, void>((before) => before + 1, 0);
  useLayoutEffect(() => source.watch(() => bump()), [source]);
  return count;
}
