import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * Returns a folder's files in the form that `Rules` takes.
 * @param {string} folder
 * @returns {Promise<import("../src/runtime/install.js").Files>}
 */
export async function filesIn(folder) {
  return { names: await readdir(folder), read: (name) => readFile(join(folder, name)) };
}
