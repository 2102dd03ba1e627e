// The room's key. Every player can read metadata, so all that is stored there is sealed with it.
// The room holds only the key's name. The key itself is in its referees' browsers.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import type { Channel } from "../../room/channel";
import { type Host, parsed, type Texts } from "../../room/host";
import { authorityOf } from "../../room/messages";
import { seal, unseal } from "../../room/sealing";
import { Observable } from "../../runtime/observable";
import { ours } from "./layer/names";
import type { RoomData } from "./layer/room";

const KEY_NAME = ours("key");
const KEYRING = "tussle:owlbear:keys";
const ASK_EVERY_MS = 1000;

const nameOf = (key: string) => bytesToHex(sha256(hexToBytes(key))).slice(0, 12);

export class Vault extends Observable {
  /** Other rooms' keys are here too, since a scene can be opened in any of them. */
  #keys: Texts = {};
  /** False if this browser will forget the key. */
  isKept = true;

  constructor(private readonly room: RoomData) {
    super();
    const reread = () => {
      this.#read();
      this.changed();
    };
    room.watch(reread);
    addEventListener("storage", reread);
    this.#read();
  }

  /** Whether the room has a key yet, be it in this browser or not. */
  get isMade(): boolean {
    return KEY_NAME in this.room.metadata;
  }

  get key(): string | undefined {
    return this.#named(this.room.metadata[KEY_NAME]);
  }

  /** Gives the room a new key. What the old one sealed opens only where that one is kept. */
  async make(): Promise<void> {
    const key = bytesToHex(randomBytes(32));
    this.#keep(key);
    await this.room.write({ [KEY_NAME]: nameOf(key) });
  }

  /** Keeps a key if it is the room's, and says whether it was. */
  accept(given: string): boolean {
    const key = given.replace(/\s/g, "").toLowerCase();
    if (!/^[\da-f]{64}$/.test(key) || nameOf(key) !== this.room.metadata[KEY_NAME]) return false;
    this.#keep(key);
    this.changed();
    return true;
  }

  /** Has referees' frames that lack the key get it from the authority. */
  shareOver(channel: Channel, host: Host): void {
    const { identity } = host;
    channel.listen((from, message) => {
      if (message.kind !== "store-key" || !identity.isReferee(from.user)) return;
      if (message.key) this.accept(message.key);
      else if (this.key) channel.send(from, { kind: "store-key", key: this.key });
    });
    const ask = () => {
      const authority = !this.key && identity.isReferee(identity.me()) && authorityOf(host);
      if (authority) channel.send(authority, { kind: "store-key", key: null });
    };
    ask();
    setInterval(ask, ASK_EVERY_MS);
  }

  seal(text: string, label: string): string {
    if (!this.key) throw new Error("this browser does not have the room's key");
    return `${nameOf(this.key)} ${seal(text, hexToBytes(this.key), label)}`;
  }

  /** Returns the empty text for want of the key. Throws if the value has been altered. */
  open(value: unknown, label: string): string {
    const [name, box = ""] = typeof value === "string" ? value.split(" ") : [];
    const key = this.#named(name);
    return key ? unseal(box, hexToBytes(key), label) : "";
  }

  #named(name: unknown): string | undefined {
    return Object.hasOwn(this.#keys, String(name)) ? this.#keys[String(name)] : undefined;
  }

  #read(): void {
    try {
      this.#keys = { ...(parsed(localStorage.getItem(KEYRING) ?? "") as Texts), ...this.#keys };
    } catch {
      this.isKept = false;
    }
  }

  #keep(key: string): void {
    this.#read();
    this.#keys[nameOf(key)] = key;
    try {
      localStorage.setItem(KEYRING, JSON.stringify(this.#keys));
    } catch {
      this.isKept = false;
    }
  }
}
