// Cuts from Pyodide what serves only native extension modules, of which Tussle loads none: their
// linker, the C functions that they could call, and SDL and OpenGL. Setting those up is a large
// part of a start. The result is what `#pyodide-module` names, and the wasm beside it.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { minify } from "terser";
import { keepExports } from "./wasmExports.js";

const STOCK = "node_modules/pyodide";
const OUT = ".cache/pyodide";
/** Every file that can reach into the Emscripten module. */
const USERS = [`${STOCK}/pyodide.mjs`, "src/runtime/snapshot.js"];
const ASSIGNMENTS = /(?<=function assignWasmExports\(wasmExports\)\{).*?(?=\})/g;
const OFFERS = /(?<=[;{}])Module\["([\w$]+)"\]=[\w$.]+;/g;

/**
 * Makes a cut, and fails if a new Pyodide has nothing to cut there.
 * @param {string} script
 * @param {RegExp} pattern
 * @param {(match: string, group: string) => string} [replace]
 */
function cut(script, pattern, replace = () => "") {
  if (script.search(pattern) < 0) throw new Error(`Pyodide's script has no ${pattern}.`);
  return script.replace(pattern, replace);
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
const namesIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, name = ""]) => name);

/**
 * @param {string} script
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
function withoutLinker(script, wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const called = new Set(imports.filter((each) => each.kind === "function").map((e) => e.name));
  script = cut(script, /(?<=var wasmImports=\{).*?(?=\})/, (entries) =>
    String(entries.split(",").filter((each) => called.has(each.replace(/:.*/, "")))),
  );
  script = cut(script, /updateGOT\(origExports\);/);
  script = cut(script, /(?<=LDSO\.init\(\);)loadDylibs\(\);/);
  // This looks through every function in the wasm's table before it adds one.
  script = cut(script, /;updateTableMap\(0,wasmTable\.length\)/);
  // These are signatures for the linker. They, and a direct `eval`, keep unused code alive.
  script = cut(script, /(?<=[;}])[\w$]+\.sig="\w+";/g);
  return cut(script, /\beval(?=\()/g, () => "(0,eval)");
}

/**
 * Stops the module from offering the functions that nobody asks it for.
 * @param {string} script
 * @param {string} users
 */
function withoutOffers(script, users) {
  const rest = cut(cut(script, ASSIGNMENTS), OFFERS) + users;
  const asked = new Set(namesIn(rest, /[."]([\w$]+)/g));
  // Each of the wasm's exports is also a variable, which is named once where it is declared.
  const words = namesIn(rest, /([\w$]+)/g).sort();
  const used = new Set(words.filter((word, at) => word === words[at + 1]));
  const isUsed = (/** @type {string} */ line) =>
    namesIn(line, /([\w$]+)=/g).some((name) => used.has(name));
  script = cut(script, OFFERS, (offer, name) => (asked.has(name) ? offer : ""));
  return cut(script, ASSIGNMENTS, (lines) => lines.split(";").filter(isUsed).join(";"));
}

const texts = await Promise.all(
  [`${STOCK}/pyodide.asm.mjs`, ...USERS, "tools/trim.js", "tools/wasmExports.js"].map((path) =>
    readFile(path, "utf8"),
  ),
);
const stamp = `${OUT}/${createHash("sha256").update(texts.join()).digest("hex")}`;
if (!existsSync(stamp)) {
  const [stock = "", ...users] = texts.slice(0, 1 + USERS.length);
  const wasm = await readFile(`${STOCK}/pyodide.asm.wasm`);
  const { code = "" } = await minify(withoutOffers(withoutLinker(stock, wasm), users.join()), {
    module: true,
    mangle: false,
    format: { preamble: "// @ts-nocheck" },
    compress: { defaults: false, unused: true, side_effects: true, passes: 3 },
  });
  const exported = ["__main_argc_argv", ...namesIn(code, /wasmExports(?:\["|\.)([\w$]+)/g)];
  await rm(OUT, { recursive: true, force: true });
  await mkdir(OUT, { recursive: true });
  await writeFile(`${OUT}/pyodide.asm.mjs`, code);
  await writeFile(`${OUT}/pyodide.asm.wasm`, keepExports(wasm, new Set(exported)));
  await writeFile(stamp, "");
}
