// Makes the runtime that browsers get, with Pyodide itself: bytecode must come from its own Python.
// SOURCES holds the two wheels as they were built, and OUT gets site/runtime/ and the catalogue.
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [sources, out] = process.argv.slice(2);
if (!sources || !out) throw new Error("Usage: node tools/runtime.js SOURCES OUT");
const runtime = join(out, "site", "runtime");
const cache = resolve(".cache", "bytecode");
await Promise.all([runtime, cache].map((folder) => mkdir(folder, { recursive: true })));

const stock = "node_modules/pyodide";
await copyFile(join(stock, "pyodide.asm.wasm"), join(runtime, "pyodide.asm.wasm"));
// None of the packages that it lists is shipped.
const { info } = JSON.parse(await readFile(join(stock, "pyodide-lock.json"), "utf8"));
await writeFile(join(runtime, "pyodide-lock.json"), JSON.stringify({ info, packages: {} }));

const pyodide = await loadPyodide();
for (const [name, folder] of Object.entries({ sources, runtime, cache }))
  pyodide.mountNodeFS(`/${name}`, folder);
pyodide.runPython(await readFile("tools/precompile.py", "utf8"));
const wheels = (await readdir(sources)).sort();
for (const wheel of wheels)
  pyodide.globals.get("compile_wheel")(`/sources/${wheel}`, `/runtime/${wheel}`, "/cache");

// The same steps as the worker's, so that every module that they need is seen to be used.
const [micropip = "", rules] = wheels;
await pyodide.loadPackage(join(runtime, micropip), { messageCallback: () => {} });
await pyodide.pyimport("micropip").install.callKwargs(`emfs:/runtime/${rules}`, { deps: false });
const handle = pyodide.runPython("from py_rules.protocol import Session\nSession().handle");
const { result } = JSON.parse(handle(JSON.stringify({ op: "catalogue" })));
await writeFile(join(out, "catalogue.json"), JSON.stringify(result));
pyodide.globals.get("compile_library")("/runtime/python_stdlib.zip", "/cache");
