import { useEffect, useState } from "preact/hooks";
import type { Rules } from "../../runtime/client";
import type { Described, Ruleset, SideId, Values } from "../../runtime/protocol";
import { type Store, tryRead, tryWrite } from "../store";

export type Draft = Record<SideId, Described[]> & { ruleset: Ruleset; options: Values };

export const sheetsOf = (draft: Draft) => ({
  a: draft.a.map((fighter) => fighter.sheet),
  b: draft.b.map((fighter) => fighter.sheet),
});

/** The set-up in progress. It is stored, so that a typed fighter outlives a reload. */
export function useDraft(rules: Rules, store: Store, rulesets: Ruleset[]) {
  const [draft, setDraft] = useState<Draft>();

  useEffect(() => {
    load(rules, rulesets, tryRead(store, "setup")).then(setDraft);
  }, [rules, store, rulesets]);

  function change(changed: Draft) {
    const { ruleset, options } = changed;
    const stored = { version: 1, ruleset: ruleset.id, options, fighters: sheetsOf(changed) };
    tryWrite(store, "setup", JSON.stringify(stored));
    setDraft(changed);
  }

  return [draft, change] as const;
}

async function load(rules: Rules, rulesets: Ruleset[], text: string | null) {
  const stored = parse(text);
  const ruleset = rulesets.find((each) => each.id === stored?.ruleset) ?? rulesets[0];
  if (!ruleset) return undefined;
  const describe = async (sheets: unknown) => {
    const asked = (Array.isArray(sheets) ? sheets : []).map((sheet: Values) =>
      rules.ask({ op: "describe", ruleset: ruleset.id, sheet }),
    );
    return (await Promise.all(asked)).flatMap(({ result }) => result ?? []);
  };
  const [a, b] = [await describe(stored?.fighters?.a), await describe(stored?.fighters?.b)];
  const options = ruleset.options.map(({ name }) => [name, stored?.options?.[name]]);
  return { ruleset, options: Object.fromEntries(options), a, b };
}

function parse(
  text: string | null,
): { ruleset?: string; options?: Values; fighters?: Values } | null {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
