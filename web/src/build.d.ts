// What tools/bundle.js supplies.

/** The size in bytes of each file under runtime/. */
declare const RUNTIME_SIZES: Record<string, number>;
declare const STYLES: string;

declare module "*.woff2" {
  const relativeUrl: string;
  export default relativeUrl;
}
