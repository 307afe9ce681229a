import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cli, ROOT } from "./cli.js";

const COSTAS = readFileSync(join(ROOT, "docs/examples/my-puzzle.js"), "utf8");

/** A plugin of two files. */
function write(rules: string, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "names-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "rules.mjs"), rules);
  writeFileSync(join(folder, "index.mjs"), 'export { default } from "./rules.mjs";');
  return folder;
}

test.for([
  ["@puzzle-kit/", "outside", tmpdir()],
  ["puzzle-kit/", "outside", tmpdir()],
  ["puzzle-kit/", "inside", ROOT],
])("a plugin that imports %score loads %s a clone", async ([prefix, , parent]) => {
  const cwd = write(COSTAS.replace("@puzzle-kit/", prefix), parent);
  // OEIS A008404.
  expect(await cli("count ./index.mjs 6", { cwd })).toMatchObject({ status: 0, stdout: "116 solutions\n", stderr: "" });
});

test("a package that is missing is named as the plugin spells it", async () => {
  const { status, stderr } = await cli("solve ./index.mjs 6", {
    cwd: write('import "@puzzle-kit/cor"; export default 1;'),
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/failed to load: Cannot find package '@puzzle-kit\/cor' imported from .*rules.mjs\n$/);
});

test("a fault is placed in its line", async () => {
  const cwd = write('import "puzzle-kit/core";\nthrow new Error("broken");');
  expect((await cli("solve ./rules.mjs 6", { cwd })).stderr).toContain("broken (rules.mjs:2)");
});
