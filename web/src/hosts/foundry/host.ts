// Foundry as the host of a shared table.
import type { Host, Rolled, Tabletop } from "../../room/host";
import { parsed } from "../../room/host";
import { worldShelf } from "../../room/ruleShelf";
import type { DueDice } from "../../runtime/protocol";
import { cardHtml } from "./card";
import * as actors from "./layer/actors";
import * as chat from "./layer/chat";
import * as combat from "./layer/combat";
import { roll } from "./layer/dice";
import { notifyError, text } from "./layer/notices";
import { nearest, usersOf } from "./layer/scene";
import * as settings from "./layer/settings";
import { callerFor } from "./layer/tokens";
import * as users from "./layer/users";
import { onGrappledIcon, onTokenChange, writeToToken } from "./layer/writes";
import { rollOnSheet } from "./systems";

const LIKELY_HOLDERS = 3;

async function rollDice({ sheet_roll, count, sides, is_public }: DueDice): Promise<Rolled> {
  const onSheet = sheet_roll ? await rollOnSheet(sheet_roll, is_public) : undefined;
  return onSheet ?? { faces: await roll(count, sides, is_public) };
}

/** Whoever's turn it is comes first, and then the nearest. */
function likelyHolders(token: string): string[] {
  const near = nearest(token);
  const acting = combat.acting().filter((each) => near.includes(each));
  return [...new Set([...acting, ...near])].slice(0, LIKELY_HOLDERS);
}

const tabletop: Tabletop = {
  systemId: settings.systemId,
  systemSettings: settings.ofTheSystem,
  preferences: () => ({
    rules: parsed(settings.store.read("rules")),
    showsNpcs: settings.isOn("showsNpcs"),
    rollsForNpcs: settings.isOn("rollsForNpcs"),
    movesTokens: settings.isOn("movesTokens"),
  }),
  caller: callerFor,
  acting: combat.acting,
  read: actors.entrant,
  snapshots: actors.snapshots,
  write: writeToToken,
  changeCard({ fight, key, card, is_new: isNew, is_latest: isLatest }) {
    if (!card) return chat.removeCard(fight, key);
    const { audience } = card;
    const whisper = audience === "everyone" ? [] : usersOf(audience);
    return chat.showCard(fight, key, cardHtml(card), { isNew, isLatest, whisper });
  },
  roll: rollDice,
  watch({ changed, turned, grappled }) {
    const stops = [
      onTokenChange(changed),
      settings.store.onChange("showsNpcs", () => changed()),
      combat.onTurn(turned),
      onGrappledIcon((token) => grappled(token, likelyHolders(token))),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  },
};

export const host: Host = {
  identity: users.identity,
  transport: users.transport,
  store: settings.store,
  tabletop,
  ruleShelf: worldShelf(settings.store, settings.agreement),
  text,
  warn: notifyError,
};
