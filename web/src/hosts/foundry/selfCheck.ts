// Tries each Foundry API that Tussle relies on, through the very functions that play uses.

import { type Channel, randomId } from "../../room/channel";
import { authorityOf } from "../../room/messages";
import type { WorkerClient } from "../../runtime/client";
import type { Paths } from "../../runtime/protocol";
import { host } from "./host";
import * as chat from "./layer/chat";
import * as combat from "./layer/combat";
import { roll } from "./layer/dice";
import { text } from "./layer/notices";
import * as probes from "./layer/probes";
import * as scene from "./layer/scene";
import * as settings from "./layer/settings";
import * as tokens from "./layer/tokens";
import * as users from "./layer/users";
import { panelWindow, tableWindow } from "./layer/windows";
import { type Check, insist, tokenChecks } from "./systems/checks";

const PATIENCE_MS = 120_000;

/** The report is for a bug tracker, so it is in English whatever the world's language. */
export async function selfCheck(channel: Channel, python: Promise<WorkerClient>): Promise<string> {
  const lines = probes.environment();
  const run = async (checks: Record<string, Check>) => {
    for (const [name, check] of Object.entries(checks)) lines.push(await attempt(name, check));
  };
  let paths: Paths | undefined;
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
  if (token) {
    const checks = { ...(paths && tokenChecks(token, paths)), ...placeChecks(token) };
    await run({ ...checks, "Clean up": probes.removeTrialToken });
  }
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
      // Like a fight's record, this one is registered only now, and is no JSON.
      const trial = `H{"id":"${randomId()}"}\n `;
      await settings.store.write("trial", trial);
      insist(settings.store.read("trial") === trial, "a text came back changed");
      await settings.store.writeSecrets(settings.store.readSecrets());
      insist(authorityOf(host), "no tab has become the authority");
      return "";
    },
    "Socket (needs a player online)": async () => {
      const others = users.othersOnline();
      const silent = others.filter((user) => !channel.heardFrom.has(user));
      const isAuthority = authorityOf(host)?.key === channel.self.key;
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
      const [fight, whisper] = [randomId(), scene.usersOf("referee")];
      for (const isNew of [true, false]) {
        const content = `<details><summary>${isNew}</summary><button data-tussle-order="">.</button></details>`;
        await chat.showCard(fight, "1.1", content, { isNew, isLatest: false, whisper });
      }
      const kept = chat.cardContent(fight, "1.1") ?? "";
      await chat.removeCard(fight, "1.1");
      insist(/<summary>false.*data-tussle-order/.test(kept), `the card came back as ${kept}`);
      insist(!chat.cardContent(fight, "1.1"), "the card was not removed");
      return "";
    },
    Windows: async () => {
      for (const make of [tableWindow, panelWindow]) {
        const window = make("tussle-trial", "Tussle");
        await window.show({ left: 100, top: 100 });
        const isShown = window.content.isConnected;
        await window.close();
        insist(isShown, "nothing was put in the window");
        insist(!window.content.isConnected, "the window did not close");
      }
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

function placeChecks(token: string): Record<string, Check> {
  return {
    "Places on the scene": async () => {
      const { left, top } = scene.besideOnScreen(token, null) ?? {};
      insist(Number.isFinite(left) && Number.isFinite(top), "the token has no place on the screen");
      insist(token.startsWith(`${scene.sceneInView()}.`), "its UUID does not name its scene");
      return `${scene.nearest(token).length} other tokens`;
    },
  };
}
