// Bundles the web code into a folder that already holds runtime/. Run by assemble.py.
import { copyFile, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const site = process.argv[2];
if (!site) throw new Error("Usage: node tools/bundle.js SITE");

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

await build({
  entryPoints: { tussle: "src/hosts/page.ts", worker: "src/runtime/worker.ts" },
  outdir: site,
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
});
for (const name of ["index.html", "page.css", "icon.svg"]) {
  await copyFile(join("src/hosts", name), join(site, name));
}
