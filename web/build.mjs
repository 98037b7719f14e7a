// Bundles each page of src/pages into the folder given, gzipped, for the daemon to embed.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const folder = process.argv[2];
const pages = fileURLToPath(new URL("src/pages", import.meta.url));

const { outputFiles } = await build({
  entryPoints: readdirSync(pages).map((name) => join(pages, name)),
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome100", "firefox100", "safari15"],
  chunkNames: "part-[hash]",
  outdir: folder,
  write: false,
});

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const { path, contents } of outputFiles) {
  // A page's style sheet already holds the styles of the parts that it fetches later.
  if (/^part-.*\.css$/.test(basename(path))) continue;
  writeFileSync(join(folder, basename(path)), gzipSync(contents, { level: 9 }));
}
