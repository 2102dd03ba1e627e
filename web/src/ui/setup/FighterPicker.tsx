import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Ruleset, SideId, Values } from "../../runtime/protocol";
import { isSameSheet } from "../../storage/setups";
import { useAppIfAny, useGame } from "../context";
import { FighterDialog } from "../forms/FighterDialog";
import { Finder } from "./Finder";
import { isCharacter, isReadyMade, useRegulars, useRemember } from "./useRegulars";

type Offered = Ruleset["ready_made"][number][number];

/** A table with fewer regulars than this is also offered some ready-made fighters. */
const ENOUGH = 6;

interface Props {
  /** Whose ready-made fighters to offer. Left out, it is both sides'. */
  side?: SideId;
  /** The search box's own words. */
  label?: string;
  /** Whether most of the ready-made fighters are folded away. */
  isBrief?: boolean;
  onPick: (sheet: Values) => void;
}

/** Offers the table's party, its recent foes, one search, and the ready-made fighters. */
export function FighterPicker({ side, label = "Find a fighter", isBrief, onPick }: Props) {
  const { ruleset } = useGame();
  const app = useAppIfAny();
  const regulars = useRegulars();
  const remember = useRemember();
  const [isTyping, setTyping] = useState(false);
  const [showsAll, setShowsAll] = useState(false);

  const [a, b] = ruleset.ready_made;
  const both = [...a, ...b.filter((one) => a.every((each) => each.label !== one.label))];
  const [party = [], foes = []] = [regulars.party, regulars.foes].map((sheets) =>
    sheets.filter((sheet) => isBrief || !isReadyMade(ruleset, sheet)),
  );
  const shown = [...party, ...foes];
  const readyMade = (side ? { a, b }[side] : both).filter(
    ({ sheet }) => !shown.some((each) => isSameSheet(each, sheet)),
  );
  const few = isBrief && !showsAll ? starters(readyMade, ENOUGH - shown.length) : readyMade;

  function pickTyped(sheet: Values) {
    remember([sheet]);
    onPick(sheet);
  }

  async function keep(sheet: Values) {
    const problem = (await app?.roster.replace(null, [sheet])) ?? null;
    if (!problem) pickTyped(sheet);
    return problem;
  }

  const chip = (text: string, sheet: Values) => (
    <button key={text} type="button" class="chip" onClick={() => onPick(sheet)}>
      {text}
    </button>
  );
  const chips = (sheets: Values[]) => sheets.map((sheet) => chip(String(sheet.name), sheet));
  const offers = (
    <>
      {party.length > 0 && <Group title="Party">{chips(party)}</Group>}
      {foes.length > 0 && <Group title="Recent foes">{chips(foes)}</Group>}
      <div class="chips">
        {few.map((each) => chip(each.label, each.sheet))}
        {few.length < readyMade.length && (
          <button type="button" class="chip strong" onClick={() => setShowsAll(true)}>
            More ready-made
          </button>
        )}
        <button type="button" class="chip strong" onClick={() => setTyping(true)}>
          Enter your own
        </button>
      </div>
    </>
  );
  return (
    <div class="picker stack">
      {app ? (
        <Finder label={label} onPick={onPick}>
          {offers}
        </Finder>
      ) : (
        offers
      )}
      {isTyping && (
        <FighterDialog
          sheet={{}}
          onSave={(sheet) => void pickTyped(sheet)}
          onKeep={app ? keep : undefined}
          onClose={() => setTyping(false)}
        />
      )}
    </div>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="chips" aria-label={title}>
      <span class="eyebrow">{title}</span>
      {children}
    </fieldset>
  );
}

/** Returns about as many characters as monsters, in the order that they are listed. */
function starters(all: Offered[], count: number): Offered[] {
  if (count <= 0) return [];
  const monsters = all.filter(({ sheet }) => !sheet.class).slice(0, Math.ceil(count / 2));
  const characters = all.filter(({ sheet }) => isCharacter(sheet));
  return [...characters.slice(0, count - monsters.length), ...monsters];
}
