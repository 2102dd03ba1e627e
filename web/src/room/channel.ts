// Messages from tab to tab. A transport may hand a message to every client, so each is
// encrypted for one tab.
import { x25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import type { Host } from "./host";
import type { Message, Tab } from "./messages";
import { seal, unseal } from "./sealing";

type Listener = (from: Tab, message: Message) => void;

export const randomId = (): string => bytesToHex(randomBytes(8));

export class Channel {
  readonly #keys = x25519.keygen();
  readonly #shared = new Map<string, Uint8Array>();
  readonly #listeners = new Set<Listener>();
  readonly self: Tab;
  /** The users whose tabs have reached this one. */
  readonly heardFrom = new Set<string>();

  constructor(private readonly host: Pick<Host, "identity" | "transport">) {
    this.self = { user: host.identity.me(), key: bytesToHex(this.#keys.publicKey) };
    host.transport.listen((envelope, user) => {
      const opened = this.#open(envelope, user);
      if (!opened) return;
      this.heardFrom.add(user);
      this.#deliver(...opened);
    });
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(to: Tab, message: Message): void {
    const text = JSON.stringify(message);
    if (to.key === this.self.key) {
      queueMicrotask(() => this.#deliver(this.self, JSON.parse(text)));
      return;
    }
    try {
      const box = seal(text, this.#keyFor(to.key), this.self.user);
      this.host.transport.send({ from: this.self.key, to: to.key, box }, to.user);
    } catch (error) {
      // A tab whose key is unusable is like one that does not answer.
      console.warn(error);
    }
  }

  #deliver(from: Tab, message: Message): void {
    for (const listener of [...this.#listeners]) listener(from, message);
  }

  #open(envelope: unknown, user: string): [Tab, Message] | undefined {
    try {
      const { from, to, box } = envelope as { from: string; to: string; box: string };
      if (to !== this.self.key) return undefined;
      // The sender's id is sealed in, so one user's message does not open when another resends it.
      const message = JSON.parse(unseal(box, this.#keyFor(from), user));
      return typeof message.kind === "string" ? [{ user, key: from }, message] : undefined;
    } catch {
      return undefined;
    }
  }

  #keyFor(peer: string): Uint8Array {
    const key =
      this.#shared.get(peer) ??
      sha256(x25519.getSharedSecret(this.#keys.secretKey, hexToBytes(peer)));
    this.#shared.set(peer, key);
    return key;
  }
}
