// The window in which a referee picks the world's grappling rules, options and table rules.

import { rulesScreen } from "../../room/screens";
import type { Seat } from "../../room/seat";
import type { HouseRules } from "../../runtime/houseRules";
import { failure } from "../../runtime/protocol";
import type { Hosted } from "../../ui/Hosted";
import { notify, text } from "./layer/notices";
import { store } from "./layer/settings";

const REACH = ["fights", "session", "network"];

export async function rulesMenu(
  seat: Seat,
  rules: HouseRules | undefined,
  close: () => void,
): Promise<Hosted> {
  const defaults = await seat.command({ op: "defaults" });
  if (defaults.error) return { kind: "waiting", text: defaults.error.problem };
  return {
    kind: "world-rules",
    ...rulesScreen(seat, defaults.result),
    async save(chosen) {
      try {
        await store.write("rules", JSON.stringify(chosen));
      } catch (error) {
        return failure(text("writeFailed", { cause: String(error) })).error;
      }
      notify("rulesSaved", "info");
      close();
      return null;
    },
    house: rules && {
      rules,
      reach: REACH.map((key) => text(`reach.${key}`)),
      waiting: (change) => seat.command({ op: "waiting", change }),
    },
  };
}
