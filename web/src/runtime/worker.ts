// The module Worker: starts Pyodide, has micropip install the rules, then relays JSON text.
import type { loadPyodide } from "pyodide";
import { download } from "./download";
import { type FromWorker, LoadError, type Progress, type ToWorker } from "./messages";

const runtime = new URL("runtime/", import.meta.url);
const post = (message: FromWorker) => self.postMessage(message);
const report = (stage: Progress["stage"], fraction = 1) =>
  post({ kind: "progress", progress: { stage, fraction } });

function fail(error: unknown): void {
  console.error(error);
  const cause = error instanceof LoadError ? error.message : "Python stopped unexpectedly.";
  post({ kind: "failed", cause });
}

function wheelUrl(project: string): string {
  const name = Object.keys(RUNTIME_SIZES).find((each) => each.startsWith(`${project}-`));
  return new URL(name ?? project, runtime).href;
}

/** From here on Pyodide can fetch what we downloaded, and nothing else. */
function serveOnly(files: Map<string, Blob>): void {
  self.fetch = async (input) => {
    const file = files.get(input instanceof Request ? input.url : String(input));
    return file ? new Response(file) : new Response(null, { status: 404 });
  };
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

async function start(): Promise<(request: string) => string> {
  // Under Electron, Pyodide would take itself to be in Node.
  if ("process" in self) Object.defineProperty(self, "process", { value: undefined });
  const data = Object.entries(RUNTIME_SIZES).filter(([name]) => !name.endsWith(".mjs"));
  const [files, loader] = await Promise.all([
    download(runtime, Object.fromEntries(data), (fraction) => report("download", fraction)),
    import(new URL("pyodide.mjs", runtime).href).catch(() => {
      throw new LoadError("The file pyodide.mjs could not be downloaded.");
    }) as Promise<{ loadPyodide: typeof loadPyodide }>,
  ]);
  serveOnly(files);
  failOnBadWasm();
  report("python");
  const pyodide = await loader.loadPyodide({ indexURL: runtime.href });
  report("rules");
  await pyodide.loadPackage(wheelUrl("micropip"), { messageCallback: () => {} });
  await pyodide.pyimport("micropip").install.callKwargs(wheelUrl("tussle_rules"), { deps: false });
  files.clear();
  return pyodide.runPython("from py_rules.protocol import Session\nSession().handle");
}

start().then((handle) => {
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    try {
      post({ kind: "reply", id: data.id, reply: handle(data.request) });
    } catch (error) {
      fail(error);
    }
  };
  post({ kind: "ready" });
}, fail);
