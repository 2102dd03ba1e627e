// A melee's big window. It opens on request, and for a choice that is made in secret.
import type { TussleTable } from "../../element";
import type { Seat } from "../../room/seat";
import { Observable } from "../../runtime/observable";
import type { MeleeMove, MeleeSummary, Outcome, Problem } from "../../runtime/protocol";
import { tableWindow, type Window } from "./layer/windows";

const STEPS_AT_A_TIME = 40;

interface Opened {
  window: Window<TussleTable>;
  /** How much of the story to fetch. */
  steps: number;
  /** The summary that its view was last fetched for, and that fetch. */
  drawn?: [MeleeSummary, Promise<void>];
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
    const opened = this.#opened.get(name) ?? {
      window: tableWindow(`tussle-${name}`, shown.title),
      steps: STEPS_AT_A_TIME,
    };
    this.#opened.set(name, opened);
    opened.window.onDismissed = () => this.changed();
    void opened.window.show();
    void this.#draw(name);
    this.changed();
  }

  #refresh(): void {
    for (const [name, { window }] of this.#opened) {
      if (this.seat.fights.has(name)) void this.#draw(name);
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

  /** The whole view is fetched only for a window that is open, and once for each change. */
  async #draw(name: string): Promise<void> {
    const [opened, shown] = [this.#opened.get(name), this.seat.fights.get(name)];
    if (!opened?.window.isOpen || shown?.kind !== "melee") return;
    if (opened.drawn?.[0] !== shown) opened.drawn = [shown, this.#fetch(name, opened, shown)];
    return opened.drawn[1];
  }

  async #fetch(fight: string, opened: Opened, shown: MeleeSummary): Promise<void> {
    const { seat } = this;
    const asked = { op: "world-melee-view", fight, latest: opened.steps } as const;
    const { result: view, error } = await seat.query(asked);
    if (opened.drawn?.[0] !== shown) return;
    if (error) {
      delete opened.drawn;
      opened.window.content._host({ hosted: { kind: "waiting", text: `${error.problem}.` } });
      return;
    }
    // A referee may answer for anyone, but is shown the NPCs' questions first.
    const own = shown.steps.flatMap((step) => step.questions.map(({ id }) => id));
    const ownFirst = (a: string, b: string) => Number(own.includes(b)) - Number(own.includes(a));
    opened.window.content._host({
      hosted: {
        kind: "melee",
        describe: seat.describe,
        view: { ...view, questions: view.questions.toSorted((a, b) => ownFirst(a.id, b.id)) },
        notices: [shown.notice].filter(Boolean),
        melee: {
          send: (move) => this.#send(fight, move as MeleeMove),
          slice: seat.slicer(fight),
          maneuvers: (by, target) => seat.query({ op: "world-melee-maneuvers", fight, by, target }),
          showEarlier: () => {
            opened.steps *= 4;
            delete opened.drawn;
            void this.#draw(fight);
          },
        },
      },
    });
  }

  /** Dice that the screen would have Python roll go through the host's dice and sheets instead. */
  async #send(fight: string, move: MeleeMove): Promise<Problem | null> {
    const { seat } = this;
    const order = (move: MeleeMove) => seat.order({ op: "world-move", fight, move });
    const roll = (group = "") => seat.roll(fight, group, () => true);
    let outcome: Outcome<unknown>;
    if (move.op === "roll" && !move.dice) {
      outcome = await roll(move.step?.split(".")[0]);
    } else if (move.op === "attempt" && move.roll) {
      const begun = await order({ ...move, roll: false });
      outcome = begun.error ? begun : await roll(begun.result.groups[0]);
    } else {
      outcome = await order(move);
    }
    await this.#draw(fight);
    return outcome.error ?? null;
  }
}
