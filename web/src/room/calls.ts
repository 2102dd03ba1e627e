// What a fight needs of this user now. A host brings its window up when that changes.
import type { BoutSummary, StepRow } from "../runtime/protocol";
import type { Seat } from "./seat";

export interface OpenStep {
  fight: string;
  step: StepRow;
}

/** Lists the open steps of every melee, first those that ask this user something. */
export function stepsOf(seat: Seat): OpenStep[] {
  const asks = ({ step }: OpenStep) => Number(step.questions.length > 0);
  return seat.melees
    .flatMap(([fight, { steps }]) => steps.map((step) => ({ fight, step })))
    .sort((a, b) => asks(b) - asks(a));
}

/** Returns the questions that this user must answer, and whether their own step waits for another. */
export function callsOf(seat: Seat, fight: string, step: StepRow) {
  const { identity, tabletop } = seat.host;
  // A referee's own dice are the NPCs', which may roll themselves, now or after a player's.
  const isRolled = tabletop.preferences().rollsForNpcs;
  const needsNoDice = isRolled && identity.isReferee(identity.me());
  const rolled = needsNoDice ? seat.fights.get(fight)?.dice : [];
  const asked = step.questions.map(({ id }) => id);
  return {
    needed: asked.filter((id) => !rolled?.some(({ question }) => question === id)),
    isWaiting: step.is_own && step.waiting !== "" && !(isRolled && step.awaits_npc_dice),
  };
}

export const isOwn = ({ own, view }: BoutSummary, fighter: string | null): boolean =>
  fighter === null ? view.referee !== null : Object.values(own).includes(fighter);

export const takesPartIn = ({ own, view }: BoutSummary): boolean =>
  view.referee !== null || Object.keys(own).length > 0;

/** Returns the id of the first question that a bout asks of this user. */
export const boutCall = (shown: BoutSummary): string | undefined =>
  shown.view.questions.find(({ fighter }) => isOwn(shown, fighter))?.id;

/** Returns a name for each question that this user must answer, in any fight. */
export function questionsFor(seat: Seat): string[] {
  return [...seat.fights].flatMap(([fight, shown]) => {
    const asked =
      shown.kind === "bout"
        ? [boutCall(shown)]
        : shown.steps.flatMap((step) => callsOf(seat, fight, step).needed);
    return asked.flatMap((id) => (id ? [`${fight} ${id}`] : []));
  });
}
