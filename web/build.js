// Bundles the page into dist/, or into the folder given as an argument.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const outdir = resolve(process.argv[2] ?? join(here, "dist"));
const read = (...path) => readFileSync(join(here, ...path), "utf8");

rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: here,
  entryPoints: { viewer: "src/main.ts", style: "src/style/all.css", index: "src/index.html", icon: "src/icon.svg" },
  loader: { ".html": "copy", ".svg": "copy", ".glsl": "text" },
  bundle: true,
  minify: true,
  lineLimit: 400,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  banner: { js: "// The licences of the libraries in this file are in licenses.txt." },
  outdir,
});

const libraries = Object.entries(JSON.parse(read("package.json")).dependencies);
const notices = libraries.map(([name, version]) => `${name} ${version}\n\n${read("node_modules", name, "LICENSE")}`);
writeFileSync(join(outdir, "licenses.txt"), notices.join("\n\n"));
