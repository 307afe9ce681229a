// Usage, in a package's folder: bundle.mjs [--shorten] [ENTRY...]. Bundles src/index.ts, and any further entries, into dist/.
// One file loads far faster than dozens. Other packages stay imports, and nothing is minified but for
// --shorten, which tightens the syntax and the names of inner members. A .cts entry is only compiled.
import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { LAZY_REGEXPS, writeAsAscii } from "./quick-start.mjs";

const further = process.argv.slice(2).filter((word) => word.endsWith(".ts"));
const commonJs = process.argv.slice(2).filter((word) => word.endsWith(".cts"));
const shortens = process.argv.includes("--shorten");
const { metafile } = await build({
  entryPoints: ["src/index.ts", ...further],
  outdir: "dist",
  bundle: true,
  splitting: further.length > 0,
  packages: "external",
  format: "esm",
  platform: "neutral",
  external: ["node:*"],
  target: "es2022",
  ...(shortens && { minifySyntax: true, mangleProps: (await import("./inner-names.mjs")).innerNames("src") }),
  metafile: true,
  supported: LAZY_REGEXPS,
  logLevel: "warning",
}).catch(() => process.exit(1));
writeAsAscii(metafile);
await build({ entryPoints: commonJs, outdir: "dist", outExtension: { ".js": ".cjs" }, format: "cjs" });

// Shared chunks are named by their content, so old ones would pile up and be published.
for (const file of readdirSync("dist").map((name) => `dist/${name}`)) {
  if (file.endsWith(".js") && !metafile.outputs[file]) rmSync(file);
}
