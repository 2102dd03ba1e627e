// One tab's part at the table: its windows, and what each button, key and macro does.
import type { Order } from "../../room/messages";
import type { Seat } from "../../room/seat";
import type { Room } from "../../room/ui/context";
import type { Done, HoldRow, Outcome, Requests, Values } from "../../runtime/protocol";
import { BoutWindows } from "./bouts";
import { chooseOne, confirm, notify, notifyProblem, text } from "./layer/notices";
import { selected, type TokenLike, targeted, uuidOf } from "./layer/tokens";
import { amReferee } from "./layer/users";
import { inView, MeleeWindows } from "./melees";
import { Panels } from "./panels";

export interface Sides {
  attackers?: TokenLike[];
  targets?: TokenLike[];
}

export type Activity = Requests["world-launch"]["activity"];

/** Returns the tokens that are named, or else the selected and the targeted. */
function tokensOf(sides: Sides, needsTarget: boolean) {
  const attackers = sides.attackers?.map(uuidOf) ?? selected();
  const targets = sides.targets?.map(uuidOf) ?? targeted();
  const [by, target = null] = [attackers[0], targets[0]];
  if (by && (target || !needsTarget)) return { attackers, targets, by, target };
  notify(by ? "targetFirst" : "selectFirst");
  return undefined;
}

export class Table implements Room {
  readonly #bouts: BoutWindows;
  readonly #melees: MeleeWindows;
  readonly #panels: Panels;

  constructor(readonly seat: Seat) {
    this.#bouts = new BoutWindows(seat);
    this.#melees = new MeleeWindows(seat);
    this.#panels = new Panels(this, this.#melees);
  }

  /** Resolves to null if it only opened a window, or the user changed their mind. */
  readonly run = async (order: Values): Promise<Outcome<Done | null>> => {
    if (order.op === "show") this.#show(String(order.fight));
    else if (order.op === "holds") this.showHolds();
    else if (order.op === "pick")
      this.#panels.pick(String(order.by), order.target as string | null);
    else return this.#send(order as Order);
    return { result: null };
  };

  /** Runs an order that has no window to show its problem in. Resolves to whether it was done. */
  async runOrNotify(order: Values): Promise<boolean> {
    const { result, error } = await this.run(order);
    if (error?.refused && order.op === "world-launch" && amReferee() && !order.allow) {
      const isAllowed = await confirm(text("allowAnyway"), `${error.problem}.`);
      return isAllowed && this.runOrNotify({ ...order, allow: true });
    }
    if (error) notifyProblem(error);
    if (result?.pick) this.#panels.pick(...result.pick);
    if (result?.is_bout && result.fight) this.#show(result.fight);
    return Boolean(result);
  }

  async launch(activity: Activity, sides: Sides = {}): Promise<boolean> {
    const chosen = tokensOf(sides, activity !== "join");
    if (!chosen) return false;
    const { attackers, targets } = chosen;
    return this.runOrNotify({ op: "world-launch", activity, attackers, targets });
  }

  pick(sides: Sides = {}): boolean {
    const chosen = tokensOf(sides, false);
    if (chosen) this.#panels.pick(chosen.by, chosen.target === chosen.by ? null : chosen.target);
    return Boolean(chosen);
  }

  async recordHold(sides: Sides = {}, { limb, kind }: Values = {}): Promise<boolean> {
    const chosen = tokensOf(sides, true);
    const hold = { op: "world-hold", holder: chosen?.by, limb, kind };
    return this.#forEach(chosen?.targets.map((target) => ({ ...hold, target })));
  }

  async release(sides: Sides = {}): Promise<boolean> {
    const chosen = tokensOf(sides, false);
    const targets = chosen?.target ? chosen.targets : [null];
    const orders = (holder: string) =>
      targets.map((target) => ({ op: "world-release", holder, target }));
    return this.#forEach(chosen?.attackers.flatMap(orders));
  }

  /** Lists the holds on the scene in view. */
  holds(): Omit<HoldRow, "actions">[] {
    const rows = inView(this.seat).flatMap(([, { holds }]) => holds);
    return structuredClone(rows).map(({ actions: _, ...hold }) => hold);
  }

  showHolds(): void {
    this.#panels.showList();
  }

  /** Opens the big window of the scene's melee, and those of any bouts. */
  showAll(): void {
    const names = [...inView(this.seat).map(([name]) => name), ...this.#bouts.latest];
    if (names.length === 0) this.#notifyMissing("nothingPlayed");
    for (const name of names) this.#show(name);
  }

  async #forEach(orders: Values[] | undefined): Promise<boolean> {
    let isDone = orders !== undefined;
    for (const order of orders ?? []) isDone = (await this.runOrNotify(order)) && isDone;
    return isDone;
  }

  async #send(order: Order): Promise<Outcome<Done | null>> {
    const outcome = await this.seat.order(order);
    if (!outcome.result?.weapons.length) return outcome;
    const weapon = await chooseOne(text("whichWeapon"), outcome.result.weapons);
    return weapon ? this.seat.order({ ...order, weapon } as Order) : { result: null };
  }

  #show(name: string): void {
    const shown = this.seat.fights.get(name);
    if (shown?.kind === "bout") this.#bouts.show(name, shown);
    else if (shown) this.#melees.show(name, shown);
    else this.#notifyMissing("putAway");
  }

  #notifyMissing(key: string): void {
    notify(this.seat.host.identity.isRefereeOnline() ? key : "noReferee");
  }
}
