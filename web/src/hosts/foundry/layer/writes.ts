// Making the changes that Python plans, and hearing of everyone else's.
import type { Paths } from "../../../runtime/protocol";
import type { TokenWrite } from "../messages";
import { statusId } from "./statuses";
import { findActor, findToken, rememberedEdits } from "./tokens";

const HOOKS = [
  "updateActor",
  "deleteActor",
  "updateToken",
  "deleteToken",
  "deleteScene",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "updateCombatant",
  "deleteCombatant",
] as const;

/** What some systems add to an actor. */
interface SystemActor {
  applyDamage?(...values: number[]): Promise<unknown>;
  setCondition?(status: string, isOn: boolean): Promise<unknown>;
}

export function onTokenChange(listener: () => void): () => void {
  const ids = HOOKS.map((hook) => [hook, Hooks.on(hook, () => void listener())] as const);
  return () => {
    for (const [hook, id] of ids) Hooks.off(hook, id);
  };
}

export async function writeToToken(
  write: TokenWrite,
  paths: Paths,
  actorUuid?: string,
): Promise<void> {
  const token = findToken(write.token);
  const actor = findActor(write.token, actorUuid);
  const system = actor as SystemActor | undefined;
  switch (write.kind) {
    case "values":
      if (write.damage && system?.applyDamage) await system.applyDamage(...write.damage);
      else await actor?.update(write.values);
      break;
    case "mark": {
      const status = statusId(write.mark);
      const isCondition = paths.set_conditions.includes(write.mark);
      if (isCondition && system?.setCondition) await system.setCondition(status, write.on);
      else await actor?.toggleStatusEffect(status, { active: write.on });
      break;
    }
    case "item":
      await actor?.items.get(write.item)?.update(write.values);
      break;
    case "move":
      await token?.update({ x: write.x, y: write.y });
      break;
    case "edits": {
      const edits = Object.entries({ ...(token && rememberedEdits(token)), ...write.changes });
      const kept = Object.fromEntries(edits.filter(([, edit]) => edit));
      await token?.baseActor?.setFlag("tussle", "edits", JSON.stringify(kept));
    }
  }
}
