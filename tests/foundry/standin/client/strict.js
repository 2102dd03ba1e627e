// Whatever is not modelled throws, and is noted as well, in case the module catches the error.
export const violations = [];

export function insist(holds, problem) {
  if (holds) return;
  violations.push(problem);
  throw new Error(`Stand-in: ${problem}`);
}

const PROBED_BY_THE_LANGUAGE = ["then", "toJSON"];

export function strict(name, model) {
  return new Proxy(model, {
    get(target, key) {
      const isKnown = key in target || typeof key === "symbol";
      insist(
        isKnown || PROBED_BY_THE_LANGUAGE.includes(key),
        `${name}.${String(key)} is not modelled`,
      );
      return target[key];
    },
    set(target, key, value) {
      insist(key in target, `${name}.${String(key)} cannot be set`);
      return Reflect.set(target, key, value);
    },
  });
}

export function only(name, given, ...known) {
  for (const key of Object.keys(given)) insist(known.includes(key), `${name} has no “${key}”`);
}

export function collection(name, list) {
  return strict(name, {
    get contents() {
      return list();
    },
    get: (id) => list().find((each) => each.id === id),
    filter: (test) => list().filter(test),
    map: (change) => list().map(change),
  });
}

export const getProperty = (object, path) => path.split(".").reduce((at, key) => at?.[key], object);

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  let at = object;
  for (const key of keys) {
    at[key] ??= {};
    at = at[key];
  }
  at[last] = value;
}

/** Hooks are given an update's changes nested, and not by path. */
export function expanded(changes) {
  const nested = {};
  for (const [path, value] of Object.entries(changes)) setProperty(nested, path, value);
  return nested;
}

export const randomId = () => Math.random().toString(36).slice(2).padEnd(16, "0");
