// The fighters that a table uses again and again: its party, and its recent foes.
import { useEffect, useState } from "preact/hooks";
import { rulesetNamed } from "../../runtime/catalogue";
import type { Ruleset, Values } from "../../runtime/protocol";
import { isSameSheet } from "../../storage/setups";
import { useAppIfAny, useGame } from "../context";
import { usePreference } from "../usePreference";

const MOST_REMEMBERED = 60;
const MOST_IN_PARTY = 8;
const MOST_FOES = 5;

/** Whether a sheet looks like a player's: it has a class or a level, and is no NPC. */
export const isCharacter = (sheet: Values): boolean =>
  Boolean(sheet.class || sheet.level) && !sheet.npc && !sheet.source;

export const isReadyMade = (ruleset: Ruleset, sheet: Values): boolean =>
  ruleset.ready_made.flat().some((each) => isSameSheet(each.sheet, sheet));

const onePerName = (sheets: Values[]) =>
  sheets.filter((sheet, index) => sheets.findIndex(({ name }) => name === sheet.name) === index);

/** Returns a function that puts fighters at the head of the recent ones. */
export function useRemember() {
  const { ruleset } = useGame();
  const [used, setUsed] = usePreference("fighters");
  return (sheets: Values[]) => {
    const added = onePerName(sheets).map((sheet) => ({ sheet, ruleset: ruleset.id }));
    const isReplaced = (old: (typeof used)[number]) =>
      old.ruleset === ruleset.id && sheets.some(({ name }) => name === old.sheet.name);
    setUsed([...added, ...used.filter((old) => !isReplaced(old))].slice(0, MOST_REMEMBERED));
  };
}

/** The table's own characters are offered in every ruleset, and the others where they were used. */
export function useRegulars(): { party: Values[]; foes: Values[] } {
  const { ruleset } = useGame();
  const [used] = usePreference("fighters");
  const rulesets = useAppIfAny()?.rulesets;
  const inRoster = useRosterCharacters();
  const offered = used
    .filter(
      ({ sheet, ruleset: id }) =>
        id === ruleset.id ||
        (isCharacter(sheet) && !isReadyMade(rulesetNamed(id, rulesets), sheet)),
    )
    .map(({ sheet }) => inRoster.find(({ name }) => name === sheet.name) ?? sheet);
  const characters = onePerName([
    ...offered.filter(isCharacter),
    ...inRoster.slice(0, MOST_IN_PARTY),
  ]);
  // Ready-made characters stand in only until the table has its own.
  const own = characters.filter((sheet) => !isReadyMade(ruleset, sheet));
  const party = (own.length > 0 ? own : characters)
    .slice(0, MOST_IN_PARTY)
    .sort((a, b) => String(a.name).localeCompare(String(b.name)));
  return { party, foes: offered.filter((each) => !isCharacter(each)).slice(0, MOST_FOES) };
}

/** Reads the saved roster itself, since the first screen does not wait for Python. */
function useRosterCharacters(): Values[] {
  const store = useAppIfAny()?.store;
  const [characters, setCharacters] = useState<Values[]>([]);
  useEffect(() => {
    let revision: string | undefined;
    async function look() {
      const stored = await store?.get("roster", revision);
      if (!stored && !(revision && (await store?.isGone("roster")))) return;
      revision = stored?.revision;
      setCharacters(charactersIn(stored?.text ?? ""));
    }
    void look();
    return store?.watch(look);
  }, [store]);
  return characters;
}

function charactersIn(roster: string): Values[] {
  try {
    return JSON.parse(roster).fighters.filter(isCharacter);
  } catch {
    // The roster's own screen says why it cannot be read.
    return [];
  }
}
