import { LoadError } from "./messages";

/** Fetches files whole, so that progress is real and a missing file is named. */
export async function download(
  base: URL,
  sizes: Record<string, number>,
  onProgress: (fraction: number) => void,
): Promise<Map<string, Blob>> {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(Math.min(1, received / total));
  };
  const files = Object.keys(sizes).map(async (name) => {
    const url = new URL(name, base).href;
    try {
      return [url, await fetchCounting(url, count)] as const;
    } catch {
      throw new LoadError(`The file ${name} could not be downloaded.`);
    }
  });
  return new Map(await Promise.all(files));
}

async function fetchCounting(url: string, count: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    count(part.value.length);
  }
  // Given the wrong type for its wasm, as some servers do, Pyodide hangs.
  return new Blob(chunks, { type: url.endsWith(".wasm") ? "application/wasm" : "" });
}
