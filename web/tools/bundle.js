// Bundles the web code for the site, which already holds runtime/, and the module.
import { copyFile, cp, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const [site, module] = process.argv.slice(2);
if (!site || !module) throw new Error("Usage: node tools/bundle.js SITE MODULE");

const names = await readdir(join(site, "runtime"));
const sizes = await Promise.all(
  names.map(async (name) => [name, (await stat(join(site, "runtime", name))).size]),
);
const styles = await build({
  entryPoints: ["src/styles/index.css"],
  bundle: true,
  minify: true,
  write: false,
  target: ["chrome111", "firefox114", "safari16.4"],
});

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
  define: {
    RUNTIME_SIZES: JSON.stringify(Object.fromEntries(sizes)),
    STYLES: JSON.stringify(styles.outputFiles[0]?.text),
  },
};
await build({ ...common, entryPoints: { foundry: "src/hosts/foundry/main.ts" }, outdir: module });
await cp("src/hosts/foundry/files", module, { recursive: true });
// The module's zip takes the site's fonts.
await rm(join(module, "fonts"), { recursive: true });

await build({
  ...common,
  entryPoints: { tussle: "src/hosts/page.ts", worker: "src/runtime/worker.ts" },
  outdir: site,
});
for (const name of ["index.html", "page.css", "icon.svg"]) {
  await copyFile(join("src/hosts", name), join(site, name));
}
