// Settings, keybindings and languages: what a module registers while it starts.

import { change, listen, world } from "./network.js";
import { getProperty, insist, only, strict } from "./strict.js";
import { system } from "./systems.js";

export const stage = { isInit: false };
export const strings = {};
export const menus = new Map();

export function localize(key) {
  const text = getProperty(strings, key);
  insist(typeof text === "string", `${key} is not in the language file`);
  return text;
}

export const i18n = strict("game.i18n", {
  format: (key, data) =>
    localize(key).replace(/{(\w+)}/g, (_, name) => {
      insist(name in data, `${key} needs {${name}}`);
      return data[name];
    }),
});

const registered = new Map();

function setting(scope, key) {
  insist(registered.has(`${scope}.${key}`), `${scope}.${key} is not a registered setting`);
  return [`${scope}.${key}`, registered.get(`${scope}.${key}`)];
}

for (const [key, value] of Object.entries(system.settings ?? {}))
  registered.set(`${world.system}.${key}`, { scope: "world", type: String, default: value });

export const settings = strict("game.settings", {
  register(scope, key, config) {
    only("a setting", config, "name", "hint", "scope", "config", "type", "default", "onChange");
    if (config.config) [config.name, config.hint].forEach(localize);
    registered.set(`${scope}.${key}`, config);
  },
  registerMenu(_scope, _key, config) {
    only("a menu", config, "name", "label", "hint", "icon", "type", "restricted");
    [config.name, config.hint].forEach(localize);
    menus.set(localize(config.label), config.type);
  },
  get(scope, key) {
    const [name, config] = setting(scope, key);
    if (config.scope === "client") return localStorage.getItem(name) ?? config.default;
    return world.documents.Setting[name]?.value ?? config.default;
  },
  async set(scope, key, value) {
    const [name, config] = setting(scope, key);
    insist(value.constructor === config.type, `${name} is of another type`);
    if (config.scope === "world") return change("create", "Setting", name, { value });
    localStorage.setItem(name, value);
    return config.onChange?.(value);
  },
});

listen("change", ({ kind, id, document }) => {
  if (kind === "Setting") registered.get(id)?.onChange?.(document.value);
});

export const keybindings = strict("game.keybindings", {
  actions: new Map(),
  register(scope, action, config) {
    insist(stage.isInit, "keys must be registered during init");
    only("a keybinding", config, "name", "editable", "onDown");
    localize(config.name);
    this.actions.set(`${scope}.${action}`, config);
  },
});

addEventListener("keydown", (event) => {
  if (document.activeElement.matches("input, textarea, select, [data-keyboard-focus=true]")) return;
  for (const { editable, onDown } of keybindings.actions.values()) {
    const isPressed = ({ key, modifiers }) =>
      key === event.code && modifiers.includes("Shift") === event.shiftKey;
    if (editable.some(isPressed)) onDown();
  }
});
