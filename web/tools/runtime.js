// Makes the runtime that browsers get, with Pyodide itself: bytecode must come from its own Python.
// SOURCES holds the wheels as they were built, in runtime/ and extras/. OUT gets those two folders
// under site/, and the catalogue.
import { createHash } from "node:crypto";
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { loadPyodide } from "pyodide";
import { Rules } from "../src/runtime/install.js";
import { filesIn } from "./files.js";

const [sources, out] = process.argv.slice(2);
if (!sources || !out) throw new Error("Usage: node tools/runtime.js SOURCES OUT");
const site = join(out, "site");
const [runtime, extras] = [join(site, "runtime"), join(site, "extras")];
const compiler = await readFile("tools/precompile.py", "utf8");
const cache = resolve(".cache", `bytecode-${createHash("sha256").update(compiler).digest("hex")}`);
await Promise.all([runtime, extras, cache].map((folder) => mkdir(folder, { recursive: true })));

const stock = "node_modules/pyodide";
await copyFile(".cache/pyodide/pyodide.asm.wasm", join(runtime, "pyodide.asm.wasm"));
// None of the packages that it lists is shipped.
const { info } = JSON.parse(await readFile(join(stock, "pyodide-lock.json"), "utf8"));
await writeFile(join(runtime, "pyodide-lock.json"), JSON.stringify({ info, packages: {} }));

const startup = await readFile("tools/sitecustomize.py", "utf8");
const pyodide = await loadPyodide({
  // Bytecode is smaller with no columns in it. A traceback still has its lines.
  env: { PYTHONNODEBUGRANGES: "1" },
  fsInit: async (FS, { sitePackages }) => FS.writeFile(`${sitePackages}/sitecustomize.py`, startup),
});
for (const [name, folder] of Object.entries({ sources, runtime, extras, cache }))
  pyodide.mountNodeFS(`/${name}`, folder);
pyodide.runPython(compiler);
for (const folder of ["runtime", "extras"])
  for (const wheel of await readdir(join(sources, folder)))
    pyodide.globals.get("compile_wheel")(`/sources/${folder}/${wheel}`, `/${folder}`, "/cache");

const rules = await new Rules(pyodide, await filesIn(runtime), await filesIn(extras)).install();
await rules.installExtras(rules.missingParts);
const { result } = JSON.parse(await rules.newSession()(JSON.stringify({ op: "catalogue" })));
await writeFile(join(out, "catalogue.json"), JSON.stringify(result));
pyodide.globals.get("compile_library")("/runtime", startup, "/cache");
pyodide.globals.get("compile_for_authors")("/extras", "/cache");
