// The module Worker: starts Pyodide, has micropip install the rules, then relays JSON text.
import "./notNode";
import "./noStacks";
import { loadPyodide } from "pyodide";
import createPyodideModule from "#pyodide-module";
import { download, downloadWasm, downloadWhole } from "./download";
import { Heartbeat } from "./heartbeat";
import { type Files, Rules } from "./install";
import { withLibrary } from "./library";
import {
  type Addresses,
  type FromWorker,
  LoadError,
  type Progress,
  type ToWorker,
} from "./messages";
import { recordStacks } from "./noStacks";
import { makeSnapshot, restoreSnapshot } from "./snapshot";

/** Where Pyodide is told that its files are. `serveOnly` answers for it. */
const INDEX = "file:///runtime/";
const WASM = "pyodide.asm.wasm";
/** A start from a snapshot needs no library and no wheel, and has its wasm in a cache. */
const NOT_COUNTED = /\.(pack|whl|wasm)$/;
/** The page's first requests go before the parts that nobody has asked for. */
const REST_MS = 300;

const post = (message: FromWorker) => self.postMessage(message);
const heartbeat = new Heartbeat((rule) => post({ kind: "heard", rule }));

function report(stage: Progress["stage"], fraction = 1): void {
  heartbeat.headway();
  post({ kind: "progress", progress: { stage, fraction } });
}

function fail(error: unknown): void {
  console.error(error);
  const cause = error instanceof LoadError ? error.message : "Python stopped unexpectedly.";
  post({ kind: "failed", cause });
}

/** From here on Pyodide can fetch what we download, and nothing else. */
function serveOnly(files: Map<string, Promise<Response>>): void {
  self.fetch = async (input) =>
    files.get(String(input).replace(INDEX, "")) ?? new Response(null, { status: 404 });
}

/**
 * Compiles the wasm at once, and gives Pyodide that when it asks.
 * Pyodide would only log a wasm that does not compile, and then wait for ever.
 */
function compileWasm(response: Promise<Response>): void {
  const compiled = response.then((arrived) =>
    WebAssembly.compileStreaming(arrived).catch(() => {
      throw new LoadError("The Python runtime is damaged, or this browser cannot run it.");
    }),
  );
  compiled.catch(fail);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

// Nor does it pass on a failure to lay out the library, or to fetch a file.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};

/** Starts the downloads that Pyodide and the rules need. Returns what they are to be given. */
function prepare({ build, urls, extras }: Addresses, { isRestored = false } = {}) {
  if (build !== BUILD) throw new LoadError("It has been updated, so reload this page.");
  const onProgress = (fraction: number) => report(fraction < 1 ? "download" : "python", fraction);
  const needed = Object.entries(urls).filter(([name]) => !(isRestored && NOT_COUNTED.test(name)));
  const arriving = download(Object.fromEntries(needed), onProgress, fail);
  serveOnly(arriving);
  compileWasm(arriving.get(WASM) ?? downloadWasm(urls[WASM] ?? WASM));
  const filesAt = (addresses: Record<string, string>): Files => ({
    names: Object.keys(addresses),
    read: async (name) =>
      arriving.has(name)
        ? new Uint8Array(await (await fetch(name)).arrayBuffer())
        : heartbeat.during(() => downloadWhole(addresses[name] ?? name)),
  });
  const runtime = filesAt(urls);
  const library = isRestored ? {} : withLibrary(runtime.read("library.pack"));
  return { config: { indexURL: INDEX, ...library }, runtime, extras: filesAt(extras) };
}

async function start(addresses: Addresses): Promise<void> {
  const { config, runtime, extras } = prepare(addresses);
  const pyodide = await loadPyodide({ ...config, createPyodideModule });
  report("rules");
  heartbeat.follow(pyodide);
  const rules = await new Rules(pyodide, runtime, extras).install();
  serve(rules);
  setTimeout(() => installTheRest(rules, addresses).catch(console.error), REST_MS);
}

let receiveMemory: (memory: ArrayBuffer) => void;
const memorySent = new Promise<ArrayBuffer>((resolve) => {
  receiveMemory = resolve;
});

async function restore(message: Extract<ToWorker, { kind: "restore" }>): Promise<void> {
  const { config, runtime, extras } = prepare(message, { isRestored: true });
  const pyodide = await restoreSnapshot(config, message.about, memorySent);
  heartbeat.follow(pyodide);
  serve(new Rules(pyodide, runtime, extras).restored());
}

function serve(rules: Rules): void {
  recordStacks();
  rules.onHouseRule = heartbeat.inRule;
  handle = rules.newSession();
  post({ kind: "ready" });
}

/** One part at a time, so that a request never waits for more than one. */
async function installTheRest(rules: Rules, { extras }: Addresses): Promise<void> {
  for (const name of rules.missingParts) {
    if (!rules.missingParts.includes(name)) continue;
    const wheel = await downloadWhole(extras[name] ?? name);
    await inTurn(() => rules.installExtra(name, wheel));
  }
  post({ kind: "installed" });
}

async function sendSnapshot(addresses: Addresses): Promise<void> {
  const { config, runtime, extras } = prepare(addresses);
  const snapshot = await makeSnapshot(config, runtime, extras);
  self.postMessage({ kind: "snapshot", snapshot } satisfies FromWorker, {
    transfer: [snapshot.memory],
  });
}

let handle: (request: string) => Promise<string>;

async function answer(id: number, requests: string[]): Promise<void> {
  heartbeat.headway();
  const replies = [];
  for (const request of requests) {
    const reply = await handle(request);
    replies.push(reply);
    if (reply.startsWith('{"error"')) break;
  }
  post({ kind: "replies", id, replies });
}

/** A request that waits for an extra holds up those behind it, so that their order is kept. */
let last = Promise.resolve();

function inTurn(work: () => Promise<void>): Promise<void> {
  const done = last.then(work);
  last = done.catch(() => {});
  return done;
}

function obey(message: Exclude<ToWorker, { kind: "memory" }>): Promise<void> {
  if (message.kind === "ask") return answer(message.id, message.requests);
  if (message.kind === "make-snapshot") return sendSnapshot(message);
  return heartbeat.during(() => (message.kind === "start" ? start(message) : restore(message)));
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "memory") receiveMemory(data.memory);
  else inTurn(() => obey(data)).catch(fail);
};
