// The tabs that the authority keeps up to date, each with its own user's view.
import type { WorldView } from "../../runtime/protocol";
import type { Channel } from "./channel";
import * as settings from "./layer/settings";
import { callerFor } from "./layer/tokens";
import * as users from "./layer/users";
import type { Links, Tab } from "./messages";

interface Member extends Tab {
  /** For each bout, what its last view depended on. */
  sent: Map<string, string> | undefined;
}

export class Audience {
  readonly #members = new Map<string, Member>();

  constructor(
    private readonly channel: Channel,
    private readonly look: (bout: string, user: string) => Promise<WorldView>,
  ) {}

  add(tab: Tab): void {
    this.#members.set(tab.key, { ...tab, sent: undefined });
  }

  has(tab: Tab): boolean {
    return this.#members.has(tab.key);
  }

  remove(tab: Tab): void {
    this.#members.delete(tab.key);
  }

  sayGoodbye(): void {
    for (const member of this.#members.values()) this.channel.send(member, { kind: "bye" });
  }

  async update(editions: Record<string, number>, links: Links): Promise<void> {
    for (const member of [...this.#members.values()]) {
      if (!users.isOnline(member.user)) {
        this.remove(member);
        continue;
      }
      const seat = [callerFor(member.user, Object.keys(links)), settings.read("showsNpcs")];
      const before = member.sent;
      const now = new Map(
        Object.entries(editions).map(([name, edition]) => [name, JSON.stringify([edition, seat])]),
      );
      member.sent = now;
      const changed: Record<string, WorldView> = {};
      for (const [name, basis] of now) {
        if (before?.get(name) !== basis) changed[name] = await this.look(name, member.user);
      }
      if (before?.size !== now.size || Object.keys(changed).length > 0)
        this.channel.send(member, { kind: "bouts", names: [...now.keys()], changed });
    }
  }
}
