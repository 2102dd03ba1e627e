// The window in which a referee picks the world's grappling rules and every ruleset's options.
import type { Hosted } from "../../ui/Hosted";
import type { WorldRules } from "../../ui/setup/WorldRulesScreen";
import type { Client } from "./client";
import { notify, text } from "./layer/notices";
import * as settings from "./layer/settings";
import { failure } from "./messages";

export async function rulesMenu(client: Client, close: () => void): Promise<Hosted> {
  const [catalogue, defaults] = await Promise.all([
    client.ask({ op: "catalogue" }),
    client.command<WorldRules>({ op: "defaults" }),
  ]);
  if (catalogue.error || defaults.error)
    return { kind: "waiting", text: (catalogue.error ?? defaults.error)?.problem ?? "" };
  return {
    kind: "world-rules",
    rules: client,
    rulesets: catalogue.result.rulesets,
    defaults: defaults.result,
    chosen: { grapple: "", options: {}, ...settings.parsed(settings.read("rules")) },
    async save(chosen) {
      try {
        await settings.write("rules", JSON.stringify(chosen));
      } catch (error) {
        return failure(text("writeFailed", { cause: String(error) })).error ?? null;
      }
      notify("rulesSaved", "info");
      close();
      return null;
    },
  };
}
