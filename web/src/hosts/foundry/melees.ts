// A melee's big window. It opens on request, and for a choice that is made in secret.
import type { TussleTable } from "../../element";
import { MeleeFeed } from "../../room/screens";
import type { Seat } from "../../room/seat";
import { Observable } from "../../runtime/observable";
import type { MeleeSummary } from "../../runtime/protocol";
import { tableWindow, type Window } from "./layer/windows";

interface Opened {
  window: Window<TussleTable>;
  screen: MeleeFeed;
}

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

  show(name: string, shown: MeleeSummary): void {
    const opened = this.#opened.get(name) ?? this.#make(name, shown);
    this.#opened.set(name, opened);
    opened.window.onDismissed = () => this.changed();
    void opened.window.show();
    this.#draw(name);
    this.changed();
  }

  #make(name: string, { title }: MeleeSummary): Opened {
    const window = tableWindow(`tussle-${name}`, title);
    const screen = new MeleeFeed(this.seat, name, (hosted) => window.content._host({ hosted }));
    return { window, screen };
  }

  #refresh(): void {
    for (const [name, { window }] of this.#opened) {
      if (this.seat.fights.has(name)) this.#draw(name);
      else if (this.#opened.delete(name)) void window.close();
    }
    const before = this.#secrets;
    this.#secrets = new Set();
    for (const [name, shown] of this.seat.melees) {
      const secret = shown.steps.filter((step) => step.is_secret).flatMap((step) => step.questions);
      const keys = secret.map(({ id }) => `${name} ${id}`);
      for (const key of keys) this.#secrets.add(key);
      if (keys.some((key) => !before.has(key))) this.show(name, shown);
    }
  }

  /** The whole view is fetched only for a window that is open. */
  #draw(name: string): void {
    const opened = this.#opened.get(name);
    if (opened?.window.isOpen) void opened.screen.refresh();
  }
}
