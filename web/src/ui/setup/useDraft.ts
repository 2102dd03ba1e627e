import { useState } from "preact/hooks";
import type { Entrant, Ruleset, SideId, Values } from "../../runtime/protocol";
import { type Store, tryRead, tryWrite } from "../store";

export interface Draft {
  options: Values;
  fighters: Record<SideId, Values[]>;
  is_tournament: boolean;
  settings: Values;
  entrants: Entrant[];
}

interface Stored {
  version: 1;
  ruleset: string;
  drafts: Record<string, Partial<Draft> | undefined>;
}

/** The set-up of every ruleset. It is stored, so typed fighters and edited tables are kept. */
export function useDraft(store: Store, rulesets: Ruleset[]) {
  const [stored, setStored] = useState(() => load(tryRead(store, "setup")));
  const ruleset = rulesets.find((each) => each.id === stored.ruleset) ?? (rulesets[0] as Ruleset);
  const draft = { ...fresh(ruleset), ...stored.drafts[ruleset.id] };

  function keep(changed: Stored) {
    tryWrite(store, "setup", JSON.stringify(changed));
    setStored(changed);
  }

  return {
    ruleset,
    draft,
    pick: ({ id }: Ruleset) => keep({ ...stored, ruleset: id }),
    change: (part: Partial<Draft>) =>
      keep({
        ...stored,
        ruleset: ruleset.id,
        drafts: { ...stored.drafts, [ruleset.id]: { ...draft, ...part } },
      }),
  };
}

function fresh({ ready_made }: Ruleset): Draft {
  const [a = [], b = []] = ready_made.map((side) =>
    side.filter((each) => each.is_default).map((each) => each.sheet),
  );
  return { options: {}, fighters: { a, b }, is_tournament: false, settings: {}, entrants: [] };
}

function load(text: string | null): Stored {
  try {
    const stored = JSON.parse(text ?? "");
    if (stored.version === 1 && stored.drafts) return stored;
  } catch {
    // Nothing usable is stored, so set-up starts empty.
  }
  return { version: 1, ruleset: "", drafts: {} };
}
