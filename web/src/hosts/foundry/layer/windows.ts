import { defineTable, TussleTable } from "../../../element";
import type { Hosted } from "../../../ui/Hosted";
import { text } from "./notices";

const { ApplicationV2 } = foundry.applications.api;

const WIDTH = 520;
const TALLEST = 820;
const MARGIN = 60;
const CASCADE = 28;

/** A window around one element, which lives on while the window is redrawn or popped out. */
class Frame extends ApplicationV2 {
  constructor(
    id: string,
    title: string,
    private readonly content: HTMLElement,
    place: { left?: number; top?: number } = {},
  ) {
    super({
      id,
      classes: ["tussle"],
      window: { title, resizable: true },
      position: {
        width: Math.min(WIDTH, innerWidth),
        height: Math.min(TALLEST, innerHeight - MARGIN),
        ...place,
      },
    });
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    return this.content;
  }

  protected override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    if (result.parentNode !== content) content.replaceChildren(result);
  }
}

export interface TableWindow {
  table: TussleTable;
  show(): Promise<unknown>;
  close(): Promise<unknown>;
}

function createTable(): TussleTable {
  defineTable();
  const table = new TussleTable();
  table._host({ hosted: { kind: "waiting", text: text("waiting") } });
  // Foundry sees only the host of a shadow root, and would take typing for its shortcuts.
  table.dataset.keyboardFocus = "true";
  return table;
}

let windowsMade = 0;

export function createWindow(id: string, title: string): TableWindow {
  const table = createTable();
  // To the left, clear of the middle of the map, and each a little off the last.
  const offset = CASCADE * (windowsMade++ % 4);
  const frame = new Frame(id, title, table, {
    left: 2 * MARGIN + offset,
    top: MARGIN / 2 + offset,
  });
  return {
    table,
    async show() {
      if (!frame.rendered) return frame.render({ force: true });
      if (frame.minimized) await frame.maximize();
      return frame.bringToFront();
    },
    close: () => frame.close(),
  };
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
