// Runs tests inside a built site's runtime: its wasm, its library and the wheel that micropip installs.
// PACKAGES holds pytest. tests/packaging/test_runtime.py calls this.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import createPyodideModule from "#pyodide-module";
import { Rules } from "../src/runtime/install.js";
import { withLibrary } from "../src/runtime/library.js";
import { filesIn } from "./files.js";

const [runtime, tests, packages, ...options] = process.argv.slice(2);
if (!runtime || !tests || !packages)
  throw new Error("Usage: node tools/pytest.js RUNTIME TESTS PACKAGES [OPTION]...");

const library = withLibrary(readFile(join(runtime, "library.pack")));
Object.assign(library.env ?? {}, {
  TUSSLE_SEEDS: "1",
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1",
  PYTHONDONTWRITEBYTECODE: "1",
});
const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule, ...library });
const stock = "node_modules/pyodide";
for (const [name, folder] of Object.entries({ packages, stock, "clone/tests": tests }))
  pyodide.mountNodeFS(`/${name}`, folder);
const extras = await filesIn(join(runtime, "..", "extras"));
await (await new Rules(pyodide, await filesIn(runtime), extras).install()).installExtras();

pyodide.runPython("import os, sys; os.chdir('/clone'); sys.path += ['/clone', '/packages']");
pyodide.runPython(await readFile(join(tests, "packaging", "in_runtime.py"), "utf8"));
process.exitCode = pyodide.globals.get("run")("/stock/python_stdlib.zip", options);
