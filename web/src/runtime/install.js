// Shared with the build and the tests, which must take the very steps that the worker takes.

const LIBRARY = "/library";

/**
 * Lays out the standard library as files, which import about three times as fast as from a zip.
 * `tools/precompile.py` describes the pack.
 * @param {Promise<Uint8Array<ArrayBuffer>>} packed
 * @returns {import("pyodide").PyodideConfig}
 */
export function withLibrary(packed) {
  const unpacking = packed.then((bytes) => {
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  });
  /** @type {import("pyodide").PyodideConfig["fsInit"]} */
  const fsInit = async (FS) => {
    const bytes = new Uint8Array(await unpacking);
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    /** @type {Record<string, number>} */
    const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    for (const [name, size] of Object.entries(sizes)) {
      const path = `${LIBRARY}/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes.subarray(at, at + size));
      at += size;
    }
  };
  return { fsInit, env: { PYTHONPATH: LIBRARY } };
}

/**
 * Has micropip install the rules, and returns the function that answers requests.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string[]} names The runtime's files.
 * @param {(name: string) => Promise<Uint8Array>} read
 * @returns {Promise<(request: string) => string>}
 */
export async function installRules(pyodide, names, read) {
  const [micropip, rules] = await Promise.all(
    ["micropip-", "tussle_rules-"].map(async (start) => {
      const name = names.find((each) => each.startsWith(start)) ?? start;
      pyodide.FS.writeFile(`/tmp/${name}`, await read(name));
      return `/tmp/${name}`;
    }),
  );
  // A wheel can be imported from as it is, which saves unpacking one that is used once.
  pyodide.runPython(`import sys; sys.path.append("${micropip}")`);
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${rules}`, { deps: false });
  return pyodide.runPython(`
import gc, os
sys.path.remove("${micropip}")
os.remove("${rules}")
from py_rules.protocol import Session
# tools/sitecustomize.py has had collection off until now.
gc.freeze()
gc.enable()
Session().handle`);
}
