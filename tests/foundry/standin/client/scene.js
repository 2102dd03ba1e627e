// The scenes, their tokens and the combat.
import { actorById, syntheticActor } from "./actors.js";
import { change, world } from "./network.js";
import { collection, insist, only, randomId, strict } from "./strict.js";
import { system } from "./systems.js";

const all = (kind) => Object.keys(world.documents[kind]);

const sceneOf = (id) => world.documents.Token[id].scene ?? "scene";

function token(id) {
  const data = world.documents.Token[id];
  const uuid = `Scene.${sceneOf(id)}.Token.${id}`;
  return strict("TokenDocument", {
    id,
    uuid,
    name: data.name,
    parent: scene(sceneOf(id)),
    _source: { x: data.x, y: data.y, width: 1, height: 1 },
    get baseActor() {
      return actorById(data.actorId) ?? null;
    },
    get actor() {
      return data.actorLink ? this.baseActor : syntheticActor({ id, uuid }, data.actorId);
    },
    // An update of x and y would be ordinary movement, which a wall can stop.
    async move({ action, ...spot }) {
      only("a waypoint", spot, "x", "y");
      insist(action === "displace", "only forced movement is modelled");
      insist(Object.values(spot).every(Number.isInteger), "a token's x and y are whole numbers");
      await change("update", "Token", id, spot);
      return true;
    },
    delete: () => change("delete", "Token", id),
  });
}

const tokens = collection("tokens", () => all("Token").map(token));

function scene(sceneId) {
  const own = () => all("Token").filter((id) => sceneOf(id) === sceneId);
  return strict("Scene", {
    id: sceneId,
    uuid: `Scene.${sceneId}`,
    grid: strict("grid", { size: 100, distance: 5, units: "ft", isSquare: true }),
    tokens: collection("scene.tokens", () => own().map(token)),
    async createEmbeddedDocuments(name, [data]) {
      insist(name === "Token", `embedded ${name} is not modelled`);
      only("a new token", data, "name", "actorId", "actorLink", "hidden", "x", "y");
      const [id, delta] = [randomId(), world.documents.Actor[data.actorId]];
      await change("create", "Token", id, { ...data, scene: sceneId, delta });
      return [token(id)];
    },
  });
}

/** There is a first scene, and one more for each that a token names. */
export const scenes = collection("game.scenes", () =>
  [...new Set(["scene", ...all("Token").map(sceneOf)])].map(scene),
);

/** The scene that this tab shows. */
export const viewed = { id: "scene" };

/** Returns what a hook is given first, for a change to an actor or to something in one. */
export function changedDocument({ kind, id, hook }) {
  const actor = kind === "Actor" ? actorById(id) : kind === "Token" && tokens.get(id)?.actor;
  if (!actor || hook === "updateActor") return actor || undefined;
  return /Item|Effect/.test(hook) ? strict("embedded document", { parent: actor }) : undefined;
}

/** Rolls an item from a token's own sheet, at this user's targets. */
export function rollAttack(tokenId, itemName) {
  const { actor } = tokens.get(tokenId);
  const [item] = actor.items.filter(({ name }) => name === itemName);
  return system.attack(actor, item, [...game.user.targets]);
}

/** The token on the canvas, which is not its document. */
export const placeable = (id) => strict("Token", { document: token(id) });

/** A combat that has been deleted is made from the data that it last had. */
export function combat(id, data = world.documents.Combat[id]) {
  const { round, turn, order, defeated } = data;
  const turns = order.map((each) =>
    strict("Combatant", {
      token: tokens.get(each) ?? null,
      defeated: defeated[each] ?? false,
    }),
  );
  return strict("Combat", { id, round, started: round > 0, turns, combatant: turns[turn] });
}

export const combats = collection("game.combats", () => all("Combat").map((id) => combat(id)));
