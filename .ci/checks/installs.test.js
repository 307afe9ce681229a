import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { manifestOf as manifest, PUBLISHED } from "../../scripts/workspace.mjs";
import { emptyFolder, ROOT, run, startRedis, tool } from "./support.js";

const pnpm = (cwd, ...words) => run(cwd, "npx", "--yes", "--prefer-offline", manifest(ROOT).packageManager, ...words);
const npm = (cwd, ...words) => run(cwd, "npm", ...words, "--no-audit", "--no-fund", "--prefer-offline");
const command = (project) => join(project, "node_modules/.bin/puzzle-kit");
const cli = (project, ...words) => JSON.parse(run(project, command(project), ...words, "--format", "json"));
const read = (...path) => readFileSync(join(...path), "utf8");

/** Every entry point of every library, as `["core/internal", its conditions]`. */
const ENTRIES = PUBLISHED.flatMap((folder) =>
  Object.entries(manifest(folder).exports ?? {}).map(([key, files]) => [folder.split("/")[1] + key.slice(1), files]),
);
const PLUGINS = { "costas-scoped": "@puzzle-kit/", "costas-plain": "puzzle-kit/" };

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

/** An empty project whose registry for `@puzzle-kit/*` is a local one that has nothing, and what npm has asked of it. */
async function watchedProject() {
  const [project, log] = [join(emptyFolder(), "my project"), join(emptyFolder(), "requests")];
  // A process of its own, since this one blocks while npm runs.
  const program = `http.createServer((request, response) => {
    fs.appendFileSync(process.argv[1], request.url + "\\n");
    response.writeHead(404).end("{}");
  }).listen(0, "127.0.0.1", function () { process.stdout.write(String(this.address().port)); })`;
  const server = spawn(process.execPath, ["-e", program, log]);
  onTestFinished(() => void server.kill());
  const [port] = await once(server.stdout, "data");
  mkdirSync(project);
  writeFileSync(log, "");
  writeFileSync(join(project, ".npmrc"), `@puzzle-kit:registry=http://127.0.0.1:${port}/\n`);
  return { project, lookUps: () => read(log) };
}

/** The guide's plugin, packed with the guide's manifest. It dawdles on the main thread, and reports from the others. */
function packPlugin(name, prefix, fields = {}) {
  const folder = emptyFolder();
  const guide = JSON.parse(/```json\n(.*?)```/s.exec(read(ROOT, "docs/writing-a-puzzle.md"))[1]);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...guide, name, ...fields }));
  writeFileSync(join(folder, "rules.js"), read(ROOT, "docs/examples/my-puzzle.js").replaceAll("@puzzle-kit/", prefix));
  const entry = `
    import { writeFileSync } from "node:fs";
    import { isMainThread } from "node:worker_threads";
    import { searchCounter } from "${prefix}core";
    import puzzle from "./rules.js";
    export default { ...puzzle, name: "${name}", counter({ spec }) {
      const counter = searchCounter(puzzle.model(spec));
      return { id: "watched/1", units: () => counter.units(), finish: (sums) => counter.finish(sums), *run(unit) {
        if (isMainThread) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
        else writeFileSync("${name}.core", import.meta.resolve("${prefix}core"));
        return yield* counter.run(unit);
      } };
    } };`;
  writeFileSync(join(folder, guide.exports), entry);
  return join(folder, run(folder, "npm", "pack", "--silent").trim());
}

/** Uses an install as a new user would: the command, a plugin of each import name, and every entry point's types. */
function useInstalled(project, prefix) {
  npm(project, "install", ...Object.entries(PLUGINS).map((plugin) => packPlugin(...plugin)));
  expect(
    JSON.parse(run(project, "npx", "--no", "puzzle-kit", "solve", "nqueens", "8", "--format", "json")),
  ).toHaveLength(92);
  expect(cli(project, "count", "nqueens", "14", "--threads", "2")).toMatchObject([{ total: "365596" }]);
  const core = run(
    project,
    process.execPath,
    "--input-type=module",
    "-e",
    `console.log(import.meta.resolve("${prefix}core"))`,
  );
  for (const name of Object.keys(PLUGINS)) {
    const count = () => cli(project, "count", name, "8", "--threads", "2", "--checkpoint", `${name}.json`);
    // OEIS A008404.
    expect(count()).toMatchObject([{ total: "444" }]);
    expect(read(project, `${name}.core`)).toBe(core.trim());
    appendFileSync(join(project, "node_modules", name, "rules.js"), "// An edit.\n");
    expect(count).toThrow(`./rules.js, which the plugin ${name} imports, differs`);
  }

  const hasCluster = existsSync(join(project, "node_modules/bullmq"));
  const entries = ENTRIES.map(([name]) => name).filter((name) => hasCluster || !name.startsWith("cluster"));
  const program = `
    ${entries.map((name, index) => `import * as library${index} from "${prefix}${name}";`).join("\n")}
    import { count, type Model } from "${prefix}core";
    import { nqueensModel, solveNQueens } from "${prefix}nqueens";
    import sudoku from "${prefix}sudoku";
    import { assertPuzzle } from "${prefix}testing";
    const model: Model = nqueensModel(8);
    const total: bigint = count(model);
    // @ts-expect-error The types are real, not any.
    export const wrong: number[] = solveNQueens(4);
    assertPuzzle(sudoku);
    console.log(total, [${entries.map((_name, index) => `library${index}`)}].length);`;
  writeFileSync(join(project, "program.ts"), program);
  run(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "program.ts");
  expect(run(project, process.execPath, "program.js")).toBe(`92n ${entries.length}\n`);
}

