// One tab in the stand-in's room. It loads an extension by its manifest, and speaks to the real SDK
// in the extension's frames. Whatever it does not model throws, which fails the test.
import { draw, iconFor } from "./map.js";
import { connect } from "./network.js";

const query = new URLSearchParams(location.search);
const byId = (id) => document.getElementById(id);
const frames = new Set();
const menus = new Map();
const state = { items: [], local: new Map(), hasScene: false, selection: [], player: undefined };
let [popover, theme] = [undefined, { mode: query.get("theme") }];

const SUBSCRIPTIONS = {
  OBR_PLAYER_SUBSCRIBE: "OBR_PLAYER_EVENT_CHANGE",
  OBR_PARTY_SUBSCRIBE: "OBR_PARTY_EVENT_CHANGE",
  OBR_THEME_SUBSCRIBE: "OBR_THEME_EVENT_CHANGE",
  OBR_ROOM_METADATA_SUBSCRIBE: "OBR_ROOM_METADATA_EVENT_CHANGE",
  OBR_SCENE_READY_SUBSCRIBE: "OBR_SCENE_EVENT_READY_CHANGE",
  OBR_SCENE_METADATA_SUBSCRIBE: "OBR_SCENE_METADATA_EVENT_CHANGE",
  OBR_SCENE_ITEMS_SUBSCRIBE: "OBR_SCENE_ITEMS_EVENT_CHANGE",
};
const NO_SCENE = { error: { name: "MissingDataError", message: "No scene found" } };

function emit(id, data) {
  for (const frame of frames) if (frame.events.has(id)) frame.post(id, data);
}

function hear(id, data) {
  if (id === "OBR_PLAYER_EVENT_CHANGE") state.player = data.player;
  if (id === "OBR_SCENE_ITEMS_EVENT_CHANGE") state.items = data.items;
  if (id === "OBR_SCENE_EVENT_READY_CHANGE") enterScene(data.ready);
  emit(id, data);
  if (/^OBR_(PLAYER|SCENE_ITEMS)_/.test(id)) redraw();
}

function enterScene(isReady) {
  Object.assign(state, { hasScene: isReady, local: new Map(), selection: [], items: [] });
  if (!isReady) return;
  ask("OBR_SCENE_ITEMS_GET_ALL_ITEMS", {}, ({ result }) => {
    state.items = result?.items ?? [];
    redraw();
  });
}

const { player, ask } = await connect(query.get("user"), hear);
state.player = player;
ask("OBR_SCENE_IS_READY", {}, ({ result }) => enterScene(result.ready));

const manifestUrl = new URL(query.get("manifest"));
const manifest = await (await fetch(manifestUrl)).json();
if (manifest.manifest_version !== 1 || !manifest.name || !/^\d+\.\d+/.test(manifest.version))
  throw new Error("The manifest is not valid");
if (manifest.name.length > 45 || manifest.description.length > 128)
  throw new Error("The manifest's name or description is too long");

/** As in the SDK, only the origin is put before a path, whatever folder the manifest is in. */
const addressOf = (url) => (url.startsWith("http") ? url : manifestUrl.origin + url);

function picture(url) {
  const image = Object.assign(new Image(), { src: url, alt: "" });
  image.onerror = () => reportError(new Error(`${url} is missing`));
  return image;
}

function addFrame(name, url, parent) {
  const address = new URL(addressOf(url));
  address.searchParams.set("obrref", btoa(`${location.origin} room1`));
  const element = Object.assign(document.createElement("iframe"), { name, src: address.href });
  // Some extensions report that downloads are blocked. Dialogs and new windows are denied too.
  element.sandbox = "allow-scripts allow-same-origin allow-forms";
  const post = (id, data) => element.contentWindow?.postMessage({ id, data }, address.origin);
  const frame = { element, post, origin: address.origin, ref: `${name}${Math.random()}` };
  frames.add(Object.assign(frame, { events: new Set() }));
  element.onload = () => post("OBR_READY", { ref: frame.ref, userId: player.id });
  parent.append(element);
  return frame;
}

const isOpen = () => Boolean(popover && !popover.element.hidden);

