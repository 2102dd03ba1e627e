// Tries each Foundry API that Tussle relies on, through the very functions that play uses.

import type { WorkerClient } from "../../runtime/client";
import { type Channel, randomId } from "./channel";
import * as chat from "./layer/chat";
import * as combat from "./layer/combat";
import { roll } from "./layer/dice";
import { text } from "./layer/notices";
import * as probes from "./layer/probes";
import * as settings from "./layer/settings";
import * as tokens from "./layer/tokens";
import * as users from "./layer/users";
import { createWindow } from "./layer/windows";
import { NO_PATHS } from "./messages";
import { type Check, insist, tokenChecks } from "./systems/checks";

const PATIENCE_MS = 120_000;

/** The report is for a bug tracker, so it is in English whatever the world's language. */
export async function selfCheck(channel: Channel, python: Promise<WorkerClient>): Promise<string> {
  const lines = probes.environment();
  const run = async (checks: Record<string, Check>) => {
    for (const [name, check] of Object.entries(checks)) lines.push(await attempt(name, check));
  };
  let paths = NO_PATHS;
  await run({
    Python: async () => {
      const system = settings.systemId();
      const { result, error } = await (await python).post({ op: "world-paths", system });
      insist(result, error?.problem ?? "");
      paths = result;
      const read = JSON.stringify(settings.ofTheSystem(paths.settings));
      return `${paths.watched.length} actor values are watched; the system's settings are ${read}`;
    },
    ...clientChecks(channel),
  });
  let token: string | undefined;
  await run({
    "Trial token": async () => {
      token = await probes.createTrialToken();
      return token ? "" : null;
    },
  });
  if (token) await run({ ...tokenChecks(token, paths), "Clean up": probes.removeTrialToken });
  return lines.join("\n");
}

async function attempt(name: string, check: Check): Promise<string> {
  const patience = new Promise<never>((_, reject) =>
    setTimeout(reject, PATIENCE_MS, new Error("no answer")),
  );
  try {
    const remark = await Promise.race([check(), patience]);
    return remark === null ? `untried ${name}` : `ok      ${name}${remark && `: ${remark}`}`;
  } catch (error) {
    return `FAILED  ${name}: ${error}`;
  }
}

function clientChecks(channel: Channel): Record<string, Check> {
  return {
    Language: async () => {
      insist(!text("grapple").startsWith("TUSSLE"), "the language file is not loaded");
      return "";
    },
    Settings: async () => {
      await settings.write("rules", settings.read("rules"));
      await settings.setSecrets(settings.secrets());
      insist(settings.authority(), "no tab has become the authority");
      return "";
    },
    "Socket (needs a player online)": async () => {
      const others = users.othersOnline();
      const silent = others.filter((user) => !channel.heardFrom.has(user));
      const isAuthority = settings.authority()?.key === channel.self.key;
      if (others.length === 0 || !isAuthority) return null;
      insist(silent.length === 0, `nothing heard from ${silent.length} of ${others.length} users`);
      return `heard from ${others.length}`;
    },
    Dice: async () => {
      const faces = await roll(2, 6, false);
      insist(faces.length === 2 && faces.every((face) => face >= 1 && face <= 6), `got ${faces}`);
      return "";
    },
    Chat: async () => {
      const bout = randomId();
      for (const isNew of [true, false]) {
        const content = `<details><summary>${isNew}</summary><button data-tussle-bout="">.</button></details>`;
        await chat.showCard(bout, "1.1", content, { isNew, isLatest: false });
      }
      const kept = chat.cardContent(bout, "1.1") ?? "";
      await chat.removeCard(bout, "1.1");
      insist(/<summary>false.*data-tussle-bout/.test(kept), `the card came back as ${kept}`);
      insist(!chat.cardContent(bout, "1.1"), "the card was not removed");
      return "";
    },
    Window: async () => {
      const window = createWindow("tussle-trial", "Tussle");
      await window.show();
      const isShown = window.table.isConnected;
      await window.close();
      insist(isShown, "the table was not put in the window");
      return "";
    },
    "Keys and scene controls": async () => probes.controls(),
    "Token HUD (needs one opened first)": async () => probes.tokenHud(),
    "Selection and targets": async () =>
      `${tokens.selected().length} selected, ${tokens.targeted().length} targeted`,
    "Combat tracker (needs a token selected in a combat)": async () => {
      const turn = combat.current(tokens.selected());
      return turn ? `round ${turn.round}` : null;
    },
  };
}
