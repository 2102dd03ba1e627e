// The window in which a referee picks the world's grappling rules and every ruleset's options.
import { failure } from "../../runtime/protocol";
import type { Hosted } from "../../ui/Hosted";
import type { Client } from "./client";
import { notify, text } from "./layer/notices";
import * as settings from "./layer/settings";

export async function rulesMenu(client: Client, close: () => void): Promise<Hosted> {
  const defaults = await client.command({ op: "defaults" });
  if (defaults.error) return { kind: "waiting", text: defaults.error.problem };
  return {
    kind: "world-rules",
    describe: client.describe,
    defaults: defaults.result,
    chosen: { grapple: "", options: {}, ...settings.parsed(settings.read("rules")) },
    async save(chosen) {
      try {
        await settings.write("rules", JSON.stringify(chosen));
      } catch (error) {
        return failure(text("writeFailed", { cause: String(error) })).error;
      }
      notify("rulesSaved", "info");
      close();
      return null;
    },
  };
}
