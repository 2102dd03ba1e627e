// Draws the scene, its controls and the token HUD, and fires the hooks for changed documents.
import { button } from "./applications.js";
import { localize } from "./config.js";
import { fire } from "./hooks.js";
import { listen } from "./network.js";
import { changedDocument, combat, combats, placeable, scenes, viewed } from "./scene.js";
import { expanded, only, strict } from "./strict.js";
import { picked } from "./users.js";

const board = document.querySelector("main");

export function drawTokens() {
  for (const old of board.querySelectorAll(".token")) old.remove();
  for (const { name, actor, _source } of scenes.get(viewed.id).tokens.contents) {
    const element = Object.assign(document.createElement("div"), { className: "token" });
    element.append(
      name,
      Object.assign(document.createElement("small"), {
        textContent: [...actor.statuses].join(", "),
      }),
    );
    Object.assign(element.style, { left: `${_source.x}px`, top: `${_source.y}px` });
    board.append(element);
  }
}

/** The board is drawn unzoomed, so a point on it is only offset on the screen. */
export function clientCoordinatesFromCanvas({ x, y }) {
  const { left, top } = board.getBoundingClientRect();
  return { x: x + left, y: y + top };
}

export function viewScene(id) {
  viewed.id = id;
  Object.assign(picked, { selected: [], targeted: [] });
  drawTokens();
  fire("canvasReady");
}

/** Targets one token, as this user. */
export function target(id) {
  picked.targeted = [id];
  fire("targetToken", game.user, placeable(id), true);
}

export function drawControls() {
  const tools = { select: { name: "select" } };
  fire("getSceneControlButtons", { tokens: { tools } });
  for (const tool of Object.values(tools).slice(1)) {
    only("a tool", tool, "name", "title", "icon", "order", "button", "visible", "onChange");
    document
      .querySelector("nav")
      .append(button(localize(tool.title), (e) => tool.onChange(e, true)));
  }
}

export function drawHud(id) {
  board.querySelector(".hud")?.remove();
  const hud = Object.assign(document.createElement("form"), { className: "hud" });
  hud.ariaLabel = "Token HUD";
  hud.innerHTML = `<div class="col left"></div><div class="col right"></div>`;
  board.append(hud);
  fire("renderTokenHUD", strict("TokenHUD", { object: placeable(id) }), hud, {});
}

listen("change", ({ kind, id, hook, data, options, before, document }) => {
  drawTokens();
  const subject =
    hook === "deleteCombat" ? combat(id, before) : changedDocument({ kind, id, hook });
  const changes = expanded(data ?? {});
  fire(hook, subject, changes.delta ?? changes, options);
  const hasTurned = before?.round !== document?.round || before?.turn !== document?.turn;
  if (kind === "Combat" && before && document && hasTurned)
    fire("combatTurnChange", combats.get(id), before, document);
});
