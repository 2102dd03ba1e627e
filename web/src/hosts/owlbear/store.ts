// The store. The rules and settings are the room's, and all that grows is the open scene's.
import { parsed, type Stop, type Store, type Texts } from "../../room/host";
import { AUTHORITY } from "../../room/messages";
import { causeOf, ours } from "./layer/names";
import { warn } from "./layer/notices";
import type { Party } from "./layer/party";
import type { RoomData } from "./layer/room";
import type { Scene } from "./layer/scene";
import type { Vault } from "./vault";

export const [RULES, SHOWS_NPCS, ROLLS_FOR_NPCS] = ["rules", "showsNpcs", "rollsForNpcs"];
const IN_ROOM = [RULES, SHOWS_NPCS, ROLLS_FOR_NPCS];
/** A player's seat needs to know whether to wait for an NPC's dice. */
const IN_THE_CLEAR = [ROLLS_FOR_NPCS];
const SECRETS = "secrets";

export class MetadataStore implements Store {
  /** By key, the last value that was opened, and its text. */
  readonly #opened = new Map<string, [unknown, string]>();

  constructor(
    private readonly party: Party,
    private readonly room: RoomData,
    private readonly scene: Scene,
    private readonly vault: Vault,
  ) {
    vault.watchFor(
      () => vault.key,
      () => this.#opened.clear(),
    );
  }

  isOpen(): boolean {
    return this.party.amReferee && this.vault.key !== undefined;
  }

  onReplaced(listener: () => void): void {
    this.scene.watchFor(() => this.scene.visit, listener);
    this.vault.watchFor(() => this.vault.key, listener);
    this.party.watchFor(() => this.party.amReferee, listener);
  }

  read(key: string): string {
    if (key === AUTHORITY) return JSON.stringify(this.party.claim ?? {});
    const value = this.#placeOf(key).metadata[ours(key)];
    if (IN_THE_CLEAR.includes(key)) return String(value ?? "");
    const [known, text] = this.#opened.get(key) ?? [undefined, ""];
    if (known === value) return text;
    this.#opened.set(key, [value, this.#open(value, key)]);
    return this.read(key);
  }

  async write(key: string, text: string): Promise<void> {
    if (!this.party.amReferee) throw new Error("only a referee may do that");
    try {
      if (key === AUTHORITY) return await this.party.makeClaim(String(parsed(text).key));
      const value = IN_THE_CLEAR.includes(key) ? text : this.vault.seal(text, key);
      await this.#placeOf(key).write({ [ours(key)]: value });
    } catch (error) {
      throw new Error(causeOf(error));
    }
  }

  onChange(key: string, listener: () => void): Stop {
    const source = key === AUTHORITY ? this.party : this.#placeOf(key);
    return source.watchFor(() => this.read(key), listener);
  }

  readSecrets(): Texts {
    return parsed(this.read(SECRETS)) as Texts;
  }

  writeSecrets(secrets: Texts): Promise<void> {
    return this.write(SECRETS, JSON.stringify(secrets));
  }

  #placeOf(key: string): RoomData | Scene {
    return IN_ROOM.includes(key) ? this.room : this.scene;
  }

  #open(value: unknown, key: string): string {
    try {
      return this.vault.open(value, key);
    } catch {
      warn("altered", { cause: key });
      return "";
    }
  }
}
