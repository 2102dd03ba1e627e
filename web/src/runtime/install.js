// Shared with the build and the tests, which must take the very steps that the worker takes.

/** @typedef {{ names: string[], read: (name: string) => Promise<Uint8Array<ArrayBuffer>> }} Files */

const LIBRARY = "/library";

/**
 * Lays out the standard library as files, which import about three times as fast as from a zip.
 * `tools/precompile.py` describes the pack.
 * @param {Promise<Uint8Array<ArrayBuffer>>} packed
 * @returns {import("pyodide").PyodideConfig}
 */
export function withLibrary(packed) {
  const unpacking = packed.then((bytes) => {
    // WebKit cannot read a Blob in the single file's worker, which has no origin.
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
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
 * @param {Files} files
 * @param {string} project
 */
const wheelOf = ({ names }, project) => names.find((each) => each.startsWith(`${project}-`));

/** @param {string} name */
function notDownloaded(name) {
  const problem = `needs its file ${name}, which did not load. Check the connection, and try again`;
  const error = { field: "", label: "Tussle", problem, refused: false, story: null };
  return JSON.stringify({ error });
}

/**
 * Has micropip install the rules. Each of the extras is installed when Python first imports it.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Files} runtime
 * @param {Files} extras
 */
export async function installRules(pyodide, runtime, extras) {
  /** @type {(files: Files, name?: string) => Promise<string>} */
  const fetched = async (files, name = "") => {
    pyodide.FS.writeFile(`/tmp/${name}`, await files.read(name));
    return `/tmp/${name}`;
  };
  const [micropip, rules] = await Promise.all([
    fetched(runtime, wheelOf(runtime, "micropip")),
    fetched(runtime, wheelOf(runtime, "tussle_rules")),
  ]);

  /** @param {string} path */
  async function install(path) {
    // A wheel can be imported from as it is, which saves unpacking it.
    pyodide.runPython(`import sys; sys.path.append("${micropip}")`);
    try {
      await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
    } finally {
      pyodide.runPython(`sys.path.remove("${micropip}")`);
      pyodide.FS.unlink(path);
    }
  }

  const uninstalled = new Set(extras.names);

  /** @param {string} wheel */
  async function installExtra(wheel) {
    await install(await fetched(extras, wheel));
    uninstalled.delete(wheel);
  }

  /**
   * Answers a request. One that stops for want of an extra is made again once that is installed.
   * @param {(request: string) => string} handle
   * @param {string} request
   * @returns {Promise<string>}
   */
  async function answer(handle, request) {
    try {
      return handle(request);
    } catch (error) {
      const module = /ModuleNotFoundError: No module named '([\w.]+)'/.exec(String(error))?.[1];
      const wheel = module && wheelOf(extras, module.replace("py_rules.", "tussle_"));
      if (!wheel || !uninstalled.has(wheel)) throw error;
      await installExtra(wheel).catch(console.error);
      return uninstalled.has(wheel) ? notDownloaded(wheel) : answer(handle, request);
    }
  }

  await install(rules);
  pyodide.runPython(`
import gc
from py_rules.protocol import Session
# tools/sitecustomize.py has had collection off until now.
gc.freeze()
gc.enable()`);

  return {
    /** Returns the function that answers a new session's requests, one at a time. */
    newSession() {
      const handle = pyodide.runPython("Session().handle");
      const ask = (/** @type {string} */ request) => answer(handle, request);
      return Object.assign(ask, { close: () => handle.destroy() });
    },
    async installExtras() {
      for (const name of extras.names) await installExtra(name);
    },
  };
}
