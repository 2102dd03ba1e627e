// Runs tests inside a built site's runtime: its wasm, its library and the wheel that micropip installs.
// PACKAGES holds pytest. tests/packaging/test_runtime.py calls this.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const [runtime, tests, packages, ...options] = process.argv.slice(2);
if (!runtime || !tests || !packages)
  throw new Error("Usage: node tools/pytest.js RUNTIME TESTS PACKAGES [OPTION]...");

const env = {
  TUSSLE_SEEDS: "3",
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1",
  PYTHONDONTWRITEBYTECODE: "1",
};
const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule, env });
const stock = "node_modules/pyodide";
for (const [name, folder] of Object.entries({ runtime, packages, stock, "clone/tests": tests }))
  pyodide.mountNodeFS(`/${name}`, folder);
const [micropip = "", rules] = (await readdir(runtime)).filter((n) => n.endsWith(".whl")).sort();
await pyodide.loadPackage(join(runtime, micropip));
await pyodide.pyimport("micropip").install.callKwargs(`emfs:/runtime/${rules}`, { deps: false });

pyodide.runPython("import os, sys; os.chdir('/clone'); sys.path += ['/clone', '/packages']");
pyodide.runPython(await readFile(join(tests, "packaging", "in_runtime.py"), "utf8"));
process.exitCode = pyodide.globals.get("run")("/stock/python_stdlib.zip", options);
