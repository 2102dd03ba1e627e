// Bundles the web code. OUT already holds site/runtime/, site/extras/ and the catalogue.
import { createHash } from "node:crypto";
import { copyFile, cp, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const [out] = process.argv.slice(2);
if (!out) throw new Error("Usage: node tools/bundle.js OUT");
const [site, module, single] = [join(out, "site"), join(out, "foundry"), join(out, "single")];

/** @param {string} folder */
async function filesIn(folder) {
  const paths = (await readdir(folder, { recursive: true })).map((name) => join(folder, name));
  const areFiles = await Promise.all(paths.map(async (path) => (await stat(path)).isFile()));
  return paths.filter((_, index) => areFiles[index]).sort();
}

/** @param {string[]} paths */
async function digest(...paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(await readFile(path));
  return hash.digest();
}

/** @param {string} entry */
async function stylesOf(entry) {
  const styles = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox114", "safari16.4"],
  });
  return styles.outputFiles[0]?.text;
}

async function addPictures() {
  await mkdir(join(site, "fonts"));
  for (const font of ["fraunces", "inter"]) {
    const file = `node_modules/@fontsource-variable/${font}/files/${font}-latin-wght-normal.woff2`;
    await copyFile(file, join(site, "fonts", `${font}.woff2`));
  }
  await initWasm(readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  // With a margin, since a phone crops an app's icon to a shape of its own.
  const icon = (await readFile(join(site, "icon.svg"), "utf8")).replace(
    "0 0 32 32",
    "-11 -10 54 54",
  );
  for (const value of [192, 512]) {
    const drawn = new Resvg(icon, { background: "#f3ede1", fitTo: { mode: "width", value } });
    await writeFile(join(site, `icon-${value}.png`), drawn.render().asPng());
  }
}

/** Foundry's language file also holds the sentences that every shared table uses. */
async function addSharedTexts() {
  const path = join(module, "lang", "en.json");
  const [own, shared] = await Promise.all(
    [path, "src/room/texts.json"].map(async (each) => JSON.parse(await readFile(each, "utf8"))),
  );
  await writeFile(path, JSON.stringify({ TUSSLE: { ...shared, ...own.TUSSLE } }, null, 2));
}

await cp("src/hosts/page/files", site, { recursive: true });
await cp("src/hosts/foundry/files", module, { recursive: true });
await cp("src/hosts/page/single.html", join(single, "single.html"));
await addPictures();
await addSharedTexts();

const sources = [...(await filesIn("src")), ...(await filesIn(out)), "package-lock.json"];
const buildName = (await digest("tools/bundle.js", ...sources)).toString("hex").slice(0, 12);
const page = await readFile(join(site, "index.html"), "utf8");
await writeFile(join(site, "index.html"), page.replaceAll("BUILD", buildName));

const runtime = join(site, "runtime");
const sizes = await Promise.all(
  (await filesIn(runtime)).map(async (path) => [relative(runtime, path), (await stat(path)).size]),
);
const define = {
  BUILD: JSON.stringify(buildName),
  RUNTIME_SIZES: JSON.stringify(Object.fromEntries(sizes)),
  EXTRAS: JSON.stringify(await readdir(join(site, "extras"))),
  STYLES: JSON.stringify(await stylesOf("src/styles/index.css")),
  CATALOGUE: JSON.stringify(await readFile(join(out, "catalogue.json"), "utf8")),
};

/**
 * @param {string} entry
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} [options]
 */
const bundle = (entry, outfile, options) =>
  build({
    entryPoints: [`./src/${entry}`],
    outfile,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    define,
    ...options,
  });

/** The extension is added last, so that the page's offline cache holds none of it. */
async function addOwlbear() {
  const folder = join(site, "owlbear");
  await cp("src/hosts/owlbear/files", folder, { recursive: true });
  const { version } = JSON.parse(await readFile("../module.json", "utf8"));
  for (const name of ["manifest.json", "background.html", "popover.html"]) {
    const text = await readFile(join(folder, name), "utf8");
    await writeFile(
      join(folder, name),
      text.replace("BUILD", buildName).replace("VERSION", version),
    );
  }
  const options = {
    // The runtime and the fonts are the site's, one folder up.
    banner: { js: 'const siteUrl = new URL("..", import.meta.url).href;' },
    define: {
      ...define,
      "import.meta.url": "siteUrl",
      OWLBEAR_STYLES: JSON.stringify(await stylesOf("src/hosts/owlbear/popover.css")),
    },
  };
  for (const name of ["background", "popover"])
    await bundle(`hosts/owlbear/${name}`, join(folder, `${name}.js`), options);
}

await Promise.all([
  bundle("hosts/foundry/main", join(module, "foundry.js")),
  bundle("hosts/page/main", join(site, "page.js")),
  bundle("hosts/page/single", join(single, "single.js")),
  // Pyodide imports these only under Node.
  bundle("runtime/worker", join(site, "worker.js"), {
    external: ["node:*", "ws"],
    logLevel: "error",
  }),
]);

const offline = await Promise.all(
  (await filesIn(site)).map(async (path) => [
    relative(site, path).replaceAll("\\", "/"),
    `sha256-${(await digest(path)).toString("base64")}`,
  ]),
);
await bundle("hosts/offline/main", join(site, "offline.js"), {
  format: "iife",
  define: { ...define, OFFLINE_FILES: JSON.stringify(Object.fromEntries(offline)) },
});
await bundle("hosts/embed", join(site, "tussle.js"));
await addOwlbear();
