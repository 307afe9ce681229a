// Bundles the command into one file that starts fast. Commander goes inside it, since loading its CommonJS files takes
// longer than solving eight queens.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { LAZY_REGEXPS, writeAsAscii } from "./quick-start.mjs";

/**
 * Importing a Node module reads every export, which loads much that the command never uses; requiring it does not.
 * Commander needs child_process only for a kind of subcommand that we do not have.
 * @type {import("esbuild").Plugin}
 */
const lazyNodeModules = {
  name: "lazy-node-modules",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "lazy" }));
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents:
        path === "node:child_process"
          ? `module.exports = { spawn: (...all) => requireFromNode("${path}").spawn(...all) };`
          : `module.exports = requireFromNode("${path}");`,
    }));
  },
};

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const { metafile } = await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  external: ["@puzzle-kit/*", ...Object.keys(dependencies)],
  format: "esm",
  platform: "node",
  target: "es2022",
  minify: true,
  metafile: true,
  lineLimit: 200,
  plugins: [lazyNodeModules],
  banner: {
    js: 'import { createRequire as from } from "node:module";\nconst requireFromNode = from(import.meta.url);',
  },
  footer: { js: `/*! This file includes commander.\n${readFileSync("node_modules/commander/LICENSE", "utf8")}*/` },
  supported: LAZY_REGEXPS,
  logLevel: "warning",
}).catch(() => process.exit(1));
writeAsAscii(metafile);
