// Who is in the room, and which referee's tab is the authority.
import OBR, { type Player } from "@owlbear-rodeo/sdk";
import type { Identity } from "../../../room/host";
import { Observable } from "../../../runtime/observable";
import { ours } from "./names";
import { patiently } from "./patience";

type Connection = Pick<Player, "id" | "connectionId" | "role" | "name" | "metadata" | "selection">;

const CLAIM = ours("claim");

export class Party extends Observable implements Identity {
  self: Connection = { id: "", connectionId: "", role: "PLAYER", name: "", metadata: {} };
  /** One for each other tab, so a user may be here twice. */
  others: Connection[] = [];

  async load(): Promise<void> {
    const { player, party } = OBR;
    // Listening comes first, or the background page's claim could slip by a popover that is loading.
    player.onChange((self) => {
      this.self = self;
      this.changed();
    });
    const [connectionId, role, name, metadata] = await Promise.all([
      patiently(() => player.getConnectionId()),
      patiently(() => player.getRole()),
      patiently(() => player.getName()),
      patiently(() => player.getMetadata()),
    ]);
    if (!this.self.id) this.self = { id: player.id, connectionId, role, name, metadata };
    const follow = (others: Player[]) => {
      this.others = others;
      this.changed();
    };
    party.onChange(follow);
    follow(await patiently(() => party.getPlayers()));
  }

  get all(): Connection[] {
    return [this.self, ...this.others];
  }

  get amReferee(): boolean {
    return this.self.role === "GM";
  }

  me(): string {
    return this.self.id;
  }

  isReferee(user: string): boolean {
    return this.all.some(({ id, role }) => id === user && role === "GM");
  }

  isOnline(user: string): boolean {
    return this.all.some(({ id }) => id === user);
  }

  isRefereeOnline(): boolean {
    return this.all.some(({ role }) => role === "GM");
  }

  onPresence(listener: () => void): void {
    this.watchFor(() => this.all.map(({ id, role, name }) => [id, role, name]).join(), listener);
  }

  /**
   * The latest claim of any referee's tab. A claim is kept in its own tab's metadata, since
   * nobody else can write there, and since it then goes when the tab does.
   */
  get claim(): { user: string; key: string; term: number } | undefined {
    const claims = this.all.flatMap(({ id, role, metadata }) => {
      const { key, term } = Object(metadata[CLAIM]);
      return role === "GM" && Number.isInteger(term) ? [{ user: id, key: String(key), term }] : [];
    });
    return claims.sort((a, b) => b.term - a.term || (a.key < b.key ? -1 : 1))[0];
  }

  makeClaim(key: string): Promise<void> {
    const claim = { key, term: (this.claim?.term ?? 0) + 1 };
    return patiently(() => OBR.player.setMetadata({ [CLAIM]: claim }));
  }
}
