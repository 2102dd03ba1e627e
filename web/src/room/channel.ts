// Messages from tab to tab. A transport may hand a message to every client, so each is
// encrypted for one tab. Plain http has no Web Crypto, hence the library.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Host } from "./host";
import type { Message, Tab } from "./messages";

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
    const box = bytesToHex(this.#cipher(to.key, this.self.user).encrypt(utf8ToBytes(text)));
    this.host.transport.send({ from: this.self.key, to: to.key, box }, to.user);
  }

  #deliver(from: Tab, message: Message): void {
    for (const listener of [...this.#listeners]) listener(from, message);
  }

  #open(envelope: unknown, user: string): [Tab, Message] | undefined {
    try {
      const { from, to, box } = envelope as { from: string; to: string; box: string };
      if (to !== this.self.key) return undefined;
      const bytes = this.#cipher(from, user).decrypt(hexToBytes(box));
      const message = JSON.parse(new TextDecoder().decode(bytes));
      return typeof message.kind === "string" ? [{ user, key: from }, message] : undefined;
    } catch {
      return undefined;
    }
  }

  /** The sender's id is sealed in, so one user's message does not open when another resends it. */
  #cipher(peer: string, sender: string) {
    const key =
      this.#shared.get(peer) ??
      sha256(x25519.getSharedSecret(this.#keys.secretKey, hexToBytes(peer)));
    this.#shared.set(peer, key);
    return managedNonce(xchacha20poly1305)(key, utf8ToBytes(sender));
  }
}
