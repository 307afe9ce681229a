// What a page pays: the built packages, bundled for a browser with unused code shaken out, minified and gzipped.
// `npm run check -- bundle-size` prints the sizes that docs/performance.md gives.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "./support.js";

const BUDGET = 25;
const PLUGINS = ["nqueens", "sudoku", "star-battle", "polyomino"];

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
  ["{}", "nqueens", "{ solveNQueens }"],
  ["{ solutions, count, countClasses }", "nqueens", "{ nqueensModel, formatBoard }"],
  ...PLUGINS.slice(1).map((plugin) => ["{ parseInstances, checkUniqueness, hints }", plugin, "{ default }"]),
])(`%s with %s %s is within the budget`, (...imports) => {
  expect(kilobytes(...imports)).toBeLessThanOrEqual(BUDGET);
});

// These are over the budget. Their ceilings keep them from growing unnoticed.
test.each([
  ["{ parseInstances, solutions, count }", 33],
  ["*", 44],
])("%s with a whole plugin stays under %i KB", (fromCore, ceiling) => {
  for (const plugin of PLUGINS) expect(kilobytes(fromCore, plugin, "{ default }")).toBeLessThanOrEqual(ceiling);
});
