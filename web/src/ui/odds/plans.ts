// What each side is after, and which sides Tussle plays.
import { useState } from "preact/hooks";
import type { SideId, Values } from "../../runtime/protocol";
import { newId } from "../../storage/items";
import type { Plans } from "../../storage/preferences";
import { required } from "../context";
import { usePreference } from "../usePreference";

const NO_PLANS: Plans = { goals: { a: {}, b: {} }, played: [] };
const MOST_BOUTS = 20;

export function useStoredPlans(name: string | undefined) {
  const [unnamed] = useState(newId);
  const [all, setAll] = usePreference("plans");
  const [showsAdvice, setShowsAdvice] = useState(false);
  const bout = name ?? unnamed;
  const { goals, played } = all.find((each) => each.bout === bout) ?? NO_PLANS;

  function change(part: Partial<Plans>) {
    const others = all.filter((each) => each.bout !== bout);
    setAll([{ bout, goals, played, ...part }, ...others].slice(0, MOST_BOUTS));
  }

  return {
    goals,
    played,
    showsAdvice,
    aim: (side: SideId, goal: Values) => change({ goals: { ...goals, [side]: goal } }),
    play: (side: SideId) => change({ played: [...played, side] }),
    takeOver: () => change({ played: [] }),
    toggleAdvice: () => setShowsAdvice(!showsAdvice),
  };
}

export const [PlansProvider, usePlans] = required<ReturnType<typeof useStoredPlans>>("Plans");
