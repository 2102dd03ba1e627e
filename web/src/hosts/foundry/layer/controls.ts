// The ways in: the token HUD, the scene controls, keys and the macro API.
import { ACTIVITIES, type Activity } from "../messages";
import { text } from "./notices";
import { selected, uuidOf } from "./tokens";

type Start = (activity: Activity, sides?: { attackers: string[] }) => unknown;

const ICONS: Record<Activity, string> = {
  grapple: "fa-solid fa-people-pulling",
  disarm: "fa-solid fa-hand",
  "arm-wrestle": "fa-solid fa-hand-fist",
  join: "fa-solid fa-people-group",
};
const KEYS: Record<Activity, string> = {
  grapple: "KeyG",
  disarm: "KeyX",
  "arm-wrestle": "KeyM",
  join: "KeyJ",
};

/** For the self-check: whether our buttons found their place, the last time that each was drawn. */
export const drawn: { tools?: boolean; hud?: boolean } = {};

export const onInit = (listener: () => void): void => void Hooks.once("init", listener);
export const onReady = (listener: () => void): void => void Hooks.once("ready", listener);

export function publishApi(api: object): void {
  Object.assign(game.modules.get("tussle"), { api: Object.freeze(api) });
}

export function addKeys(start: Start): void {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  for (const activity of ACTIVITIES) {
    game.keybindings.register("tussle", activity, {
      name: `TUSSLE.${activity}`,
      editable: [{ key: KEYS[activity], modifiers: [SHIFT] }],
      onDown: () => {
        start(activity);
        return true;
      },
    });
  }
}

export function addControls(start: Start, show: () => unknown): void {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    drawn.tools = Boolean(tools);
    const add = (key: string, icon: string, press: () => unknown) => {
      if (!tools) return;
      const [name, order] = [`tussle-${key}`, Object.keys(tools).length];
      const onChange = () => void press();
      tools[name] = {
        name,
        title: `TUSSLE.${key}`,
        icon,
        order,
        button: true,
        visible: true,
        onChange,
      };
    };
    for (const activity of ACTIVITIES) add(activity, ICONS[activity], () => start(activity));
    add("show", "fa-solid fa-window-restore", show);
  });
  Hooks.on("renderTokenHUD", (hud, element) => {
    const column = element.querySelector("div.col.left");
    drawn.hud = Boolean(column);
    for (const activity of ACTIVITIES) {
      const button = element.ownerDocument.createElement("button");
      button.type = "button";
      button.className = "control-icon";
      button.ariaLabel = button.dataset.tooltip = text(activity);
      button.innerHTML = `<i class="${ICONS[activity]}" inert></i>`;
      button.addEventListener("click", () => {
        const own = hud.object ? [uuidOf(hud.object)] : [];
        start(activity, { attackers: [...new Set([...own, ...selected()])] });
      });
      column?.append(button);
    }
  });
}
