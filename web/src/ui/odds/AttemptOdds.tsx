import { useBout, useGame } from "../context";
import { useOdds } from "./useOdds";

/** The odds of a bout that is one try, and so goes straight to its dice. */
export function AttemptOdds() {
  const { view, slice } = useBout();
  const { goal_form, tournament_form } = useGame().ruleset;
  const isOneTry = goal_form.length === 0 && !tournament_form;
  const { found } = useOdds(slice, isOneTry ? { op: "odds-attempt" } : null, view);
  if (!isOneTry) return null;
  return <p class="attempt centred">{found?.chance !== 1 && found?.text}</p>;
}
