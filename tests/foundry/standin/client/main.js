// Builds the globals, then loads the module as its manifest says.
import { Actor, actorById, CONFIG } from "./actors.js";
import { api, applications, notifications } from "./applications.js";
import {
  clientCoordinatesFromCanvas,
  drawControls,
  drawHud,
  drawTokens,
  target,
  viewScene,
} from "./board.js";
import { ChatMessage, drawChat, messages } from "./chat.js";
import { i18n, keybindings, menus, settings, stage, strings } from "./config.js";
import { dice, dice3d, Roll } from "./dice.js";
import { fire, Hooks } from "./hooks.js";
import { change, emit, listen, me, query, wire, world } from "./network.js";
import { combats, placeable, rollAttack, scenes, viewed } from "./scene.js";
import { collection, getProperty, insist, setProperty, strict, violations } from "./strict.js";
import { picked, users } from "./users.js";

const folder = `modules/${query.get("module")}/`;
const fetchJson = async (path) => (await fetch(folder + path)).json();
const manifest = await fetchJson("module.json");
insist(
  world.generation >= Number(manifest.compatibility.minimum),
  "the module needs a later version",
);
const module = strict("Module", {
  id: manifest.id,
  version: manifest.version,
  active: true,
  api: undefined,
});

const socket = strict("game.socket", {
  on: (name, listener) =>
    listen("socket", (e) => e.channel === name && listener(e.message, e.sender)),
  emit(name, message, options) {
    insist(manifest.socket && name === `module.${manifest.id}`, `nothing is relayed on ${name}`);
    emit(name, message, options?.recipients);
  },
});

const nested = (name, model, ...keys) =>
  keys.length
    ? strict(name, { [keys[0]]: nested(`${name}.${keys[0]}`, model, ...keys.slice(1)) })
    : model;

Object.assign(globalThis, {
  Actor,
  ChatMessage,
  CONFIG,
  Hooks,
  Roll,
  ui: strict("ui", { notifications }),
  canvas: strict("canvas", {
    get scene() {
      return scenes.get(viewed.id);
    },
    clientCoordinatesFromCanvas,
    tokens: strict("canvas.tokens", {
      get controlled() {
        return picked.selected.map(placeable);
      },
    }),
  }),
  foundry: strict("foundry", {
    applications: nested("foundry.applications", api, "api"),
    helpers: nested(
      "foundry.helpers",
      "Shift",
      "interaction",
      "KeyboardManager",
      "MODIFIER_KEYS",
      "SHIFT",
    ),
    utils: strict("foundry.utils", { getProperty, setProperty }),
  }),
  game: strict("game", {
    ...{ combats, dice3d, i18n, keybindings, messages, settings, socket, users },
    user: users.get(me),
    version: `${world.generation} (stand-in)`,
    release: strict("game.release", { generation: world.generation }),
    system: strict("game.system", { id: world.system, version: "stand-in" }),
    world: strict("game.world", { id: "world" }),
    documentTypes: strict("game.documentTypes", { Actor: ["base", "character", "npc"] }),
    modules: collection("game.modules", () => [module]),
    scenes,
    actors: collection("game.actors", () => Object.keys(world.documents.Actor).map(actorById)),
  }),
});

const RealWorker = Worker;
globalThis.Worker = class {
  constructor() {
    insist(false, "a worker was started before the world was ready");
  }
};
for (const { path } of manifest.languages) Object.assign(strings, await fetchJson(path));
for (const path of manifest.styles)
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href: folder + path }),
  );
for (const path of manifest.esmodules) await import(`./${folder}${path}`);

stage.isInit = true;
fire("init");
stage.isInit = false;
drawControls();
drawTokens();
drawChat();
globalThis.Worker = RealWorker;
fire("canvasReady");
fire("ready");

/** The tests' hands. The module never sees this. */
globalThis.standin = {
  target,
  applications,
  change,
  dice,
  drawHud,
  menus,
  picked,
  rollAttack,
  viewScene,
  violations,
  wire,
};
