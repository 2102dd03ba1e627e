import { useEffect, useState } from "preact/hooks";
import type { Described, SideId, Values } from "../../runtime/protocol";
import { useGame } from "../context";

/** Returns Python's reading of a sheet, or the last good one while the sheet is half typed. */
export function useDescribed(sheet: Values, side: SideId = "a"): Described | undefined {
  const { describe, ruleset, options } = useGame();
  const [described, setDescribed] = useState<Described>();
  const request = { op: "describe" as const, ruleset: ruleset.id, options, sheet, side };
  // As text, so that an equal request is not made twice.
  const text = JSON.stringify(request);
  useEffect(() => {
    describe(JSON.parse(text) as typeof request).then(({ result }) => {
      if (result) setDescribed(result);
    });
  }, [describe, text]);
  return described;
}
