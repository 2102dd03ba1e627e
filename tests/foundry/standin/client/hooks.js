import { insist, strict } from "./strict.js";

const MODELLED = `init ready userConnected getSceneControlButtons renderTokenHUD renderChatMessageHTML
  preUpdateActor updateActor deleteActor updateToken deleteToken deleteScene createActiveEffect updateActiveEffect
  deleteActiveEffect updateCombat deleteCombat combatTurnChange updateCombatant deleteCombatant
  canvasReady targetToken createItem updateItem deleteItem dnd5e.postRollAttack dnd5e.postUseActivity pf1PostActionUse
  pf1AttackRoll D35E.ItemUse.preRollAllAttacks`;

const listeners = new Map(MODELLED.split(/\s+/).map((hook) => [hook, new Map()]));
let lastId = 0;

function on(hook, listener) {
  insist(listeners.has(hook), `the hook ${hook} is not modelled`);
  listeners.get(hook).set(++lastId, listener);
  return lastId;
}

export function fire(hook, ...values) {
  for (const listener of [...(listeners.get(hook)?.values() ?? [])]) listener(...values);
}

// Only init and ready are listened to once, and each fires only once.
export const Hooks = strict("Hooks", {
  on,
  once: on,
  off: (hook, id) => listeners.get(hook).delete(id),
});
