// One window a bout. It comes up when the bout needs this user, and stays shut until it next does.
import type { Move, WorldView } from "../../runtime/protocol";
import type { Hosted } from "../../ui/Hosted";
import type { Client } from "./client";
import * as combat from "./layer/combat";
import { notify, text } from "./layer/notices";
import * as users from "./layer/users";
import { createWindow, type TableWindow } from "./layer/windows";
import type { BoutMove } from "./messages";
import { allDice, diceOfSide, isOwn, rollWhileDue } from "./rolling";

export class BoutWindows {
  readonly #windows = new Map<string, TableWindow>();
  readonly #calls = new Map<string, string | undefined>();

  constructor(private readonly client: Client) {
    client.onChange = () => this.#refresh();
    combat.onChange(() => this.#refresh());
    combat.onTurn(({ token }) => {
      for (const [name, shown] of client.bouts) {
        if (token in shown.own && !shown.view.ending) this.show(name);
      }
    });
  }

  show(name: string): void {
    const shown = this.client.bouts.get(name);
    if (!shown) {
      notify(users.isRefereeOnline() ? "putAway" : "noReferee");
      return;
    }
    const window = this.#windows.get(name) ?? createWindow(`tussle-${name}`, shown.title);
    this.#windows.set(name, window);
    window.table._host({ hosted: this.#hosted(name, shown) });
    void window.show();
  }

  showAll(): void {
    const all = [...this.client.bouts];
    const live = all.filter(([, { view }]) => !view.ending);
    if (all.length === 0) notify(users.isRefereeOnline() ? "noBouts" : "noReferee");
    for (const [name] of live.length > 0 ? live : all.slice(-1)) this.show(name);
  }

  #refresh(): void {
    for (const [name, window] of this.#windows) {
      const shown = this.client.bouts.get(name);
      if (shown) window.table._host({ hosted: this.#hosted(name, shown) });
      else if (this.#windows.delete(name)) void window.close();
    }
    for (const [name, shown] of this.client.bouts) {
      const takesPart = shown.view.referee !== null || Object.keys(shown.own).length > 0;
      const call = shown.view.questions.find(({ fighter }) => isOwn(shown, fighter))?.id;
      const isNew = !this.#calls.has(name) && !shown.view.ending;
      if (!takesPart) continue;
      if (isNew || (call && call !== this.#calls.get(name))) this.show(name);
      this.#calls.set(name, call);
    }
  }

  #hosted(name: string, shown: WorldView): Hosted {
    const send = async (move: BoutMove) => (await this.#send(name, move)).error ?? null;
    const { view } = shown;
    // A referee may answer for anyone, but is shown the NPCs' questions first.
    const questions = view.questions.toSorted(
      (a, b) => Number(isOwn(shown, b.fighter)) - Number(isOwn(shown, a.fighter)),
    );
    const action = (op: "resolve" | "finish") => ({ label: text(op), run: () => send({ op }) });
    return {
      kind: "bout",
      describe: this.client.describe,
      view: { ...view, questions },
      send,
      slice: (request) => this.client.command({ op: "odds", bout: name, request }),
      notices: [...this.#notices(shown), ...shown.notes],
      actions: [
        ...(shown.can_resolve ? [action("resolve")] : []),
        ...(view.referee && view.ending ? [action("finish")] : []),
      ],
    };
  }

  #notices({ view, tokens }: WorldView): string[] {
    if (!users.isRefereeOnline()) return [`${text("noReferee")}.`];
    const turn = view.ending ? undefined : combat.current(tokens);
    return turn && !tokens.includes(turn.token) ? [text("notOurTurn", { round: turn.round })] : [];
  }

  #send(bout: string, move: BoutMove) {
    const send = (made: BoutMove | Move, isFirst = true) =>
      this.client.command({ op: "move", bout, move: made, follows: !isFirst });
    if (move.op !== "roll" || move.dice) return send(move);
    const due = move.side ? diceOfSide(move.side) : allDice;
    return rollWhileDue(bout, async () => this.client.bouts.get(bout), due, undefined, send);
  }
}
