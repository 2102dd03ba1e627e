// What the self-check needs beyond the calls of ordinary play.
import { drawn, unboundKeys } from "./controls";

let trial: { actor?: Actor.Implementation; token?: TokenDocument.Implementation } = {};

export function environment(): string[] {
  const modules = game.modules.filter((each) => each.active).map((each) => each.id);
  return [
    `Tussle ${game.modules.get("tussle").version}, Foundry ${game.version}, ${game.system.id} ${game.system.version}`,
    `Modules: ${modules.join(", ")}`,
    `Browser: ${navigator.userAgent}`,
    `Secure context: ${isSecureContext}; files from this origin: ${import.meta.url.startsWith(location.origin)}`,
    "",
  ];
}

export function controls(): string {
  const unbound = unboundKeys();
  if (unbound.length > 0) throw new Error(`no key for ${unbound.join(", ")}`);
  if (!drawn.tools) throw new Error("the token controls were not found");
  return "";
}

export function tokenHud(): string | null {
  if (drawn.hud === false) throw new Error("the HUD has no left column");
  return drawn.hud ? "" : null;
}

/** Creates a hidden, unlinked token in a corner of the scene in view, if there is one. */
export async function createTrialToken(): Promise<string | undefined> {
  const scene = canvas.scene;
  if (!scene) return undefined;
  const types = game.documentTypes.Actor.filter((type) => type !== "base");
  const type = types.find((each) => /npc|monster/.test(each)) ?? types[0] ?? "base";
  const actor = await Actor.create({ name: "Tussle self-check", type });
  if (!actor) throw new Error("the actor was not made");
  trial = { actor };
  const data = { name: actor.name, actorId: actor.id, actorLink: false, hidden: true, x: 0, y: 0 };
  try {
    const [token] = (await scene.createEmbeddedDocuments("Token", [data])) ?? [];
    if (!token) throw new Error("the token was not made");
    trial = { actor, token };
    return token.uuid;
  } catch (error) {
    await removeTrialToken();
    throw error;
  }
}

export async function giveTrialWeapon(): Promise<string> {
  const data = { name: "Club", type: "weapon" as Item.SubType };
  const [item] = (await trial.token?.actor?.createEmbeddedDocuments("Item", [data])) ?? [];
  if (!item?.id) throw new Error("the weapon was not made");
  return item.id;
}

export async function removeTrialToken(): Promise<string> {
  await trial.token?.delete();
  await trial.actor?.delete();
  trial = {};
  return "";
}
