// What a page pays: the built packages, bundled for a browser with unused code shaken out, minified and gzipped.
// `npm run check -- bundle-size` prints the sizes that docs/performance.md gives.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { PUZZLES, ROOT } from "./support.js";

const PLUGINS = PUZZLES.map(({ module }) => module.replace("@puzzle-kit/", ""));

function kilobytes(fromCore, plugin, fromPlugin) {
  const contents = `export ${fromCore} from "@puzzle-kit/core"; export ${fromPlugin} from "@puzzle-kit/${plugin}";`;
  const stdin = { contents, resolveDir: join(ROOT, "docs") };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  const size = gzipSync(outputFiles[0].contents, { level: 9 }).length / 1024;
  console.log(`${size.toFixed(1)} KB: ${fromCore} with ${fromPlugin} of ${plugin}`);
  return size;
}

test.each([
  [36, "{}", "nqueens", "{ solveNQueens }"],
  [73, "{ solutions, count, countClasses }", "nqueens", "{ nqueensModel, formatBoard }"],
  ...PLUGINS.slice(1).map((plugin) => [82, "{ parseInstances, checkUniqueness, hints }", plugin, "{ default }"]),
])("%i KB hold %s with %s %s", (ceiling, ...imports) => {
  expect(kilobytes(...imports)).toBeLessThanOrEqual(ceiling);
});

test.each(PLUGINS)("all of core with the whole of %s is within its ceiling", (plugin) => {
  kilobytes("{ parseInstances, solutions, count }", plugin, "{ default }");
  expect(kilobytes("*", plugin, "{ default }")).toBeLessThanOrEqual(154);
});

test("a bundle holds only the kinds and methods that it uses", () => {
  const stdin = { contents: 'export { solveNQueens } from "@puzzle-kit/nqueens";', resolveDir: join(ROOT, "docs") };
  const [{ text }] = buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
  expect(text.match(/\b(Search|Learner|Linear|Connected|Tour|RowSet|Cage) = class/g)).toEqual(["Search = class"]);
});
