import { useEffect, useState } from "preact/hooks";
import type { SearchResult } from "../../runtime/protocol";
import { useApp, useChanges, useGame } from "../context";

/** Searches the roster, this game's bestiary and the ready-made fighters. */
export function useSearch(query: string, most: number): SearchResult | undefined {
  const { roster } = useApp();
  const { ruleset, options } = useGame();
  const changes = useChanges(roster);
  const [found, setFound] = useState<SearchResult>();

  useEffect(() => {
    let isWanted = true;
    roster.search({ query, most, ruleset: ruleset.id, options }).then((result) => {
      if (isWanted) setFound(result);
    });
    return () => {
      isWanted = false;
    };
  }, [roster, query, most, changes, ruleset.id, JSON.stringify(options)]);

  return found;
}
