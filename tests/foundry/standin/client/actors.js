import { fire } from "./hooks.js";
import { change, world } from "./network.js";
import { collection, expanded, getProperty, insist, only, randomId, strict } from "./strict.js";
import { isImmune, system } from "./systems.js";

const OWNER = 3;
const CORE_STATUSES = ["dead", "prone", "blind", "paralysis", "stun", "unconscious"];
const STATUSES = [...CORE_STATUSES, ...(system.statuses ?? [])].map((id) => ({ id, name: id }));

export const CONFIG = strict("CONFIG", {
  // From version 14 it is an array that also answers to ids.
  statusEffects:
    world.generation >= 14
      ? new Proxy(STATUSES, { get: (all, key) => all[key] ?? all.find(({ id }) => id === key) })
      : STATUSES,
  specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead" }),
});

export const actorById = (id) => world.documents.Actor[id] && actor(`Actor.${id}`, "Actor", id, "");

/** An unlinked token holds its own copy of the actor, which shares the original's id. */
export const syntheticActor = (token, actorId) =>
  actor(`${token.uuid}.Actor.${actorId}`, "Token", token.id, "delta.", token);

function actor(uuid, kind, id, prefix, token = null) {
  const stored = () => (prefix ? world.documents[kind][id].delta : world.documents[kind][id]);
  const save = (changes, hook) => {
    const entries = Object.entries(changes).map(([path, value]) => [prefix + path, value]);
    const options = {};
    if (hook === "updateActor") fire("preUpdateActor", model, expanded(changes), options);
    return change("update", kind, id, Object.fromEntries(entries), hook, options);
  };
  const update = (data, changes, within, hook) => {
    for (const path of Object.keys(changes)) {
      const isKnown = getProperty(data, path) !== undefined;
      insist(isKnown || path.startsWith("flags."), `${path} is not in the system's data`);
    }
    const entries = Object.entries(changes).map(([path, value]) => [within + path, value]);
    return save(Object.fromEntries(entries), hook);
  };
  const item = (data, index) =>
    strict("Item", {
      id: data._id,
      name: data.name,
      actor: model,
      system: data.system,
      update: (changes) => update(data, changes, `items.${index}.`, "updateItem"),
    });
  const switches = () => (system.switches ? getProperty(stored(), system.switches) : {});
  // `statuses` has the stock conditions, and `effects` those that came from a card or a spell.
  const effects = () => stored().effects ?? [];
  const effect = ({ _id, statuses, origin }) =>
    strict("ActiveEffect", { id: _id, statuses: new Set(statuses), origin });
  function setStatus(status, isOn, documentName = "ActiveEffect") {
    const statuses = [status, ...(isOn && system.brings?.[status] ? [system.brings[status]] : [])];
    const changes = Object.fromEntries(statuses.map((each) => [`statuses.${each}`, isOn]));
    return save(changes, `${isOn ? "create" : "delete"}${documentName}`);
  }

  const members = {
    id: stored()._id,
    uuid,
    documentName: "Actor",
    token,
    name: stored().name,
    type: stored().type,
    items: collection("items", () => stored().items.map(item)),
    effects: collection("effects", () => effects().map(effect)),
    get _source() {
      return stored();
    },
    get flags() {
      return stored().flags;
    },
    get system() {
      const derived = structuredClone(stored().system);
      system.derive?.(derived, stored(), model.statuses);
      return derived;
    },
    get statuses() {
      const stock = Object.entries({ ...stored().statuses, ...switches() });
      const on = stock.filter(([, isOn]) => isOn).map(([status]) => status);
      const all = [...on, ...effects().flatMap((each) => each.statuses)];
      return new Set(all.filter((e) => !(system.hidesImmunities && isImmune(stored().system, e))));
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
    update(changes) {
      system.sideEffects?.(changes, stored());
      return update(stored(), changes, "", "updateActor");
    },
    toggleStatusEffect(status, { active }) {
      insist(!system.ownConditions?.includes(status), "this system has setCondition");
      insist(!system.refusesEffects, "this system refuses to create an effect");
      const known = Object.values(CONFIG.statusEffects).map((each) => each.id);
      insist(known.includes(status), `${status} is not in CONFIG.statusEffects`);
      insist(typeof active === "boolean", "toggleStatusEffect needs `active`");
      if (status in switches()) return model.update({ [`${system.switches}.${status}`]: active });
      return setStatus(status, active);
    },
    deleteEmbeddedDocuments(name, ids) {
      insist(name === "ActiveEffect", `deleting an embedded ${name} is not modelled`);
      return save(
        { effects: effects().filter(({ _id }) => !ids.includes(_id)) },
        "deleteActiveEffect",
      );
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
  };
  const model = strict("Actor", members);
  const own = system.methods?.(model, { setStatus, stored }) ?? {};
  Object.defineProperties(members, Object.getOwnPropertyDescriptors(own));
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
