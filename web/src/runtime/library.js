// Shared with the build and the tests, which must take the very steps that the worker takes.

export const LIBRARY = "/library";

/**
 * Lays out the standard library as files, which import about three times as fast as from a zip.
 * `tools/precompile.py` describes the pack.
 * @param {Promise<Uint8Array<ArrayBuffer>>} packed
 * @returns {import("pyodide").PyodideConfig}
 */
export function withLibrary(packed) {
  const unpacking = packed.then((bytes) => {
    // WebKit cannot read a Blob in the single file's worker, which has no origin.
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  });
  /** @type {import("pyodide").PyodideConfig["fsInit"]} */
  const fsInit = async (FS) => {
    const bytes = new Uint8Array(await unpacking);
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    /** @type {Record<string, number>} */
    const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    for (const [name, size] of Object.entries(sizes)) {
      const path = `${LIBRARY}/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes.subarray(at, at + size));
      at += size;
    }
  };
  return { fsInit, env: { PYTHONPATH: LIBRARY } };
}
