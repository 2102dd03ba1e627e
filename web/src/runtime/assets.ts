// Where Tussle's own files are.

let packed: Record<string, string> | undefined;

/** Sets the `data:` URLs under which the single-file page carries the other files. */
export function usePacked(urls: Record<string, string>): void {
  packed = urls;
}

/** Returns a file's address. It includes the build, so that no cache can mix two builds. */
export function assetUrl(name: string): string {
  return packed?.[name] ?? new URL(`${name}?v=${BUILD}`, import.meta.url).href;
}

/** Returns the address of the page that opens shared links. It also names this copy's storage. */
export function homeUrl(): URL {
  return packed ? new URL(location.href.replace(/[?#].*/, "")) : new URL(".", import.meta.url);
}
