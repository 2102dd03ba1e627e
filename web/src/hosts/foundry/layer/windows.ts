import { defineTable, TussleTable } from "../../../element";
import { dropSecondTaps } from "../../../ui/doubleTaps";
import type { Hosted } from "../../../ui/Hosted";
import { text } from "./notices";

const { ApplicationV2 } = foundry.applications.api;

const WIDTH = 520;
export const PANEL_WIDTH = 290;
const SIDEBAR = 370;
const TALLEST = 820;
const MARGIN = 60;
const CASCADE = 28;

export interface Place {
  left?: number;
  top?: number;
}

/** A window around one element, which lives on while the window is redrawn or popped out. */
class Frame extends ApplicationV2 {
  onClosed: () => void = () => {};

  constructor(
    id: string,
    title: string,
    private readonly content: HTMLElement,
    { isPanel = false, ...place }: Place & { isPanel?: boolean } = {},
  ) {
    const size = isPanel
      ? { width: Math.min(PANEL_WIDTH, innerWidth), height: "auto" as const }
      : { width: Math.min(WIDTH, innerWidth), height: Math.min(TALLEST, innerHeight - MARGIN) };
    super({
      id,
      classes: [isPanel ? "tussle-panel" : "tussle"],
      window: { title, resizable: !isPanel },
      position: { ...size, ...place },
    });
  }

  /** Foundry places a window only when asked, so one that has grown may hang off the screen. */
  keepOnScreen(): void {
    const box = this.content.closest(".application")?.getBoundingClientRect();
    const screen = this.content.ownerDocument.defaultView?.innerHeight ?? 0;
    if (this.rendered && box && box.bottom > screen)
      this.setPosition({ top: Math.max(0, screen - box.height) });
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    return this.content;
  }

  protected override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    if (result.parentNode !== content) content.replaceChildren(result);
  }

  protected override _onClose(): void {
    this.onClosed();
  }
}

/** Opens and closes a frame, one call after another, since Foundry takes a while over each. */
export class Window<Content extends HTMLElement> {
  readonly #frame: Frame;
  #last: Promise<unknown> = Promise.resolve();
  #isClosing = false;
  isOpen = false;
  /** Called when the user closes it. */
  onDismissed: () => void = () => {};

  constructor(
    id: string,
    title: string,
    readonly content: Content,
    place: Place & { isPanel?: boolean },
  ) {
    this.#frame = new Frame(id, title, content, place);
    if (place.isPanel) new ResizeObserver(() => this.#frame.keepOnScreen()).observe(content);
    this.#frame.onClosed = () => {
      if (this.#isClosing) return;
      this.isOpen = false;
      this.onDismissed();
    };
  }

  show(place?: Place): Promise<unknown> {
    const frame = this.#frame;
    this.isOpen = true;
    return this.#then(async () => {
      if (!frame.rendered) await frame.render({ force: true });
      else if (frame.minimized) await frame.maximize();
      if (place) frame.setPosition(place);
      frame.bringToFront();
    });
  }

  close(): Promise<unknown> {
    this.isOpen = false;
    return this.#then(async () => {
      this.#isClosing = true;
      await this.#frame.close({ animate: false }).finally(() => {
        this.#isClosing = false;
      });
    });
  }

  #then(work: () => Promise<void>): Promise<unknown> {
    const done = this.#last.then(work);
    this.#last = done.catch(console.error);
    return done;
  }
}

function createTable(): TussleTable {
  defineTable();
  const table = new TussleTable();
  table._host({ hosted: { kind: "waiting", text: text("waiting") } });
  // Foundry sees only the host of a shadow root, and would take typing for its shortcuts.
  table.dataset.keyboardFocus = "true";
  followTheme(table);
  return table;
}

/** Foundry names the theme of its windows in a class of the body. */
function followTheme(table: TussleTable): void {
  const { body } = document;
  const follow = () =>
    table._host({ theme: body.classList.contains("theme-light") ? "light" : "dark" });
  new MutationObserver(follow).observe(body, { attributeFilter: ["class"] });
  follow();
}

let windowsMade = 0;

/** Makes a big window, for a fight's whole screen. */
export function tableWindow(id: string, title: string): Window<TussleTable> {
  // To the left, clear of the middle of the map, and each a little off the last.
  const offset = CASCADE * (windowsMade++ % 4);
  const place = { left: 2 * MARGIN + offset, top: MARGIN / 2 + offset };
  return new Window(id, title, createTable(), place);
}

/** Makes a small window as tall as what it holds, which takes its look from Foundry's theme. */
export function panelWindow(id: string, title: string): Window<HTMLElement> {
  // By the sidebar, clear of the big windows and the middle of the map. A phone has no such place,
  // so there it is clear of the controls.
  const left = Math.max(2 * MARGIN, innerWidth - SIDEBAR - PANEL_WIDTH);
  const content = document.createElement("div");
  dropSecondTaps(content);
  return new Window(id, title, content, { left, top: MARGIN, isPanel: true });
}

/** Foundry opens a settings menu by constructing a class. */
export function menuWindow(load: (close: () => void) => Promise<Hosted>) {
  return class extends Frame {
    constructor() {
      const table = createTable();
      super("tussle-rules", text("settings.rules.name"), table);
      void load(() => void this.close()).then((hosted) => {
        table._host({ hosted });
      });
    }
  };
}

export function reportWindow(run: () => Promise<string>) {
  return class extends Frame {
    readonly report: Promise<string>;

    constructor() {
      // Plain http has no clipboard, so the report is text to select.
      const area = document.createElement("textarea");
      area.readOnly = true;
      area.ariaLabel = text("check.report");
      area.value = text("check.running");
      area.addEventListener("focus", () => area.select());
      super("tussle-check", text("settings.check.name"), area);
      this.report = run();
      void this.report.then((report) => {
        area.value = report;
      });
    }
  };
}

export async function showReport(run: () => Promise<string>): Promise<string> {
  const window = new (reportWindow(run))();
  await window.render({ force: true });
  return window.report;
}
