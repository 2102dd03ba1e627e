// Keeps a built site's runtime running: its wasm, its library and the wheel that micropip installs.
// Each line of input is a JSON command, and gets one line of output. warm_runtime.py drives this.
import crypto from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";
import createPyodideModule from "../../web/.cache/pyodide/pyodide.asm.mjs";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";
import { Rules } from "../../web/src/runtime/install.js";
import { withLibrary } from "../../web/src/runtime/library.js";
import { filesIn } from "../../web/tools/files.js";

const { filler } = runInThisContext(await readFile(new URL("seeded.js", import.meta.url), "utf8"));
let fill = filler("start");
// Under Node, this is where Pyodide gets its random bytes.
crypto.randomFillSync = (view) => fill(view);

const [runtime] = process.argv.slice(2);
const library = withLibrary(readFile(join(runtime, "library.pack")));
const options = { indexURL: runtime, createPyodideModule, stdout: console.error, ...library };
const pyodide = await loadPyodide(options);
const extras = await filesIn(join(runtime, "..", "extras"));
const rules = await new Rules(pyodide, await filesIn(runtime), extras).install();

const sessions = new Map();
const commands = {
  async ask(seed, requests) {
    if (!sessions.has(seed)) sessions.set(seed, { handle: rules.newSession(), dice: filler(seed) });
    const { handle, dice } = sessions.get(seed);
    fill = dice;
    const replies = [];
    for (const request of requests) {
      replies.push(await handle(request));
      if (replies.at(-1).startsWith('{"error"')) break;
    }
    return replies;
  },
  forget() {
    for (const { handle } of sessions.values()) handle.close();
    sessions.clear();
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: (await commands[name](...given)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ thrown: String(error) }));
  }
}
