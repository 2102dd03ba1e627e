import { change, world } from "./network.js";
import { collection, getProperty, insist, only, randomId, strict } from "./strict.js";
import { system } from "./systems.js";

const OWNER = 3;
const CORE_STATUSES = ["dead", "prone", "stun", "unconscious"].map((id) => ({ id, name: id }));

export const CONFIG = strict("CONFIG", {
  statusEffects:
    world.generation >= 14
      ? Object.fromEntries(CORE_STATUSES.map((status) => [status.id, status]))
      : CORE_STATUSES,
  specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead" }),
});

export const actorById = (id) => world.documents.Actor[id] && actor(`Actor.${id}`, "Actor", id, "");

/** An unlinked token holds its own copy of the actor, which shares the original's id. */
export const syntheticActor = (token, actorId) =>
  actor(`${token.uuid}.Actor.${actorId}`, "Token", token.id, "delta.");

function actor(uuid, kind, id, prefix) {
  const stored = () => (prefix ? world.documents[kind][id].delta : world.documents[kind][id]);
  const save = (changes, hook) => {
    const entries = Object.entries(changes).map(([path, value]) => [prefix + path, value]);
    return change("update", kind, id, Object.fromEntries(entries), hook);
  };
  const update = (data, changes, within, hook) => {
    for (const path of Object.keys(changes))
      insist(getProperty(data, path) !== undefined, `${path} is not in the system's data`);
    const entries = Object.entries(changes).map(([path, value]) => [within + path, value]);
    return save(Object.fromEntries(entries), hook);
  };
  const item = (data, index) =>
    strict("Item", {
      id: data._id,
      system: data.system,
      update: (changes) => update(data, changes, `items.${index}.`, "updateItem"),
    });
  const conditions = () => (system.conditions ? getProperty(stored(), system.conditions) : {});
  const setStatus = (status, isOn) =>
    save({ [`statuses.${status}`]: isOn }, `${isOn ? "create" : "delete"}ActiveEffect`);

  const model = strict("Actor", {
    id: stored()._id,
    uuid,
    name: stored().name,
    items: collection("items", () => stored().items.map(item)),
    get system() {
      const derived = structuredClone(stored().system);
      system.derive?.(derived, stored());
      return derived;
    },
    get statuses() {
      const all = Object.entries({ ...stored().statuses, ...conditions() });
      return new Set(all.filter(([, isOn]) => isOn).map(([status]) => status));
    },
    get hasPlayerOwner() {
      return Object.entries(stored().ownership).some(
        ([user, n]) => n === OWNER && !world.users[user],
      );
    },
    testUserPermission(user, level) {
      insist(level === "OWNER", `the permission ${level} is not modelled`);
      return user.isGM || stored().ownership[user.id] === OWNER;
    },
    toObject: () => structuredClone(stored()),
    update: (changes) => update(stored(), changes, "", "updateActor"),
    applyDamage: system.applyDamage && ((...values) => system.applyDamage(model, ...values)),
    setCondition: system.hasSetCondition && ((status, isOn) => setStatus(status, isOn)),
    toggleStatusEffect(status, { active }) {
      insist(!system.hasSetCondition || status !== "grappled", "this system has setCondition");
      const known = Object.values(CONFIG.statusEffects).map((each) => each.id);
      insist(known.includes(status), `${status} is not in CONFIG.statusEffects`);
      insist(typeof active === "boolean", "toggleStatusEffect needs `active`");
      if (status in conditions())
        return model.update({ [`${system.conditions}.${status}`]: active });
      return setStatus(status, active);
    },
    getFlag: (scope, key) => stored().flags[scope]?.[key],
    setFlag: (scope, key, value) => save({ [`flags.${scope}.${key}`]: value }, "updateActor"),
    async createEmbeddedDocuments(name, [data]) {
      insist(name === "Item", `embedded ${name} is not modelled`);
      const made = { ...data, _id: randomId(), system: system.weapon ?? {} };
      await save({ items: [...stored().items, made] }, "createItem");
      return [model.items.get(made._id)];
    },
    delete: () => change("delete", kind, id),
  });
  return model;
}

export const Actor = strict("Actor class", {
  async create(data) {
    only("Actor.create", data, "name", "type");
    const _id = randomId();
    const blank = {
      _id,
      system: system.blank ?? {},
      items: [],
      statuses: {},
      ownership: {},
      flags: {},
    };
    await change("create", "Actor", _id, { ...blank, ...data });
    return actorById(_id);
  },
});
