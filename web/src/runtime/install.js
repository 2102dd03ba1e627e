// Shared with the build and the tests, which must take the very steps that the worker takes.

/** @typedef {{ names: string[], read: (name: string) => Promise<Uint8Array<ArrayBuffer>> }} Files */

/** The rules' core is `tussle_rules`, and each other part is a wheel whose name starts like this. */
const PART = "tussle_rules_";
/** These parts are imported before a request changes anything, so each can be installed alone. */
const STANDS_ALONE = /^tussle_rules_(games_|odds|importing)/;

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

/** The rules in one interpreter. Each of the extras is installed when Python first imports it. */
export class Rules {
  #pyodide;
  #runtime;
  #extras;
  #uninstalled;
  #hasMicropip = false;

  /**
   * @param {import("pyodide").PyodideAPI} pyodide
   * @param {Files} runtime
   * @param {Files} extras
   */
  constructor(pyodide, runtime, extras) {
    this.#pyodide = pyodide;
    this.#runtime = runtime;
    this.#extras = extras;
    this.#uninstalled = new Set(extras.names);
  }

  /** The wheels of the rules that are not installed yet. */
  get missingParts() {
    return [...this.#uninstalled].filter((name) => name.startsWith(PART));
  }

  /** Has micropip install the core. */
  async install() {
    const core = wheelOf(this.#runtime, "tussle_rules") ?? "";
    await this.installWheel(core, await this.#runtime.read(core));
    this.#pyodide.runPython(`
import gc
import py_rules.protocol
# tools/sitecustomize.py has had collection off until now.
gc.freeze()
gc.enable()`);
    return this;
  }

  /** Notes that this interpreter came from a snapshot, which has every part imported. */
  restored() {
    for (const name of this.missingParts) this.#uninstalled.delete(name);
    // Dice come from the system, but a house rule or a library may use the shared generator.
    this.#pyodide.runPython("import random; random.seed()");
    return this;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} wheel
   */
  async installWheel(name, wheel) {
    const pyodide = this.#pyodide;
    const [path, micropip] = [`/tmp/${name}`, "/tmp/micropip.whl"];
    if (!this.#hasMicropip) {
      const bytes = await this.#runtime.read(wheelOf(this.#runtime, "micropip") ?? "");
      pyodide.FS.writeFile(micropip, bytes);
      this.#hasMicropip = true;
    }
    pyodide.FS.writeFile(path, wheel);
    // A wheel can be imported from as it is, which saves unpacking it.
    pyodide.runPython(`import sys; sys.path.append("${micropip}")`);
    try {
      await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
    } finally {
      pyodide.runPython(`sys.path.remove("${micropip}")`);
      pyodide.FS.unlink(path);
    }
  }

  /**
   * Does nothing if it is already installed.
   * @param {string} name
   * @param {Uint8Array} wheel
   */
  async installExtra(name, wheel) {
    if (this.#uninstalled.has(name)) await this.installWheel(name, wheel);
    this.#uninstalled.delete(name);
  }

  /** Installs none of them until all have arrived. */
  async installExtras(names = [...this.#uninstalled]) {
    const read = async (/** @type {string} */ name) =>
      /** @type {const} */ ([name, await this.#extras.read(name)]);
    for (const extra of await Promise.all(names.map(read))) await this.installExtra(...extra);
  }

  /** Returns the function that answers a new session's requests, one at a time. */
  newSession() {
    const handle = this.#pyodide.runPython("py_rules.protocol.Session().handle");
    const ask = (/** @type {string} */ request) => this.#answer(handle, request);
    return Object.assign(ask, { close: () => handle.destroy() });
  }

  /**
   * Answers a request. One that stops for want of an extra is made again once that is installed.
   * @param {(request: string) => string} handle
   * @param {string} request
   * @returns {Promise<string>}
   */
  async #answer(handle, request) {
    try {
      return handle(request);
    } catch (error) {
      const module = /ModuleNotFoundError: No module named '([\w.]+)'/.exec(String(error))?.[1];
      const wheels = module ? this.#wheelsFor(module) : [];
      if (wheels.length === 0) throw error;
      await this.installExtras(wheels).catch(console.error);
      const missing = wheels.find((name) => this.#uninstalled.has(name));
      return missing ? notDownloaded(missing) : this.#answer(handle, request);
    }
  }

  /** @param {string} module */
  #wheelsFor(module) {
    const wheel = [PART, "tussle_"]
      .map((start) => module.replace("py_rules.", start).replaceAll(".", "_"))
      .map((project) => wheelOf(this.#extras, project))
      .find((name) => name && this.#uninstalled.has(name));
    if (!wheel) return [];
    return wheel.startsWith(PART) && !STANDS_ALONE.test(wheel) ? this.missingParts : [wheel];
  }
}
