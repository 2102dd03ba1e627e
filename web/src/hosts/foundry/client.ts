// Every tab's line to the authority: commands go out, and this user's views come back.
import { type Describer, failure, type Outcome, type WorldView } from "../../runtime/protocol";
import { type Channel, randomId } from "./channel";
import { text } from "./layer/notices";
import * as settings from "./layer/settings";
import * as users from "./layer/users";
import type { Command, CommandResults, Message, Tab } from "./messages";

const RESEND_MS = 2500;
/** Resending must outlast a referee's reload, and the start of their Python. */
const MOST_SENDS = 24;

export class Client {
  readonly bouts = new Map<string, WorldView>();
  readonly #waiting = new Map<string, { send(): void; settle(outcome: Outcome<unknown>): void }>();
  #greeted: string | undefined;
  onChange: () => void = () => {};
  onSlow: () => void = () => {};

  constructor(private readonly channel: Channel) {
    channel.listen((from, message) => this.#receive(from, message));
    settings.onChange("authority", () => this.#greet());
    users.onPresence(() => this.onChange());
    addEventListener("pagehide", () => this.#tell({ kind: "bye" }));
    setInterval(() => this.#greeted === settings.authority()?.key || this.#greet(), RESEND_MS);
    this.#greet();
  }

  /** Sends a command until it is answered. Its id makes a repeat harmless. */
  command<O extends Command["op"]>(
    command: Command & { op: O },
  ): Promise<Outcome<CommandResults[O]>> {
    const id = randomId();
    return new Promise((resolve) => {
      let sends = 0;
      const settle = (outcome: Outcome<unknown>) => {
        clearInterval(timer);
        this.#waiting.delete(id);
        resolve(outcome as Outcome<CommandResults[O]>);
      };
      const send = () => {
        if (!users.isRefereeOnline()) settle(failure(text("noReferee")));
        else if (++sends > MOST_SENDS) settle(failure(text("noAnswer")));
        else this.#tell({ kind: "command", id, command });
        if (sends === 2 && command.op === "launch") this.onSlow();
      };
      const timer = setInterval(send, RESEND_MS);
      this.#waiting.set(id, { send, settle });
      send();
    });
  }

  readonly describe: Describer = (request) => this.command(request);

  #tell(message: Message): void {
    const authority = settings.authority();
    if (authority) this.channel.send(authority, message);
  }

  #greet(): void {
    this.#tell({ kind: "hello" });
    for (const { send } of [...this.#waiting.values()]) send();
  }

  #receive(from: Tab, message: Message): void {
    const authority = settings.authority();
    if (from.key !== authority?.key || from.user !== authority.user) return;
    if (message.kind === "reply") this.#waiting.get(message.id)?.settle(message.outcome);
    if (message.kind !== "bouts") return;
    this.#greeted = from.key;
    for (const name of this.bouts.keys())
      if (!message.names.includes(name)) this.bouts.delete(name);
    for (const [name, shown] of Object.entries(message.changed)) this.bouts.set(name, shown);
    this.onChange();
  }
}
