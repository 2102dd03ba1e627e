// Text that only a key's holders can read. Plain http has no Web Crypto, hence the library.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Lengths are rounded up to this, or a message's length would give away a secret choice. */
const BLOCK = 512;

const cipher = (key: Uint8Array, label: string) =>
  managedNonce(xchacha20poly1305)(key, strToU8(label));

/** Deflates and encrypts a text. It opens only with the same key and the same label. */
export function seal(text: string, key: Uint8Array, label: string): string {
  const deflated = deflateSync(strToU8(text));
  const padded = new Uint8Array(Math.ceil(deflated.length / BLOCK) * BLOCK);
  padded.set(deflated);
  return btoa(strFromU8(cipher(key, label).encrypt(padded), true));
}

/** Throws if the key or the label is wrong, or if the box has been altered. */
export function unseal(box: string, key: Uint8Array, label: string): string {
  return strFromU8(inflateSync(cipher(key, label).decrypt(strToU8(atob(box), true))));
}
