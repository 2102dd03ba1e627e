// Every tab's line to the authority: commands go out, and this user's summaries come back.
import { Observable } from "../runtime/observable";
import type { Slicer } from "../runtime/oddsRequests";
import {
  type Describer,
  type Done,
  type DueDice,
  failure,
  type MeleeSummary,
  type Outcome,
  type QueryOp,
  type Reply,
  type Request,
  type Requests,
  type Ruleset,
} from "../runtime/protocol";
import { type Channel, randomId } from "./channel";
import type { Host } from "./host";
import {
  AUTHORITY,
  authorityOf,
  type Command,
  type CommandResults,
  type Message,
  markOf,
  type Order,
  type Stamps,
  type Summary,
  type Tab,
} from "./messages";
import { rollWhileDue } from "./rolling";

const RESEND_MS = 2500;
/** Resending must outlast a referee's reload, and the start of their Python. */
const MOST_SENDS = 24;
/** How long one press of Roll waits for an NPC's dice, to go on with its own. */
const NPC_DICE_MS = 8000;

export class Seat extends Observable {
  readonly fights = new Map<string, Summary>();
  readonly #waiting = new Map<string, { send(): void; settle(outcome: Outcome<unknown>): void }>();
  /** The rulesets that the authority's house rules add. */
  house: Ruleset[] = [];
  #stamps: Stamps = {};
  onSlow: () => void = () => {};

  constructor(
    readonly host: Host,
    private readonly channel: Channel,
  ) {
    super();
    channel.listen((from, message) => this.#receive(from, message));
    host.store.onChange(AUTHORITY, () => {
      this.#greet();
      for (const { send } of [...this.#waiting.values()]) send();
    });
    host.store.onReplaced(() => {
      this.fights.clear();
      this.#stamps = {};
      this.changed();
    });
    host.identity.onPresence(() => this.changed());
    addEventListener("pagehide", () => this.#tell({ kind: "bye" }));
    // Saying what it has, again and again, is how a tab that lost a message catches up.
    setInterval(() => this.#greet(), RESEND_MS);
    this.#greet();
  }

  get melees(): [string, MeleeSummary][] {
    return [...this.fights].flatMap(([name, each]): [string, MeleeSummary][] =>
      each.kind === "melee" ? [[name, each]] : [],
    );
  }

  /** Sends a command until it is answered. Its id makes a repeat harmless. */
  command<O extends Command["op"]>(
    command: Command & { op: O },
    onSlow?: () => void,
  ): Promise<Outcome<CommandResults[O]>> {
    const { identity, text } = this.host;
    const id = randomId();
    return new Promise((resolve) => {
      let sends = 0;
      const settle = (outcome: Outcome<unknown>) => {
        clearInterval(timer);
        this.#waiting.delete(id);
        resolve(outcome as Outcome<CommandResults[O]>);
      };
      const send = () => {
        if (!identity.isRefereeOnline()) settle(failure(text("noReferee")));
        else if (++sends > MOST_SENDS) settle(failure(text("noAnswer")));
        else this.#tell({ kind: "command", id, command });
        if (sends === 2) onSlow?.();
      };
      const timer = setInterval(send, RESEND_MS);
      this.#waiting.set(id, { send, settle });
      send();
    });
  }

  order(request: Order, { isQuiet = false } = {}): Promise<Outcome<Done>> {
    return this.command({ op: "order", request }, isQuiet ? undefined : this.onSlow);
  }

  query<O extends QueryOp>(request: Request<O>): Promise<Reply<O>> {
    const asked = this.command({ op: "query", request: request as Requests[QueryOp] });
    return asked as Promise<Reply<O>>;
  }

  readonly describe: Describer = (request) => this.command(request);

  slicer(fight: string): Slicer {
    return (request) => this.command({ op: "odds", fight, request });
  }

  /** Rolls a group's dice for as long as any that are wanted fall due. */
  roll(fight: string, group: string, isWanted: (dice: DueDice) => boolean) {
    const isDue = (dice: DueDice) => dice.group === group && isWanted(dice);
    const awaitsNpcs = () => {
      const shown = this.fights.get(fight);
      if (shown?.kind !== "melee" || shown.dice.some(isDue)) return false;
      const isRolled = this.host.tabletop.preferences().rollsForNpcs;
      return isRolled && shown.steps.some((step) => step.group === group && step.awaits_npc_dice);
    };
    return rollWhileDue(this.host.tabletop, {
      fight,
      isWanted: isDue,
      look: () => this.#until(() => !awaitsNpcs()).then(() => this.fights.get(fight)),
      send: (move, isFirst) => this.order({ op: "world-move", fight, move, follows: !isFirst }),
    });
  }

  #until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const finish = () => {
        stop();
        resolve();
      };
      const stop = this.watch(() => holds() && finish());
      if (holds()) finish();
      else setTimeout(finish, NPC_DICE_MS);
    });
  }

  #tell(message: Message): void {
    const authority = authorityOf(this.host);
    if (authority) this.channel.send(authority, message);
  }

  #greet(): void {
    if (this.host.identity.isRefereeOnline())
      this.#tell({ kind: "hello", has: this.#stamps, house: markOf(this.house) });
  }

  #receive(from: Tab, message: Message): void {
    const authority = authorityOf(this.host);
    if (from.key !== authority?.key || from.user !== authority.user) return;
    if (message.kind === "reply") this.#waiting.get(message.id)?.settle(message.outcome);
    if (message.kind === "house") {
      this.house = message.rulesets;
      // Any fight that came before them is sent and drawn again.
      this.#stamps = Object.fromEntries([...this.fights.keys()].map((name) => [name, ""]));
    }
    if (message.kind !== "fights") return;
    const { stamps, changed } = message;
    const fresh = Object.entries(changed).filter(([name]) => this.#stamps[name] !== stamps[name]);
    const gone = [...this.fights.keys()].filter((name) => !(name in stamps));
    for (const name of gone) {
      this.fights.delete(name);
      delete this.#stamps[name];
    }
    for (const [name, shown] of fresh) {
      this.fights.set(name, shown);
      this.#stamps[name] = stamps[name] ?? "";
    }
    if (fresh.length + gone.length > 0) this.changed();
  }
}
