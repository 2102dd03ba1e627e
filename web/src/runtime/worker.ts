// The module Worker: starts Pyodide, has micropip install the rules, then relays JSON text.
import "./notNode";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { download, downloadWhole } from "./download";
import { Heartbeat } from "./heartbeat";
import { installRules, withLibrary } from "./install";
import { type FromWorker, LoadError, type Progress, type ToWorker } from "./messages";

/** Where Pyodide is told that its files are. `serveOnly` answers for it. */
const INDEX = "file:///runtime/";

const post = (message: FromWorker) => self.postMessage(message);
const heartbeat = new Heartbeat(() => post({ kind: "heard" }));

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

/** Pyodide only logs a wasm that does not compile, and then waits for ever. */
function failOnBadWasm(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch((error: unknown) => {
      fail(new LoadError("The Python runtime is damaged, or this browser cannot run it."));
      throw error;
    });
}

// Nor does it pass on a failure to lay out the library.
self.onunhandledrejection = ({ reason }) => fail(reason);

async function start({ build, urls, extras }: Extract<ToWorker, { kind: "start" }>) {
  if (build !== BUILD) throw new LoadError("It has been updated, so reload this page.");
  const onProgress = (fraction: number) => report(fraction < 1 ? "download" : "python", fraction);
  serveOnly(download(urls, onProgress, fail));
  failOnBadWasm();
  const contents = async (name: string) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  const library = withLibrary(contents("library.pack"));
  const pyodide = await loadPyodide({ indexURL: INDEX, createPyodideModule, ...library });
  report("rules");
  heartbeat.follow(pyodide);
  const rules = await installRules(
    pyodide,
    { names: Object.keys(urls), read: contents },
    {
      names: Object.keys(extras),
      read: (name) => heartbeat.during(() => downloadWhole(extras[name] ?? name)),
    },
  );
  handle = rules.newSession();
  post({ kind: "ready" });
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

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  const work = () =>
    data.kind === "start" ? heartbeat.during(() => start(data)) : answer(data.id, data.requests);
  last = last.then(work).catch(fail);
};
