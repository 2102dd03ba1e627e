/** Returns a name for a channel, a menu or a key of metadata, which all extensions share. */
export const ours = (name: string): string => `games.tussle/${name}`;

/** Returns a file's whole address. The SDK would look for a relative one at the site's root. */
export const address = (file: string): string => new URL(file, location.href).href;

/** The host's errors reach us as plain objects. */
export function causeOf(thrown: unknown): string {
  const { error, message } = Object(thrown) as { error?: { message?: string }; message?: string };
  return error?.message ?? message ?? String(thrown);
}
