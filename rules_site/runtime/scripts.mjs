// scripts.mjs NODE_MODULES ASSETS: bundles the site's scripts and styles, and prints the files as JSON.
// Every module in js/page runs on every page; every module in js/workers is a worker's script.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const [modules, assets] = process.argv.slice(2);
const { build } = createRequire(join(modules, "/"))("esbuild");
const list = (folder) => readdirSync(join(assets, folder)).sort().map((name) => `./${folder}/${name}`);

const generated = {
  "site.js": list("js/page").map((name) => `import "${name}";`),
  "site.css": ["css/base", "css/page", "css/widgets"].flatMap(list).map((name) => `@import "${name}";`),
};
const plugin = {
  name: "generated",
  setup(builder) {
    builder.onResolve({ filter: /^site\.(js|css)$/ }, ({ path }) => ({ path, namespace: "generated" }));
    builder.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({
      contents: generated[path].join("\n"),
      loader: path.split(".")[1],
      resolveDir: assets,
    }));
  },
};

const common = {
  absWorkingDir: assets,
  bundle: true,
  minify: true,
  preserveSymlinks: true,
  format: "esm",
  target: ["chrome114", "firefox115", "safari16.5"],
  nodePaths: [modules],
  outdir: "bundled",
  entryNames: "[name].[hash]",
  chunkNames: "[name].[hash]",
  assetNames: "[name].[hash]",
  loader: { ".woff2": "file", ".svg": "dataurl" },
  plugins: [plugin],
  write: false,
  metafile: true,
};
const builds = await Promise.all([
  build({ ...common, entryPoints: Object.keys(generated), splitting: true }),
  build({ ...common, entryPoints: list("js/workers"), entryNames: "worker-[name].[hash]" }),
]);

const outputs = Object.assign({}, ...builds.map(({ metafile }) => metafile.outputs));
const entry = (source) => Object.keys(outputs).find((name) => outputs[name].entryPoint === source);
const needed = (name) => outputs[name].imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
const script = entry("generated:site.js");
const files = builds.flatMap(({ outputFiles }) => outputFiles);
console.log(
  JSON.stringify({
    script: basename(script),
    preload: needed(script).map((name) => basename(name)),
    style: basename(entry("generated:site.css")),
    workers: Object.fromEntries(list("js/workers").map((name) => [basename(name, ".js"), basename(entry(name.slice(2)))])),
    files: Object.fromEntries(files.map(({ path, contents }) => [basename(path), Buffer.from(contents).toString("base64")])),
  }),
);
