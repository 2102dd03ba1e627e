// What each side is after, and which sides Tussle plays. It lasts as long as the bout is on screen.
import { useState } from "preact/hooks";
import type { SideId, Values } from "../../runtime/protocol";
import { required } from "../context";

export function useNewPlans() {
  const [goals, setGoals] = useState<Record<SideId, Values>>({ a: {}, b: {} });
  const [played, setPlayed] = useState<SideId[]>([]);
  const [showsAdvice, setShowsAdvice] = useState(false);
  return {
    goals,
    played,
    showsAdvice,
    aim: (side: SideId, goal: Values) => setGoals({ ...goals, [side]: goal }),
    togglePlayed: (side: SideId) =>
      setPlayed(played.includes(side) ? played.filter((each) => each !== side) : [...played, side]),
    toggleAdvice: () => setShowsAdvice(!showsAdvice),
  };
}

export const [PlansProvider, usePlans] = required<ReturnType<typeof useNewPlans>>("Plans");
