// A snapshot of Python's memory with all the rules imported, from which a later visit starts.
// It rests on Pyodide's private API, so tests/browser/test_snapshot.py guards each upgrade.
import { loadPyodide } from "pyodide";
import createPyodideModule from "#pyodide-module";
import { Rules } from "./install.js";
import { LIBRARY } from "./library.js";

/** @typedef {import("./install.js").Files} Files */
/**
 * `memory` is Pyodide's snapshot as far as the C stack, and from `heapAt` the heap in use.
 * @typedef {{ memory: ArrayBuffer, heapAt: number, checksum: number }} Snapshot
 */

// A snapshot holds no files, so every module that has one is imported now.
const IMPORT_EVERYTHING = `
def import_everything(folder, package=()):
    import importlib, pathlib
    for path in sorted(pathlib.Path(folder).rglob("*.pyc")):
        parts = (*package, *path.relative_to(folder).with_suffix("").parts)
        importlib.import_module(".".join(parts).removesuffix(".__init__"))

gc.disable()
import_everything("${LIBRARY}")
import_everything(py_rules.__path__[0], ["py_rules"])
sys.modules["sitecustomize"].COMPILED.clear()
sys.path_importer_cache.clear()
gc.collect()
gc.freeze()
gc.enable()`;

/**
 * What micropip holds of JavaScript, which Pyodide cannot find again by itself.
 * @param {any} api Pyodide's private API.
 */
const heldByMicropip = (api) => [
  api.public_api,
  api.public_api.loadPackage,
  api.install,
  api.loadBinaryFile,
];

/**
 * Damaged memory could give wrong results without a word. A page on plain http, as Foundry often
 * is, has no `crypto.subtle`, and a hash in JavaScript would take longer than the whole start.
 * @param {ArrayBuffer} memory
 */
function checksumOf(memory) {
  const words = new Int32Array(memory);
  let sum = words.length;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ /** @type {number} */ (words[at]), 0x9e3779b1);
  return sum;
}

/**
 * Starts an interpreter that no request and no house rule has touched, and returns its memory.
 * @param {import("pyodide").PyodideConfig} config
 * @param {Files} runtime
 * @param {Files} extras
 * @returns {Promise<Snapshot>}
 */
export async function makeSnapshot(config, runtime, extras) {
  /** @type {any} */
  const pyodide = await loadPyodide({ ...config, createPyodideModule, _makeSnapshot: true });
  const rules = await new Rules(pyodide, runtime, extras).install();
  await rules.installExtras(rules.missingParts);
  pyodide.runPython(IMPORT_EVERYTHING);
  // Pyodide insists that this list is empty.
  for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name];
  const serializer = (/** @type {unknown} */ held) => {
    const index = heldByMicropip(pyodide._api).indexOf(held);
    if (index < 0) throw new Error("Python holds a value that a snapshot cannot keep.");
    return index;
  };
  return withoutUnused(pyodide.makeMemorySnapshot({ serializer }), pyodide._module);
}

/**
 * Leaves out the stack and the free end of the heap, which are a third of the memory.
 * @param {Uint8Array} whole
 * @param {any} module
 * @returns {Snapshot}
 */
function withoutUnused(whole, module) {
  const header = whole.length - module.HEAPU8.length;
  const heapAt = header + module._emscripten_stack_get_end();
  const heap = module.HEAPU8.subarray(module._emscripten_stack_get_base(), module._sbrk(0));
  const kept = new Uint8Array(heapAt + heap.length);
  kept.set(whole.subarray(0, heapAt));
  kept.set(heap, heapAt);
  return { memory: kept.buffer, heapAt, checksum: checksumOf(kept.buffer) };
}

/**
 * Starts an interpreter from a snapshot, which it uses up. Most of the start need not wait for it.
 * @param {import("pyodide").PyodideConfig} config
 * @param {Omit<Snapshot, "memory">} about
 * @param {Promise<ArrayBuffer>} arriving
 */
export async function restoreSnapshot(config, { heapAt, checksum }, arriving) {
  const belowStack = new Uint8Array(heapAt);
  /** @type {unknown} */
  let api;
  const pyodide = await loadPyodide({
    ...config,
    _loadSnapshot: belowStack,
    _snapshotDeserializer: (index) => heldByMicropip(api)[index],
    createPyodideModule: async (settings) => {
      api = settings.API;
      /** @type {[any, ArrayBuffer]} */
      const [module, memory] = await Promise.all([createPyodideModule(settings), arriving]);
      if (checksumOf(memory) !== checksum) throw new Error("The snapshot is damaged.");
      const [heap, base] = [new Uint8Array(memory, heapAt), module._emscripten_stack_get_base()];
      module.growMemory(base + heap.length);
      module.HEAPU8.set(heap, base);
      belowStack.set(new Uint8Array(memory, 0, heapAt));
      return module;
    },
  });
  // These are still referred to, and would be a second copy of the memory.
  structuredClone(null, { transfer: [belowStack.buffer, await arriving] });
  return pyodide;
}
