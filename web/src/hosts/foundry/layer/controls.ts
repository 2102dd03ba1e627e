// The ways in: the token HUD, the scene controls, keys and the macro API.
import { text } from "./notices";
import { selected, uuidOf } from "./tokens";

interface Control {
  icon: string;
  key?: string;
  isOnHud?: boolean;
}

export const CONTROLS = {
  maneuvers: { icon: "fa-solid fa-list-ul", key: "KeyV", isOnHud: true },
  grapple: { icon: "fa-solid fa-people-pulling", key: "KeyG", isOnHud: true },
  disarm: { icon: "fa-solid fa-hand", key: "KeyX", isOnHud: true },
  "arm-wrestle": { icon: "fa-solid fa-hand-fist", key: "KeyM" },
  join: { icon: "fa-solid fa-people-group", key: "KeyJ" },
  holds: { icon: "fa-solid fa-link" },
} satisfies Record<string, Control>;

export type ControlName = keyof typeof CONTROLS;
type Press = (name: ControlName, sides?: { attackers: string[] }) => unknown;

const ALL = Object.entries(CONTROLS) as [ControlName, Control][];

/** For the self-check: whether our buttons found their place, the last time that each was drawn. */
export const drawn: { tools?: boolean; hud?: boolean } = {};

export const onInit = (listener: () => void): void => void Hooks.once("init", listener);
export const onReady = (listener: () => void): void => void Hooks.once("ready", listener);

export function publishApi(api: object): void {
  Object.assign(game.modules.get("tussle"), { api: Object.freeze(api) });
}

export const unboundKeys = (): string[] =>
  ALL.filter(([name, { key }]) => key && !game.keybindings.actions.has(`tussle.${name}`)).map(
    ([name]) => name,
  );

export function addKeys(press: Press): void {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  for (const [name, { key }] of ALL) {
    if (!key) continue;
    game.keybindings.register("tussle", name, {
      name: `TUSSLE.${name}`,
      editable: [{ key, modifiers: [SHIFT] }],
      onDown: () => {
        press(name);
        return true;
      },
    });
  }
}

export function addControls(press: Press): void {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    drawn.tools = Boolean(tools);
    if (!tools) return;
    for (const [key, { icon }] of ALL) {
      const [name, order] = [`tussle-${key}`, Object.keys(tools).length];
      const [title, onChange] = [`TUSSLE.${key}`, () => void press(key)];
      tools[name] = { name, title, icon, order, button: true, visible: true, onChange };
    }
  });
  Hooks.on("renderTokenHUD", (hud, element) => {
    const column = element.querySelector("div.col.left");
    drawn.hud = Boolean(column);
    for (const [name, { icon }] of ALL.filter(([, { isOnHud }]) => isOnHud)) {
      const button = element.ownerDocument.createElement("button");
      button.type = "button";
      button.className = "control-icon";
      button.ariaLabel = button.dataset.tooltip = text(name);
      button.innerHTML = `<i class="${icon}" inert></i>`;
      button.addEventListener("click", () => {
        const own = hud.object ? [uuidOf(hud.object)] : [];
        press(name, { attackers: [...new Set([...own, ...selected()])] });
      });
      column?.append(button);
    }
  });
}
