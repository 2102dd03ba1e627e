// https://webassembly.github.io/spec/core/binary/modules.html#export-section
import { decodeULEB128, encodeULEB128 } from "@thi.ng/leb128";

const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/**
 * Returns a wasm that exports only these names. Nothing else in it changes.
 * @param {Buffer} wasm
 * @param {Set<string>} names
 */
export function keepExports(wasm, names) {
  let at = HEADER_BYTES;
  function number() {
    const [value, size] = decodeULEB128(wasm, at);
    at += size;
    return Number(value);
  }
  function sized() {
    const size = number();
    at += size;
    return wasm.subarray(at - size, at);
  }

  while (wasm.readUInt8(at++) !== EXPORT_SECTION) sized();
  const before = wasm.subarray(0, at);
  number();
  const kept = [];
  for (let left = number(); left > 0; left--) {
    const [start, name] = [at, sized().toString()];
    // Its kind, and then its index.
    at++;
    number();
    if (names.has(name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([encodeULEB128(kept.length), ...kept]);
  return Buffer.concat([before, encodeULEB128(section.length), section, wasm.subarray(at)]);
}
