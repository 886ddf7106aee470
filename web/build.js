// Bundles the page into dist/, or into the folder given as an argument.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const outdir = resolve(process.argv[2] ?? join(here, "dist"));

/** Returns the folder of each package that has a file in the bundle, whether or not the page imports it directly. */
function bundledPackages(metafile) {
  const folders = Object.keys(metafile.inputs).map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
  return [...new Set(folders.filter(Boolean))].sort().map((folder) => join(here, folder));
}

/** Returns a package's name, version and licence. A package with no licence file stops the build. */
function licenseNotice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is in the bundle, but has no licence file`);
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8"));
  return [`${name} ${version}`, ...texts].join("\n\n");
}

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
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
  metafile: true,
  outdir,
});
writeFileSync(join(outdir, "licenses.txt"), bundledPackages(metafile).map(licenseNotice).join("\n\n"));
