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

/** @param {string} problem */
const refusal = (problem, label = "Tussle") =>
  JSON.stringify({ error: { field: "", label, problem, refused: false, story: null } });

/** @param {string} name */
const notDownloaded = (name) =>
  refusal(`needs its file ${name}, which did not load. Check the connection, and try again`);

const ABOUT_A_FILE = /^\{"op": ?"rules-(inspect|load)"/;
// The heartbeat sends the signal. It reaches a rule that is stuck in a loop of a library's.
const WATCH_HOUSE_RULES = `
def watch_house_rules(tell):
    import _signal, tussle_standard
    from py_rules.house_rules import guard
    _signal.signal(_signal.SIGALRM, lambda *_: guard.tick())
    guard.WATCHERS[:] = [lambda source: tell(*(source or ()))]
watch_house_rules`;

/** The rules in one interpreter. Each of the extras is installed when Python first imports it. */
export class Rules {
  #pyodide;
  #runtime;
  #extras;
  #uninstalled;
  #hasMicropip = false;
  #isWatching = false;
  /** The projects of the house rules that are installed. */
  #houseRules = new Set();
  /**
   * It is called before and after each run of a house rule's code.
   * @type {(rule: import("./messages").RunningRule | undefined) => void}
   */
  onHouseRule = () => {};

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
    const ask = async (/** @type {string} */ request) =>
      (ABOUT_A_FILE.test(request) && (await this.#prepareFor(handle, JSON.parse(request)))) ||
      this.#answer(handle, request);
    return Object.assign(ask, { close: () => handle.destroy() });
  }

  /**
   * Installs all that a house rule may import, and for a `rules-load` the rule itself. None of its
   * code runs. Returns the reply if that fails.
   * @param {(request: string) => string} handle
   * @param {{ op: string, file: string, base64: string, hash?: string }} request
   */
  async #prepareFor(handle, { op, file, base64, hash }) {
    const wheels = [...this.missingParts, wheelOf(this.#extras, "tussle_standard") ?? ""];
    const missing = await this.#tryInstalling(wheels);
    if (missing) return notDownloaded(missing);
    if (!this.#isWatching)
      this.#pyodide.runPython(WATCH_HOUSE_RULES)((file = "", hash = "") =>
        this.onHouseRule(hash ? { file, hash } : undefined),
      );
    this.#isWatching = true;
    if (op !== "rules-load") return undefined;
    const { result } = JSON.parse(handle(JSON.stringify({ op: "rules-inspect", file, base64 })));
    // The request itself says what is wrong with a file, or with its hash.
    return result?.hash === hash ? this.#installHouseRule(file, result.wheel) : undefined;
  }

  /**
   * A second version of a wheel is tried from Python's own copy, and installed at the next start.
   * @param {string} file
   * @param {{ name: string, base64: string }} wheel
   */
  async #installHouseRule(file, { name, base64 }) {
    const [project] = name.toLowerCase().split("-");
    if (this.#houseRules.has(project)) return undefined;
    try {
      await this.installWheel(
        name,
        Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)),
      );
    } catch (error) {
      return refusal(`could not be installed (${String(error).trim().split("\n").at(-1)})`, file);
    }
    this.#houseRules.add(project);
    return undefined;
  }

  /**
   * Returns the name of one that did not arrive, if any.
   * @param {string[]} wheels
   */
  async #tryInstalling(wheels) {
    const isMissing = (/** @type {string} */ name) => this.#uninstalled.has(name);
    await this.installExtras(wheels.filter(isMissing)).catch(console.error);
    return wheels.find(isMissing);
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
      const missing = await this.#tryInstalling(wheels);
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
