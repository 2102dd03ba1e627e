// One scene, its tokens and its combat.
import { actorById, syntheticActor } from "./actors.js";
import { change, world } from "./network.js";
import { collection, insist, only, randomId, strict } from "./strict.js";

const all = (kind) => Object.keys(world.documents[kind]);

function token(id) {
  const data = world.documents.Token[id];
  const uuid = `Scene.scene.Token.${id}`;
  return strict("TokenDocument", {
    id,
    uuid,
    name: data.name,
    parent: scene,
    _source: { x: data.x, y: data.y },
    get baseActor() {
      return actorById(data.actorId) ?? null;
    },
    get actor() {
      return data.actorLink ? this.baseActor : syntheticActor({ id, uuid }, data.actorId);
    },
    update(changes) {
      only("TokenDocument.update", changes, "x", "y");
      insist(Object.values(changes).every(Number.isInteger), "a token's x and y are whole numbers");
      return change("update", "Token", id, changes);
    },
    delete: () => change("delete", "Token", id),
  });
}

export const scene = strict("Scene", {
  id: "scene",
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

/** The token on the canvas, which is not its document. */
export const placeable = (id) => strict("Token", { document: token(id) });

function combat(id) {
  const { round, turn, order, defeated } = world.documents.Combat[id];
  const turns = order.map((each) =>
    strict("Combatant", {
      token: scene.tokens.get(each) ?? null,
      defeated: defeated[each] ?? false,
    }),
  );
  return strict("Combat", { id, round, started: round > 0, turns, combatant: turns[turn] });
}

export const combats = collection("game.combats", () => all("Combat").map(combat));
