// Rolling a step's dice through Foundry, one question after another, at a single press.
import type { DiceQuestion, Move, Outcome, SideId } from "../../runtime/protocol";
import { fighterIn } from "../../ui/context";
import { roll } from "./layer/dice";
import * as settings from "./layer/settings";
import type { Shown } from "./messages";

export const stepOf = (shown: Shown): string | undefined =>
  shown.view.questions[0]?.id.split("/")[0];

export const allDice = ({ view }: Shown): DiceQuestion[] =>
  view.questions.filter((question) => question.kind === "dice");

export const diceOfSide = (side: SideId) => (shown: Shown) =>
  allDice(shown).filter(({ fighter }) => fighterIn(shown.view, fighter)?.side === side);

export const isOwn = ({ own, view }: Shown, fighter: string | null): boolean =>
  fighter === null ? view.referee !== null : Object.values(own).includes(fighter);

export const ownDice = (shown: Shown): DiceQuestion[] =>
  allDice(shown).filter((question) => isOwn(shown, question.fighter));

/** It stops with the step, so that the table sees each result before the next is rolled. */
export async function rollWhileDue(
  look: () => Promise<Shown | undefined>,
  due: (shown: Shown) => DiceQuestion[],
  step: string | undefined,
  send: (move: Move, isFirst: boolean) => Promise<Outcome<unknown>>,
): Promise<Outcome<unknown>> {
  let shown = await look();
  const within = step ?? (shown && stepOf(shown));
  for (let isFirst = true; shown && stepOf(shown) === within; isFirst = false) {
    const dice = [];
    for (const question of due(shown)) {
      const isNpc = shown.view.referee && isOwn(shown, question.fighter);
      const isPublic = !question.is_secret && (!isNpc || settings.read("showsNpcs"));
      const faces = await roll(question.count, question.sides, isPublic);
      dice.push({ question: question.id, faces: faces.map(String) });
    }
    if (dice.length === 0) break;
    const outcome = await send({ op: "roll", dice }, isFirst);
    // After the first, a refusal only means that someone else rolled them meanwhile.
    if (outcome.error) return isFirst ? outcome : { result: null };
    shown = await look();
  }
  return { result: null };
}
