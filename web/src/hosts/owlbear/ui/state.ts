// What the popover is showing, and what each of its buttons does.
import { boutCall, callsOf, takesPartIn } from "../../../room/calls";
import { AUTHORITY, type Order, type Summary } from "../../../room/messages";
import type { Room } from "../../../room/ui/context";
import { Observable } from "../../../runtime/observable";
import type { Done, Outcome, Values } from "../../../runtime/protocol";
import type { AppState } from "../../../storage/appState";
import { required } from "../../../ui/context";
import type { Table } from "../host";
import type { Intent } from "../layer/frames";
import { openLibrary } from "../library";
import { isTied, nearestFirst, squaresBetween, type Tied, type Token } from "../tokens";

export type Tab = "play" | "board" | "fighters" | "rules";

/** How far off an NPC may be, in squares, to be offered to a player as a target. */
const IN_SIGHT = 1.5;

export interface Picking {
  by: string;
  target: string | null;
  /** The others on that side who were selected with it. */
  allies: string[];
}

export class PopoverState extends Observable implements Room {
  readonly asksSecrets = true;
  tab: Tab = "play";
  /** The bout that is shown in place of the tab. */
  bout: string | undefined;
  /** The melee whose story and board are shown, which is the one that last changed. */
  melee: string | undefined;
  picking: Picking | undefined;
  /** The items whose fighter is being chosen, and the menu to go on to afterwards. */
  tying: { items: string[]; next?: Intent } | undefined;
  #library: AppState | undefined;
  /** A menu's click that came before this frame had heard of its tokens. */
  #early: Intent | undefined;
  #seen = new Map<string, Summary>();
  #calls = new Set<string>();

  constructor(readonly table: Table) {
    super();
    const { seat, party, scene, vault, frames } = table;
    seat.watch(() => this.#followFights());
    scene.watch(() => this.changed());
    seat.host.store.onChange(AUTHORITY, () => this.changed());
    vault.watch(() => this.changed());
    scene.watchFor(
      () => scene.visit,
      () => this.change({ picking: undefined, tying: undefined }),
    );
    scene.watch(() => this.#early && this.obey(this.#early));
    party.watchFor(
      () => String(party.self.selection),
      () => this.#followSelection(),
    );
    frames.listen((note) => {
      // A popover that was closed may have been kept loaded, at another tab.
      if (note.kind === "called") this.change({ tab: "play" });
      if (note.kind !== "intent") return;
      frames.send({ kind: "intent-taken" });
      this.obey(note.intent);
    });
    frames.send({ kind: "opened" });
    this.#followFights();
  }

  get seat() {
    return this.table.seat;
  }

  get library(): AppState {
    this.#library ??= openLibrary(this.table);
    return this.#library;
  }

  /** The tied tokens that this user can see. */
  get visible(): Tied[] {
    const { tokens, party } = this.table;
    return tokens.all.filter(isTied).filter(({ item }) => item.visible || party.amReferee);
  }

  /** The tokens that this user can act for, their own first. */
  get playable(): Tied[] {
    const { tokens, party } = this.table;
    const byName = tokens.all
      .filter(isTied)
      .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    if (!party.amReferee) return byName.filter(({ player }) => player === party.me());
    return byName.sort((a, b) => Number(Boolean(a.player)) - Number(Boolean(b.player)));
  }

  /**
   * Returns the targets to offer, nearest first. Fog is unknown to us, so a player is not told of
   * a far NPC unless it is in a hold. They can still select one that they see.
   */
  targetsOf(by: Tied): Tied[] {
    const { party, scene } = this.table;
    const known = this.#pairs.flat();
    const isOffered = ({ id, player, item }: Tied) =>
      party.amReferee ||
      player !== null ||
      known.includes(id) ||
      squaresBetween(item, by.item, scene.dpi) <= IN_SIGHT;
    return nearestFirst(this.visible, by).filter((each) => each !== by && isOffered(each));
  }

  change(changes: Partial<Pick<this, "tab" | "bout" | "melee" | "picking" | "tying">>): void {
    Object.assign(this, changes);
    this.changed();
  }

  /** Opens the picker. With no target, it is on a partner in a hold, or else on the nearest foe. */
  pick(by: string, target?: string | null, allies: string[] = []): void {
    const picking = { by, target: target ?? this.#likelyTarget(by), allies };
    // A disarm may have a melee of its own, but rulings belong in the one that has the holds.
    const theirs = this.seat.melees.filter(([, { fighters }]) => by in fighters);
    const [melee = this.melee] = theirs.find(([, each]) => each.is_main) ?? theirs[0] ?? [];
    this.change({ tab: "play", bout: undefined, picking, melee });
  }

  /** Returns a token's id in the melee that is shown. Only a referee is told it. */
  fighterAt(token: string): string | undefined {
    return this.seat.melees.find(([fight]) => fight === this.melee)?.[1].fighters[token];
  }

  obey(intent: Intent): void {
    const { tokens, party } = this.table;
    const selected = intent.items.flatMap((id) => tokens.all.filter(({ item }) => item.id === id));
    this.#early = selected.length === 0 ? intent : undefined;
    if (this.#early) return;
    const untied = selected.filter((each) => !isTied(each)).map(({ item }) => item.id);
    if (party.amReferee && intent.menu === "fighter")
      this.change({ tying: { items: intent.items } });
    else if (party.amReferee && untied[0])
      this.change({ tying: { items: [untied[0]], next: intent } });
    else this.#pickAmong(selected.filter(isTied));
  }

  readonly run = async (order: Values): Promise<Outcome<Done | null>> => {
    if (order.op !== "pick") return this.#send(order as Order);
    this.pick(String(order.by), order.target as string | null);
    return { result: null };
  };

  async #send(order: Order): Promise<Outcome<Done>> {
    const outcome = await this.seat.order(order);
    const { pick, is_bout: isBout, fight } = outcome.result ?? {};
    if (pick) this.pick(...pick);
    if (isBout && fight) this.change({ bout: fight });
    return outcome;
  }

  #pickAmong(selected: Tied[]): void {
    const { playable } = this;
    const [first] = selected;
    // Of a mixed selection, a referee acts for the NPCs.
    const own = selected.filter((each) => playable.includes(each));
    const by =
      own.find(({ player }) => !player) ?? own[0] ?? (first && nearestFirst(playable, first)[0]);
    if (!by) {
      this.change({ tab: "play", bout: undefined });
      return;
    }
    const others = selected.filter((each) => each !== by);
    const target =
      others.find((each) => each.player !== by.player) ?? (others[1] ? undefined : others[0]);
    const allies = others.filter((each) => each !== target && each.player === by.player);
    this.pick(
      by.id,
      target?.id,
      allies.map(({ id }) => id),
    );
  }

  /** The holder and the held, for each hold. */
  get #pairs(): (string | null)[][] {
    const holds = this.seat.melees.flatMap(([, melee]) => melee.holds);
    return holds.map(({ holder, target }) => [holder, target]);
  }

  #likelyTarget(id: string): string | null {
    const by = this.table.tokens.find(id);
    if (!by) return null;
    const pairs = this.#pairs.filter((each) => each.includes(id));
    const near = this.targetsOf(by);
    const isPartner = (each: Tied) => pairs.flat().includes(each.id);
    const isFoe = ({ player }: Token) => Boolean(player) !== Boolean(by.player);
    return (near.find(isPartner) ?? near.find(isFoe) ?? near[0])?.id ?? null;
  }

