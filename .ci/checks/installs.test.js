import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { emptyFolder, LIBRARIES, ROOT, run, tool } from "./support.js";

const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const pnpm = (cwd, ...words) => run(cwd, "npx", "--yes", "--prefer-offline", manifest(ROOT).packageManager, ...words);
const PUBLISHED = [...LIBRARIES.map((name) => `packages/${name}`), "apps/cli"];

function pack() {
  const folder = emptyFolder();
  pnpm(ROOT, "--filter", "./packages/*", "--filter", "./apps/cli", "pack", "--pack-destination", folder);
  return readdirSync(folder).map((file) => join(folder, file));
}

/** The working tree as a repository of its own, so that uncommitted changes are checked too. */
function snapshot() {
  const folder = emptyFolder();
  for (const file of run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  run(folder, "git", "init", "-b", "main");
  run(folder, "git", "add", "-A");
  run(folder, "git", "-c", "user.name=check", "-c", "user.email=check@example.com", "commit", "-m", "Snapshot");
  return folder;
}

/** Installs into an empty project, adds a plugin of its own, and uses all of it as a new user would. */
function useInstalled(prefix, ...sources) {
  const project = emptyFolder();
  const plugin = join(project, "node_modules/costas-puzzle");
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--no-audit", "--no-fund", ...sources);
  mkdirSync(plugin);
  writeFileSync(join(plugin, "package.json"), '{ "name": "costas-puzzle", "type": "module", "exports": "./index.js" }');
  const template = readFileSync(join(ROOT, "docs/examples/my-puzzle.js"), "utf8");
  writeFileSync(join(plugin, "index.js"), template.replaceAll("@puzzle-kit/", prefix));

  const cli = (...words) =>
    JSON.parse(run(project, join(project, "node_modules/.bin/puzzle-kit"), ...words, "--format", "json"));
  expect(cli("solve", "nqueens", "8")).toHaveLength(92);
  expect(cli("count", "nqueens", "14", "--threads", "2")).toMatchObject([{ total: "365596" }]);
  // OEIS A008404.
  expect(cli("count", "costas-puzzle", "8", "--threads", "2")).toMatchObject([{ total: "444" }]);

  const program = `
    ${LIBRARIES.map((name, index) => `import * as library${index} from "${prefix}${name}";`).join("\n")}
    import { count, type Model } from "${prefix}core";
    import { nqueensModel, solveNQueens } from "${prefix}nqueens";
    import sudoku from "${prefix}sudoku";
    import { assertPuzzle } from "${prefix}testing";
    const model: Model = nqueensModel(8);
    const total: bigint = count(model);
    // @ts-expect-error The types are real, not any.
    export const wrong: number[] = solveNQueens(4);
    assertPuzzle(sudoku);
    console.log(total, [${LIBRARIES.map((_name, index) => `library${index}`)}].length);`;
  writeFileSync(join(project, "program.ts"), program);
  run(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "program.ts");
  expect(run(project, process.execPath, "program.js")).toBe(`92n ${LIBRARIES.length}\n`);
}

test("the tarballs pass publint and attw, install, and work", () => {
  const tarballs = pack();
  expect(tarballs).toHaveLength(PUBLISHED.length);
  for (const tarball of tarballs) {
    run(ROOT, tool("publint"), "--strict", tarball);
    if (!tarball.includes("puzzle-kit-cli-"))
      run(ROOT, tool("attw"), "--profile", "esm-only", "--no-definitely-typed", tarball);
  }
  useInstalled("@puzzle-kit/", ...tarballs);
});

test("the repository installs from a git URL, and works", () => {
  useInstalled("puzzle-kit/", "--allow-git=all", `git+${pathToFileURL(snapshot())}`);
});

test("the root package depends on all that the packages do", () => {
  const needed = PUBLISHED.flatMap((folder) => Object.entries(manifest(join(ROOT, folder)).dependencies ?? {}));
  expect(manifest(ROOT).dependencies).toEqual(
    Object.fromEntries(needed.filter(([name]) => !name.startsWith("@puzzle-kit/"))),
  );
});

test("a changeset moves every package to one new version", () => {
  const copy = snapshot();
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  writeFileSync(join(copy, ".changeset/check.md"), '---\n"@puzzle-kit/grid": patch\n---\n\nA check.\n');
  run(copy, tool("changeset"), "version");
  const versions = new Set(PUBLISHED.map((folder) => manifest(join(copy, folder)).version));
  expect(versions.size).toBe(1);
  expect(versions).not.toContain(manifest(join(ROOT, "packages/core")).version);
});

test("a dry run publishes each package", () => {
  for (const tarball of pack()) {
    expect(run(emptyFolder(), "npm", "publish", tarball, "--dry-run", "--offline", "--access", "public")).toContain(
      "+ @puzzle-kit/",
    );
  }
});
