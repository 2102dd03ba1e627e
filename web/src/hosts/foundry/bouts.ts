// One window a bout. It comes up when the bout needs this user, and stays shut until it next does.
import type { TussleTable } from "../../element";
import { boutCall, takesPartIn } from "../../room/calls";
import { hostedBout } from "../../room/screens";
import type { Seat } from "../../room/seat";
import type { BoutSummary } from "../../runtime/protocol";
import type { Hosted } from "../../ui/Hosted";
import * as combat from "./layer/combat";
import { text } from "./layer/notices";
import { tableWindow, type Window } from "./layer/windows";

export class BoutWindows {
  readonly #windows = new Map<string, Window<TussleTable>>();
  readonly #calls = new Map<string, string | undefined>();

  constructor(private readonly seat: Seat) {
    seat.watch(() => this.#refresh());
    combat.onChange(() => this.#refresh());
    combat.onTurn(({ token }) => {
      for (const [name, shown] of this.#bouts) {
        if (token && token in shown.own && !shown.view.ending) this.show(name, shown);
      }
    });
  }

  get #bouts(): Map<string, BoutSummary> {
    const bouts = new Map<string, BoutSummary>();
    for (const [name, shown] of this.seat.fights) if (shown.kind === "bout") bouts.set(name, shown);
    return bouts;
  }

  /** Returns the names of those under way, or else of the last that ended. */
  get latest(): string[] {
    const all = [...this.#bouts];
    const live = all.filter(([, { view }]) => !view.ending);
    return (live.length > 0 ? live : all.slice(-1)).map(([name]) => name);
  }

  show(name: string, shown: BoutSummary): void {
    const window = this.#windows.get(name) ?? tableWindow(`tussle-${name}`, shown.title);
    this.#windows.set(name, window);
    window.content._host({ hosted: this.#hosted(name, shown) });
    void window.show();
  }

  #refresh(): void {
    const bouts = this.#bouts;
    for (const [name, window] of this.#windows) {
      const shown = bouts.get(name);
      if (shown) window.content._host({ hosted: this.#hosted(name, shown) });
      else if (this.#windows.delete(name)) void window.close();
    }
    for (const [name, shown] of bouts) {
      const call = boutCall(shown);
      const isNew = !this.#calls.has(name) && !shown.view.ending;
      if (!takesPartIn(shown)) continue;
      if (isNew || (call && call !== this.#calls.get(name))) this.show(name, shown);
      this.#calls.set(name, call);
    }
  }

  #hosted(name: string, shown: BoutSummary): Hosted {
    return hostedBout(this.seat, name, shown, this.#notices(shown));
  }

  #notices({ view, tokens }: BoutSummary): string[] {
    if (!this.seat.host.identity.isRefereeOnline()) return [`${text("noReferee")}.`];
    const turn = view.ending ? undefined : combat.current(tokens);
    const isOthers = turn && !tokens.includes(turn.token ?? "");
    return isOthers ? [text("notOurTurn", { round: turn.round })] : [];
  }
}
