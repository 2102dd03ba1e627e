// Rolling with the host's dice, one question after another, at a single press.
import type { DueDice, Outcome, Values } from "../runtime/protocol";
import type { Tabletop } from "./host";
import type { Summary } from "./messages";

interface Rolling {
  fight: string;
  isWanted(dice: DueDice): boolean;
  look(): Promise<Summary | undefined>;
  send(move: Values, isFirst: boolean): Promise<Outcome<unknown>>;
}

/** The dice being rolled or sent, by fight and question, so that a second tap skips them. */
const inTheAir = new Set<string>();

export async function rollWhileDue(
  tabletop: Tabletop,
  { fight, isWanted, look, send }: Rolling,
): Promise<Outcome<unknown>> {
  const keyOf = ({ question }: DueDice) => `${fight} ${question}`;
  for (let isFirst = true; ; isFirst = false) {
    const due = (await look())?.dice.filter((each) => isWanted(each) && !inTheAir.has(keyOf(each)));
    if (!due?.length) return { result: null };
    for (const dice of due) inTheAir.add(keyOf(dice));
    try {
      const outcome = await send({ op: "roll", dice: await rollAll(tabletop, due) }, isFirst);
      // After the first, a refusal only means that someone else rolled them meanwhile.
      if (outcome.error) return isFirst ? outcome : { result: null };
    } finally {
      for (const dice of due) inTheAir.delete(keyOf(dice));
    }
  }
}

async function rollAll(tabletop: Tabletop, due: DueDice[]): Promise<Values[]> {
  const rows = [];
  let wasOnSheet = false;
  for (const dice of due) {
    // A sheet rolls both dice of an advantage at once.
    if (dice.is_second_die && wasOnSheet) continue;
    const rolled = await tabletop.roll(dice);
    wasOnSheet = rolled.total !== undefined;
    rows.push({ ...rolled, question: dice.question, faces: rolled.faces.map(String) });
  }
  return rows;
}