async function countOnRedis(project) {
  const redis = ["--redis", await startRedis(emptyFolder())];
  const plugins = Object.keys(PLUGINS).flatMap((name) => ["--plugin", name]);
  const worker = spawn(command(project), ["worker", ...redis, "--threads", "2", ...plugins], { cwd: project });
  onTestFinished(() => void worker.kill("SIGKILL"));
  expect(String(await once(worker.stderr, "data"))).toContain("ready");
  for (const name of Object.keys(PLUGINS)) {
    expect(cli(project, "count", name, "7", ...redis, "--timeout", "120")).toMatchObject([{ total: "200" }]);
  }
}

test("the README's install runs the manual, bundles for a browser, upgrades, and adds Redis on request", async () => {
  const { project, lookUps } = await watchedProject();
  const install = (...flags) => run(project, process.execPath, join(ROOT, "scripts/install.mjs"), ".", ...flags);
  const vendor = join(project, "vendor/puzzle-kit");
  install();
  npm(project, "ci");
  expect(read(project, "package-lock.json")).not.toMatch(/bullmq|ioredis/);
  expect(() => cli(project, "count", "nqueens", "8", "--redis", "redis://127.0.0.1:1")).toThrow(
    /install.mjs .* --redis/,
  );
  useInstalled(project, "@puzzle-kit/");
  run(ROOT, "env", `PROJECT=${project}`, tool("vitest"), "run", "docs/examples.test.ts");

  const forPages = ENTRIES.map(([name]) => name).filter((name) => !/^(parallel|cluster)\b/.test(name));
  const contents = `${forPages.map((name, index) => `export * as library${index} from "@puzzle-kit/${name}";`).join("\n")}
    import { solveNQueens } from "@puzzle-kit/nqueens";
    console.log(solveNQueens(6).length);`;
  const outfile = join(emptyFolder(), "page.mjs");
  buildSync({ stdin: { contents, resolveDir: project }, bundle: true, platform: "browser", format: "esm", outfile });
  expect(run(ROOT, process.execPath, outfile)).toBe("4\n");

  // An older install: another version of core, and a plugin that insists on it as a peer.
  const older = emptyFolder();
  writeFileSync(join(older, "package.json"), '{ "name": "@puzzle-kit/core", "version": "0.0.1" }');
  npm(
    project,
    "pkg",
    "set",
    `dependencies.@puzzle-kit/core=file:vendor/puzzle-kit/${run(vendor, "npm", "pack", "--silent", older).trim()}`,
  );
  const peer = { peerDependencies: { "@puzzle-kit/core": "*" }, peerDependenciesMeta: {} };
  npm(project, "install", packPlugin("costas-peer", "@puzzle-kit/", peer));
  expect(manifest(join(project, "node_modules/@puzzle-kit/core")).version).toBe("0.0.1");
  install("--redis");
  expect(readdirSync(vendor).filter((file) => file.endsWith(".tgz"))).toHaveLength(PUBLISHED.length);
  expect(cli(project, "solve", "costas-peer", "4")).toHaveLength(12);
  await countOnRedis(project);
  expect(lookUps()).toBe("");
});

test("the tarballs pass publint and attw, install, and work", async () => {
  const tarballs = pack();
  expect(tarballs).toHaveLength(PUBLISHED.length);
  for (const tarball of tarballs) {
    run(ROOT, tool("publint"), "--strict", tarball);
    if (!tarball.includes("puzzle-kit-cli-"))
      run(ROOT, tool("attw"), "--profile", "esm-only", "--no-definitely-typed", tarball);
  }
  const { project } = await watchedProject();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm(project, "install", ...tarballs);
  useInstalled(project, "@puzzle-kit/");
  await countOnRedis(project);
});

test("the repository installs from a git URL, and works", async () => {
  const { project, lookUps } = await watchedProject();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm(project, "install", "--allow-git=all", `git+${pathToFileURL(snapshot())}`);
  useInstalled(project, "puzzle-kit/");
  await countOnRedis(project);
  expect(lookUps()).toBe("");
});

test("the root package exports all that the packages do", () => {
  const gathered = ENTRIES.map(([name, files]) => [
    `./${name}`,
    JSON.parse(JSON.stringify(files).replaceAll("./dist/", `./dist/${name.split("/")[0]}/`)),
  ]);
  expect(manifest(ROOT).exports).toEqual(Object.fromEntries(gathered));
});

test("the root package depends on all that the packages do", () => {
  const needed = PUBLISHED.flatMap((folder) => Object.entries(manifest(folder).dependencies ?? {}));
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
