// One scene, its tokens and its combat.
import { actorById, syntheticActor } from "./actors.js";
import { change, world } from "./network.js";
import { collection, insist, only, randomId, strict } from "./strict.js";
import { system } from "./systems.js";

const all = (kind) => Object.keys(world.documents[kind]);

function token(id) {
  const data = world.documents.Token[id];
  const uuid = `Scene.scene.Token.${id}`;
  return strict("TokenDocument", {
    id,
    uuid,
    name: data.name,
    parent: scene,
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

export const scene = strict("Scene", {
  id: "scene",
  uuid: "Scene.scene",
  grid: strict("grid", { size: 100, distance: 5, units: "ft", isSquare: true }),
  tokens: collection("scene.tokens", () => all("Token").map(token)),
  async createEmbeddedDocuments(name, [data]) {
    insist(name === "Token", `embedded ${name} is not modelled`);
    only("a new token", data, "name", "actorId", "actorLink", "hidden", "x", "y");
    const id = randomId();
    await change("create", "Token", id, { ...data, delta: world.documents.Actor[data.actorId] });
    return [token(id)];
  },
});

/** Returns what a hook is given first, for a change to an actor or to something in one. */
export function changedDocument({ kind, id, hook }) {
  const actor = kind === "Actor" ? actorById(id) : kind === "Token" && scene.tokens.get(id)?.actor;
  if (!actor || hook === "updateActor") return actor || undefined;
  return /Item|Effect/.test(hook) ? strict("embedded document", { parent: actor }) : undefined;
}

/** Rolls an item from a token's own sheet, at this user's targets. */
export function rollAttack(tokenId, itemName) {
  const { actor } = scene.tokens.get(tokenId);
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
      token: scene.tokens.get(each) ?? null,
      defeated: defeated[each] ?? false,
    }),
  );
  return strict("Combat", { id, round, started: round > 0, turns, combatant: turns[turn] });
}

export const combats = collection("game.combats", () => all("Combat").map((id) => combat(id)));
