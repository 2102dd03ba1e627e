// What tools/bundle.js supplies.

/** Names this build. It changes whenever any file of the site does. */
declare const BUILD: string;
/** The size in bytes of each file under runtime/. */
declare const RUNTIME_SIZES: Record<string, number>;
/** The name of each file under extras/. */
declare const EXTRAS: string[];
/** The integrity of each file that the page needs offline, for the service worker alone. */
declare const OFFLINE_FILES: Record<string, string>;
declare const STYLES: string;
/** Python's reply to `catalogue`, as JSON, so that the first screen need not wait for it. */
declare const CATALOGUE: string;

declare module "#pyodide-module" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
/** The popover's own styles. Only the Owlbear extension has them. */
declare const OWLBEAR_STYLES: string;
