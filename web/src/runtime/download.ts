import { LoadError } from "./messages";

/** How many times progress is reported. Drawing it more often would slow the start. */
const STEPS = 10;
/** The worker replaces `fetch` once the runtime is on its way. */
const realFetch = self.fetch.bind(self);

/** Starts every download at once. Each can be read while it is still arriving. */
export function download(
  urls: Record<string, string>,
  onProgress: (fraction: number) => void,
  onFailed: (error: LoadError) => void,
): Map<string, Promise<Response>> {
  const total = Object.values(RUNTIME_SIZES).reduce((sum, size) => sum + size, 0);
  let received = 0;
  const steps = () => Math.min(STEPS, Math.floor((STEPS * received) / total));

  function count(bytes: number): void {
    const before = steps();
    received += bytes;
    if (steps() > before) onProgress(steps() / STEPS);
  }

  async function start(name: string, url: string): Promise<Response> {
    const fail = (): never => {
      const error = new LoadError(`The file ${name} could not be downloaded.`);
      onFailed(error);
      throw error;
    };
    const reader = (await open(url).catch(fail)).getReader();
    const counted = new ReadableStream(
      {
        async pull(controller) {
          const { done, value } = await reader.read().catch(fail);
          if (done) return controller.close();
          count(value.length);
          controller.enqueue(value);
        },
      },
      { highWaterMark: Number.POSITIVE_INFINITY },
    );
    // Given the wrong type for its wasm, as some servers do, Pyodide hangs.
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/zip";
    return new Response(counted, { headers: { "Content-Type": type } });
  }

  return new Map(Object.entries(urls).map(([name, url]) => [name, start(name, url)]));
}

/** Downloads one file whole. */
export async function downloadWhole(url: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(await open(url)).arrayBuffer());
}

async function open(url: string): Promise<ReadableStream<Uint8Array>> {
  const { ok, body } = await realFetch(url);
  if (!ok || !body) throw new Error("Not found");
  const isPacked = url.startsWith("data:application/gzip");
  return isPacked ? body.pipeThrough(new DecompressionStream("gzip")) : body;
}
