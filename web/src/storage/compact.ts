// Undoes a view's compact form, which `py_rules/play/compact.py` makes.
import type { ChoiceQuestion, MeleeView, Option, View } from "../runtime/protocol";

const [CHOOSER, TARGET] = ["\u001e", "\u001f"];

export function expanded<V extends View | MeleeView>(view: V): V {
  const pool = view.option_pool ?? [];
  const fighters = view.sides.flatMap((side) => side.fighters);
  const names = new Map<string | null, string>(fighters.map(({ id, name }) => [id, name]));

  function optionsOf({ fighter, pooled = [] }: ChoiceQuestion): Option[] {
    return pooled.flatMap(([target, places]) => {
      // Functions, since a "$" in a replacement string is a pattern.
      const named = (text: string) =>
        text
          .replaceAll(CHOOSER, () => names.get(fighter) ?? "")
          .replaceAll(TARGET, () => names.get(target) ?? "");
      return places
        .flatMap((place) => pool[place] ?? [])
        .map(({ label, effect, refusal, ...rest }) => ({
          ...rest,
          target,
          label: named(label),
          effect: named(effect),
          refusal: refusal && { ...refusal, reason: named(refusal.reason) },
        }));
    });
  }

  const questions = view.questions.map((each) =>
    each.kind === "choice" && each.pooled ? { ...each, options: optionsOf(each) } : each,
  );
  return { ...view, questions };
}
