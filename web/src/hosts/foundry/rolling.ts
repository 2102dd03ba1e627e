// Rolling a step's dice through Foundry, one question after another, at a single press.
import type { DiceQuestion, Move, Outcome, SideId, WorldView } from "../../runtime/protocol";
import { fighterIn } from "../../ui/context";
import { roll } from "./layer/dice";
import * as settings from "./layer/settings";

export const stepOf = (shown: WorldView): string | undefined =>
  shown.view.questions[0]?.id.split("/")[0];

export const allDice = ({ view }: WorldView): DiceQuestion[] =>
  view.questions.filter((question) => question.kind === "dice");

export const diceOfSide = (side: SideId) => (shown: WorldView) =>
  allDice(shown).filter(({ fighter }) => fighterIn(shown.view, fighter)?.side === side);

export const isOwn = ({ own, view }: WorldView, fighter: string | null): boolean =>
  fighter === null ? view.referee !== null : Object.values(own).includes(fighter);

export const ownDice = (shown: WorldView): DiceQuestion[] =>
  allDice(shown).filter((question) => isOwn(shown, question.fighter));

/** The dice being rolled or sent, by bout and question, so that a second tap skips them. */
const inTheAir = new Set<string>();

/** Rolls the due dice until the step ends, so that players see each result before the next. */
export async function rollWhileDue(
  bout: string,
  look: () => Promise<WorldView | undefined>,
  due: (shown: WorldView) => DiceQuestion[],
  step: string | undefined,
  send: (move: Move, isFirst: boolean) => Promise<Outcome<unknown>>,
): Promise<Outcome<unknown>> {
  const keyOf = ({ id }: DiceQuestion) => `${bout} ${id}`;
  let shown = await look();
  const within = step ?? (shown && stepOf(shown));
  for (let isFirst = true; shown && stepOf(shown) === within; isFirst = false) {
    const questions = due(shown).filter((question) => !inTheAir.has(keyOf(question)));
    if (questions.length === 0) break;
    for (const question of questions) inTheAir.add(keyOf(question));
    try {
      const outcome = await send(await rollAll(shown, questions), isFirst);
      // After the first, a refusal only means that someone else rolled them meanwhile.
      if (outcome.error) return isFirst ? outcome : { result: null };
    } finally {
      for (const question of questions) inTheAir.delete(keyOf(question));
    }
    shown = await look();
  }
  return { result: null };
}

async function rollAll(shown: WorldView, questions: DiceQuestion[]): Promise<Move> {
  const dice = [];
  for (const question of questions) {
    const isNpc = shown.view.referee && isOwn(shown, question.fighter);
    const isPublic = !question.is_secret && (!isNpc || settings.read("showsNpcs"));
    const faces = await roll(question.count, question.sides, isPublic);
    dice.push({ question: question.id, faces: faces.map(String) });
  }
  return { op: "roll", dice };
}
