import { LoadError } from "./messages";

/** How many times progress is reported. Drawing it more often would slow the start. */
const STEPS = 10;
const WASM = "application/wasm";
/** The worker replaces `fetch` once the runtime is on its way. */
const realFetch = self.fetch.bind(self);

/** Starts every download at once. Each can be read while it is still arriving. */
export function download(
  urls: Record<string, string>,
  onProgress: (fraction: number) => void,
  onFailed: (error: LoadError) => void,
): Map<string, Promise<Response>> {
  const total = Object.keys(urls).reduce((sum, name) => sum + (RUNTIME_SIZES[name] ?? 0), 0);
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
    return name.endsWith(".wasm") ? asWasm(counted) : new Response(counted);
  }

  return new Map(Object.entries(urls).map(([name, url]) => [name, start(name, url)]));
}

/** A browser will not compile a wasm of the wrong type, which some servers give it. */
const asWasm = (body: ReadableStream) => new Response(body, { headers: { "Content-Type": WASM } });

/** Passes on the browser's own response if it can, since compiled code is cached with that. */
export async function downloadWasm(url: string): Promise<Response> {
  const response = await realFetch(url);
  return response.headers.get("Content-Type") === WASM ? response : asWasm(bodyOf(response, url));
}

/** Downloads one file whole. */
export async function downloadWhole(url: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(await open(url)).arrayBuffer());
}

async function open(url: string): Promise<ReadableStream<Uint8Array>> {
  return bodyOf(await realFetch(url), url);
}

function bodyOf({ ok, body }: Response, url: string): ReadableStream<Uint8Array> {
  if (!ok || !body) throw new Error("Not found");
  const isPacked = url.startsWith("data:application/gzip");
  return isPacked ? body.pipeThrough(new DecompressionStream("gzip")) : body;
}
