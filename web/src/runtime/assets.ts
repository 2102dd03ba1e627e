// Where Tussle's own files are.

let packed: Record<string, string> | undefined;

/** For the single file, which carries every other as a `data:` URL. */
export function usePacked(urls: Record<string, string>): void {
  packed = urls;
}

/** The build is part of the address, so that no cache can mix two of them. */
export function assetUrl(name: string): string {
  return packed?.[name] ?? new URL(`${name}?v=${BUILD}`, import.meta.url).href;
}

/** The page that opens a shared link, and that names this copy's storage. */
export function homeUrl(): URL {
  return packed ? new URL(location.href.replace(/[?#].*/, "")) : new URL(".", import.meta.url);
}
