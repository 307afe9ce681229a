// What a page's author meets: the types, under strict TypeScript, and the weight of the page's side.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { ROOT, run, tool } from "./support.js";

test("the guide's game compiles, and types flow from a plugin to its page", () => {
  const flags = "--strict --exactOptionalPropertyTypes --allowJs --noEmit --module nodenext --target es2023".split(" ");
  expect(run(ROOT, tool("tsc"), ...flags, "docs/examples/game/game.ts", "packages/web/test/types.ts")).toBe("");
});

test("the page's side leaves the engine in the worker", () => {
  const stdin = { contents: 'export { connectPuzzle } from "@puzzle-kit/web";', resolveDir: join(ROOT, "docs") };
  const [{ contents }] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
  const size = gzipSync(contents).length / 1024;
  console.log(`${size.toFixed(1)} KB: connectPuzzle`);
  expect(size).toBeLessThanOrEqual(8);
});
