// The tabs that the authority keeps up to date, each with its own user's summaries.
import type { Channel } from "./channel";
import type { Identity } from "./host";
import type { Stamps, Summary, Tab } from "./messages";
import type { World } from "./world";

/** A frame may close without a word. One that is only hidden still says hello once a minute. */
const SILENCE_MS = 90_000;

interface Member extends Tab {
  heardAt: number;
  /** What it was last sent, or has since said that it has. */
  has: Stamps;
}

export class Audience {
  readonly #members = new Map<string, Member>();

  constructor(
    private readonly identity: Identity,
    private readonly channel: Channel,
    private readonly world: World,
  ) {}

  add(tab: Tab, has: Stamps = {}): void {
    this.#members.set(tab.key, { ...tab, has, heardAt: performance.now() });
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

  /** Sends what has changed, to everyone or to one tab. */
  async update(only?: Tab): Promise<void> {
    for (const member of [...this.#members.values()]) {
      const isSilent = performance.now() - member.heardAt > SILENCE_MS;
      if (isSilent || !this.identity.isOnline(member.user)) this.remove(member);
      else if (!only || only.key === member.key) await this.#update(member);
    }
  }

  async #update(member: Member): Promise<void> {
    const [before, stamps] = [member.has, this.world.stamps(member.user)];
    member.has = stamps;
    const changed: Record<string, Summary> = {};
    for (const [name, stamp] of Object.entries(stamps)) {
      if (before[name] !== stamp) changed[name] = await this.world.summary(name, member.user);
    }
    const hasLost = Object.keys(before).some((name) => !(name in stamps));
    if (hasLost || Object.keys(changed).length > 0)
      this.channel.send(member, { kind: "fights", stamps, changed });
  }
}