/** Nothing says whether a closed popover stays loaded, so a test can have it either way. */
function setOpen(opens) {
  if (opens) popover ??= addFrame("popover", manifest.action.popover, byId("popover"));
  if (!popover) return;
  const { width, height } = manifest.action;
  Object.assign(popover.element, { width, height, hidden: !opens });
  if (opens || query.has("keeps")) return;
  frames.delete(popover);
  popover.element.remove();
  popover = undefined;
}

function changeLocal(change) {
  if (!state.hasScene) return NO_SCENE;
  const result = change();
  if (!result) redraw();
  return { result };
}

/** The requests that concern this tab alone. */
const LOCAL = {
  OBR_THEME_GET_THEME: () => ({ result: { theme } }),
  OBR_ACTION_GET_IS_OPEN: () => ({ result: { isOpen: isOpen() } }),
  OBR_ACTION_OPEN: () => setOpen(true),
  OBR_ACTION_SET_BADGE_TEXT({ badgeText = "" }) {
    byId("action").textContent = `${manifest.action.title} ${badgeText}`.trim();
  },
  OBR_NOTIFICATION_SHOW({ message }) {
    byId("notifications").appendChild(document.createElement("li")).textContent = message;
  },
  OBR_CONTEXT_MENU_CREATE(menu, frame) {
    menus.set(menu.id, { ...menu, frame });
    redraw();
  },
  OBR_SCENE_LOCAL_GET_ALL_ITEMS: () => changeLocal(() => ({ items: [...state.local.values()] })),
  OBR_SCENE_LOCAL_ADD_ITEMS: ({ items }) =>
    changeLocal(() => {
      for (const item of items) state.local.set(item.id, item);
    }),
  OBR_SCENE_LOCAL_DELETE_ITEMS: ({ ids }) =>
    changeLocal(() => {
      for (const id of ids) state.local.delete(id);
    }),
};

addEventListener("message", ({ source, origin, data: { id, data, ref, nonce } }) => {
  const frame = [...frames].find(({ element }) => element.contentWindow === source);
  if (!frame) return;
  if (origin !== frame.origin || ref !== frame.ref) throw new Error(`${id} is from a stranger`);
  const answer = ({ result = {}, error } = {}) =>
    frame.post(`${id}_${error ? "ERROR" : "RESPONSE"}${nonce}`, error ? { error } : result);
  if (id === "OBR_BROADCAST_SUBSCRIBE") frame.events.add(`OBR_BROADCAST_MESSAGE_${data.channel}`);
  else if (id in SUBSCRIPTIONS) frame.events.add(SUBSCRIPTIONS[id]);
  else if (!nonce) throw new Error(`${id} is not modelled`);
  else if (id in LOCAL) answer(LOCAL[id](data, frame));
  else ask(id, data, answer);
});

function redraw() {
  const { role } = state.player;
  const seen = state.items.filter(({ visible }) => visible || role === "GM");
  draw([...seen, ...state.local.values()], state.selection);
  const items = state.selection.flatMap((id) => seen.filter((each) => each.id === id));
  const buttons = [...menus.values()].flatMap((menu) => {
    const icon = iconFor(menu, items, role);
    if (!icon) return [];
    const button = Object.assign(document.createElement("button"), { role: "menuitem" });
    button.append(picture(icon.icon), icon.label);
    const click = { id: menu.id, context: { items }, elementId: menu.id };
    button.onclick = () => menu.frame.post("OBR_CONTEXT_MENU_EVENT_CLICK", click);
    return [button];
  });
  byId("menu").replaceChildren(...buttons);
}

function select(ids) {
  state.selection = ids;
  ask("OBR_PLAYER_SELECT", { items: ids });
  redraw();
}

byId("map").onclick = ({ target }) => select([target.closest("g")?.dataset.id].filter(Boolean));
byId("action").textContent = manifest.action.title;
byId("action").onclick = () => setOpen(!isOpen());
for (const url of [manifest.icon, manifest.action.icon]) picture(addressOf(url));
addFrame("background", manifest.background_url, document.body).element.hidden = true;

globalThis.standin = {
  state,
  menus,
  select,
  setTheme(mode) {
    theme = { mode };
    emit("OBR_THEME_EVENT_CHANGE", { theme });
  },
};
