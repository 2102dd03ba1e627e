// A melee's big window. It opens on request, and for as long as a maneuver with a secret choice lasts.
import type { TussleTable } from "../../element";
import { MeleeFeed } from "../../room/screens";
import type { Seat } from "../../room/seat";
import { Observable } from "../../runtime/observable";
import type { MeleeSummary } from "../../runtime/protocol";
import { sceneInView } from "./layer/scene";
import { tableWindow, type Window } from "./layer/windows";

interface Opened {
  window: Window<TussleTable>;
  screen: MeleeFeed;
  /** The maneuvers that it came up for. One that was asked for has none, and stays. */
  groups?: string[] | undefined;
}

/** Lists the melees of the scene in view, the main one first. */
export const inView = (seat: Seat): Seat["melees"] =>
  seat.melees
    .filter(([, { scene }]) => scene === sceneInView())
    .sort(([, a], [, b]) => Number(b.is_main) - Number(a.is_main));

export class MeleeWindows extends Observable {
  readonly #opened = new Map<string, Opened>();
  #secrets = new Set<string>();

  constructor(private readonly seat: Seat) {
    super();
    seat.watch(() => this.#refresh());
  }

  isOpen(name: string): boolean {
    return this.#opened.get(name)?.window.isOpen ?? false;
  }

  show(name: string, shown: MeleeSummary, groups?: string[]): void {
    const isKnown = this.#opened.has(name);
    const opened = this.#opened.get(name) ?? this.#make(name, shown);
    const earlier = opened.window.isOpen ? opened.groups : [];
    opened.groups = earlier && groups && [...earlier, ...groups];
    this.#opened.set(name, opened);
    opened.window.onDismissed = () => this.changed();
    // What it showed when it last closed must not be seen, or tapped, before the new view comes.
    const { style } = opened.window.content;
    if (!opened.window.isOpen && isKnown) style.visibility = "hidden";
    void opened.window.show();
    void opened.screen.refresh().then(() => style.removeProperty("visibility"));
    this.changed();
  }

  #make(name: string, { title }: MeleeSummary): Opened {
    const window = tableWindow(`tussle-${name}`, title);
    const screen = new MeleeFeed(this.seat, name, (hosted) => window.content._host({ hosted }));
    return { window, screen };
  }

  #refresh(): void {
    for (const [name, { window, screen }] of this.#opened) {
      if (!this.seat.fights.has(name) && this.#opened.delete(name)) void window.close();
      // The whole view is fetched only for a window that is open.
      else if (window.isOpen) void screen.refresh();
    }
    const before = this.#secrets;
    this.#secrets = new Set();
    for (const [name, shown] of this.seat.melees) {
      const secret = shown.steps.filter((step) => step.is_secret && step.questions.length > 0);
      const keys = secret.flatMap((step) => step.questions).map(({ id }) => `${name} ${id}`);
      const groups = secret.map(({ group }) => group);
      for (const key of keys) this.#secrets.add(key);
      if (keys.some((key) => !before.has(key))) this.show(name, shown, groups);
      this.#closeIfDone(name, shown);
    }
  }

  #closeIfDone(name: string, { steps }: MeleeSummary): void {
    const { window, groups } = this.#opened.get(name) ?? {};
    if (!window?.isOpen || !groups || steps.some(({ group }) => groups.includes(group))) return;
    // One that is popped out covers nothing.
    if (window.content.ownerDocument !== document) return;
    void window.close();
    this.changed();
  }
}
