// Sets of table rules, as every host keeps them. Python checks and plays them.
import type { Outcome, TableRulesRead, Values } from "../runtime/protocol";

/** A `tussle-table-rules` file. */
export type TableSet = {
  format: "tussle-table-rules";
  version: number;
  name: string;
  rulesets: Record<string, Values>;
  is_set_aside?: true;
};

export interface KeptSet {
  id: string;
  set: TableSet;
}

/** Has Python check the text of a set, wherever Python runs. */
export type SetChecker = (saved: string) => Promise<Outcome<TableRulesRead>>;

export const emptySet = (name: string): TableSet => ({
  format: "tussle-table-rules",
  version: 1,
  name,
  rulesets: {},
});

export const inUse = (sets: KeptSet[]): KeptSet | undefined =>
  sets.find(({ set }) => !set.is_set_aside);

export const plainSet = ({ is_set_aside: _, ...set }: TableSet): TableSet => set;

/** Puts one set in use, or none, and sets the others aside. */
export const using = (sets: KeptSet[], wanted: string | undefined): KeptSet[] =>
  sets.map(({ id, set }) => ({
    id,
    set: id === wanted ? plainSet(set) : { ...plainSet(set), is_set_aside: true },
  }));

/**
 * Adds imported sets, but none that is here already. One that comes alone is put in use. Of a
 * backup's, the one that was in use stays so, unless one is in use here.
 */
export function withImported(sets: KeptSet[], arrivals: KeptSet[], isAlone: boolean): KeptSet[] {
  const textOf = ({ set }: KeptSet) => JSON.stringify(plainSet(set));
  const all = [...sets];
  const like = (one: KeptSet) => all.find((each) => textOf(each) === textOf(one));
  for (const each of arrivals) if (!like(each)) all.push(each);
  const wanted = isAlone ? arrivals[0] : (inUse(sets) ?? inUse(arrivals));
  return using(all, wanted && like(wanted)?.id);
}

/** Returns the sets as Python tidies them, or the first fault. */
export async function checked(sets: KeptSet[], check: SetChecker): Promise<Outcome<KeptSet[]>> {
  const tidy: KeptSet[] = [];
  for (const { id, set } of sets) {
    const { result, error } = await check(JSON.stringify(set));
    if (error) {
      const label = set.is_set_aside ? `${set.name}, ${error.label}` : error.label;
      return { error: { ...error, label } };
    }
    tidy.push({ id, set: JSON.parse(result.saved) });
  }
  return { result: tidy };
}