  /** Owlbear has no targets, so a token that is selected while the picker is open becomes one. */
  #followSelection(): void {
    const [only, ...more] = this.table.party.self.selection ?? [];
    const target = this.visible.find(({ item }) => item.id === only)?.id;
    const { picking } = this;
    if (picking && target && more.length === 0 && target !== picking.by)
      this.change({ picking: { ...picking, target } });
  }

  /** Brings up whatever has a new question for this user. */
  #followFights(): void {
    const { seat } = this;
    const [seen, calls] = [this.#seen, this.#calls];
    [this.#seen, this.#calls] = [new Map(seat.fights), new Set()];
    const isNew = (call: string) => this.#calls.add(call) && !calls.has(call);
    for (const [fight, shown] of seat.fights) {
      if (shown.kind === "bout") {
        const call = boutCall(shown);
        const hasBegun = !seen.has(fight) && !shown.view.ending && takesPartIn(shown);
        const isCalled = call !== undefined && isNew(`${fight} ${call}`);
        if (isCalled || (hasBegun && !this.picking && !this.tying)) this.bout = fight;
        continue;
      }
      const isAlone = !this.melee || !seat.fights.has(this.melee);
      if (seen.get(fight) !== shown && (isAlone || shown.is_main || seen.size > 0))
        this.melee = fight;
      const needed = shown.steps.flatMap((step) => callsOf(seat, fight, step).needed);
      if (needed.filter((id) => isNew(`${fight} ${id}`)).length > 0) this.bout = undefined;
    }
    if (this.bout && !seat.fights.has(this.bout)) this.bout = undefined;
    this.changed();
  }
}

export const [PopoverProvider, usePopover] = required<PopoverState>("PopoverState");
