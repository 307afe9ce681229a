// puzzles.json is the one list of built-in puzzles. Manifests cannot be derived from it, so they are held to it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PUZZLES, ROOT, run } from "./support.js";

const manifest = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));

test.each(PUZZLES)("$name is in every manifest that must name it, and has a page", ({ title, module }) => {
  for (const folder of ["apps/cli", "apps/playground", "docs"]) {
    const { dependencies, devDependencies } = manifest(folder);
    expect(Object.keys({ ...dependencies, ...devDependencies }), folder).toContain(module.split("/", 2).join("/"));
  }
  expect(Object.keys(manifest(".").exports)).toContain(module.replace("@puzzle-kit", "."));
  // A package of several puzzles has one page, with a section for each.
  const [, page, entry] = module.split("/");
  const manual = readFileSync(join(ROOT, "docs", `${page}.md`), "utf8");
  if (entry) expect(manual).toContain(`\n## ${title}\n`);
});

test("each is listed under its plugin's own name", () => {
  const listed = JSON.parse(run(ROOT, process.execPath, "apps/cli/bin.js", "list", "--format", "json"));
  expect(listed.map(({ name }) => name)).toEqual(PUZZLES.map(({ name }) => name));
});
