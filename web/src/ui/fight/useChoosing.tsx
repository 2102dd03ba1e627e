import type { ChoiceQuestion, Option, Question } from "../../runtime/protocol";
import { fighterIn, useFight, useUnitedSides } from "../context";
import { listed } from "../format";
import type { Chosen } from "./Options";

/** Returns the way to answer a choice, and a checkbox for allies among `asked` to do the same. */
export function useChoosing(question: ChoiceQuestion, asked: Question[]) {
  const { view, send } = useFight();
  const side = fighterIn(view, question.fighter)?.side;
  const [united, setUnited] = useUnitedSides();
  const isForAll = united.includes(side);
  const toggle = () => setUnited(isForAll ? united.filter((e) => e !== side) : [...united, side]);
  const allies = asked
    .filter((each) => each.kind === "choice")
    .filter((each) => each !== question && fighterIn(view, each.fighter)?.side === side)
    .filter((each) => each.fields.length === 0);

  function choose(option: Option, chosen: Chosen) {
    const alike = allies.filter((ally) => isForAll && ally.options.some(isLegalTwinOf(option)));
    const questions = [question, ...alike].map(({ id }) => id);
    return send({ op: "choose", questions, option: option.id, ...chosen });
  }

  const forAll = allies.length > 0 && (
    <div class="field flag">
      <label>
        <input type="checkbox" checked={isForAll} onChange={toggle} />
        The same for {listed(allies.map((ally) => fighterIn(view, ally.fighter)?.name ?? ""))}
      </label>
    </div>
  );
  return { choose, forAll };
}

const isLegalTwinOf = (option: Option) => (other: Option) =>
  other.id === option.id && other.target === option.target && !other.refusal;
