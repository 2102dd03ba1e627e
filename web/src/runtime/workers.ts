// Making a worker, and telling it where its files are.
import { assetUrl } from "./assets";
import type { Addresses } from "./messages";

export interface Hosting {
  /** Our files may be redirected to another origin. */
  isForeign?: boolean;
  /** No snapshot is read or kept. */
  storesNothing?: boolean;
}

const urlsIn = (folder: string, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, assetUrl(`${folder}/${name}`)]));

export function addresses(): Addresses {
  const urls = urlsIn("runtime", Object.keys(RUNTIME_SIZES));
  return { build: BUILD, urls, extras: urlsIn("extras", EXTRAS) };
}

function script({ isForeign }: Hosting): string {
  const url = assetUrl("worker.js");
  const isOurs = !isForeign && new URL(url).origin === location.origin;
  if (isOurs || url.startsWith("data:")) return url;
  // A worker must start from this origin, but may then import from any.
  const source = `import ${JSON.stringify(url)};`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

export function newWorker(hosting: Hosting, name = "tussle-rules"): Worker {
  return new Worker(script(hosting), { type: "module", name });
}
