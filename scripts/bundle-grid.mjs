// Bundles the package with the CSV parser inside it. As an import, d3-dsv would add milliseconds to every start of
// the command, and would make users install the dependencies of its own command line.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { LAZY_REGEXPS, writeAsAscii } from "./quick-start.mjs";

const { metafile } = await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  external: ["@puzzle-kit/core"],
  format: "esm",
  platform: "neutral",
  target: "es2022",
  footer: { js: `/* This file includes d3-dsv.\n${readFileSync("node_modules/d3-dsv/LICENSE", "utf8")}*/` },
  metafile: true,
  supported: LAZY_REGEXPS,
  logLevel: "warning",
}).catch(() => process.exit(1));
writeAsAscii(metafile);
