import { world } from "./network.js";
import { insist, only, strict } from "./strict.js";

export const applications = new Map();

let topmost = 100;

export function button(label, onClick) {
  const element = Object.assign(document.createElement("button"), { textContent: label });
  element.addEventListener("click", onClick);
  return element;
}

class ApplicationV2 {
  #options;
  #frame;

  constructor(options) {
    only("ApplicationV2", options, "id", "classes", "window", "position");
    only("its window", options.window, "title", "resizable");
    this.#options = options;
  }

  get rendered() {
    return Boolean(this.#frame);
  }

  async render({ force }) {
    insist(force, "a closed application is drawn only by force");
    const result = await this._renderHTML({}, {});
    if (!this.#frame) {
      this.#frame = this.#draw();
      this.setPosition({ left: 200, top: 20, ...this.#options.position });
    }
    this._replaceHTML(result, this.#frame.querySelector(".window-content"), {});
    return this;
  }

  get minimized() {
    return this.#frame.querySelector(".window-content").inert;
  }

  async minimize() {
    this.#frame.querySelector(".window-content").inert = true;
  }

  async maximize() {
    this.#frame.querySelector(".window-content").inert = false;
  }

  bringToFront() {
    insist(this.#frame, "only a drawn application can be brought to the front");
    this.#frame.style.zIndex = ++topmost;
  }

  setPosition(position) {
    insist(this.#frame, "only a drawn application can be placed");
    only("a position", position, "left", "top", "width", "height");
    const { width } = this.#options.position;
    const onScreen = { left: innerWidth - width, top: innerHeight - this.#frame.offsetHeight };
    for (const [key, value] of Object.entries(position)) {
      const kept = Math.max(0, Math.min(value, onScreen[key] ?? value));
      this.#frame.style[key] = value === "auto" ? value : `${kept}px`;
    }
  }

  async close(options = {}) {
    only("close", options, "animate");
    if (!this.#frame) return this;
    this.#frame.remove();
    this.#frame = undefined;
    this._onClose({});
    return this;
  }

  _onClose() {}

  detachWindow() {
    insist(world.generation >= 14, "windows pop out from version 14");
    const popup = open("", "", "width=600,height=860");
    for (const sheet of document.querySelectorAll("link[rel=stylesheet]"))
      popup.document.head.append(Object.assign(sheet.cloneNode(), { href: sheet.href }));
    this.#frame.style.inset = "0";
    popup.document.body.append(this.#frame);
  }

  #draw() {
    const { id, classes, window } = this.#options;
    const frame = document.createElement("section");
    frame.innerHTML = `<header><b></b></header><div class="window-content"></div>`;
    frame.className = ["application", ...classes].join(" ");
    frame.ariaLabel = frame.querySelector("b").textContent = window.title;
    frame.firstChild.append(button("Close window", () => this.close()));
    frame.style.zIndex = ++topmost;
    applications.set(id, this);
    document.body.append(frame);
    return frame;
  }
}

function dialog({ window, content = "", rejectClose }, answers) {
  insist(rejectClose !== undefined, "rejectClose must be given, since its default has changed");
  const element = document.createElement("dialog");
  element.innerHTML = content;
  element.ariaLabel = window.title;
  document.body.append(element);
  return new Promise((resolve) => {
    element.append(...answers.map(([label, value]) => button(label, () => resolve(value))));
    element.addEventListener("close", () => resolve(null));
    element.showModal();
  }).finally(() => element.remove());
}

const DialogV2 = strict("DialogV2", {
  confirm: (config) => dialog(config, Object.entries({ Yes: true, No: false })),
  wait: (config) =>
    dialog(
      config,
      config.buttons.map(({ label, action }) => [label, action]),
    ),
});

export const api = strict("foundry.applications.api", { ApplicationV2, DialogV2 });

function notify(html) {
  const item = Object.assign(document.createElement("li"), { innerHTML: html });
  document.querySelector("body > ul").append(item);
}

export const notifications = strict("ui.notifications", {
  info: notify,
  warn: notify,
  error: notify,
});
