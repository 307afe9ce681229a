// Usage: run.mjs TASK [ARGUMENTS]. What the root package's scripts call: installs and builds what the task needs,
// on a machine with only Node and npm, and then runs it.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { addWebGpu, bundleIfStale, ENVIRONMENT, install, pnpm, ROOT, requireNode, turbo } from "./workspace.mjs";

const [task, ...rest] = process.argv.slice(2);

/**
 * Runs a program in this process, so that signals, pipes and the exit status are its own.
 * @param {string} program
 */
async function become(program) {
  bundleIfStale();
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.argv.splice(1, 2, join(ROOT, program));
  await import(pathToFileURL(join(ROOT, program)).href);
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  start: () => become("apps/cli/bin.js"),
  bench: () => become("apps/bench/dist/index.js"),
  build: () => turbo("bundle", "types"),
  lint: () => pnpm(["exec", "biome", "check", "--error-on-warnings", ...rest], "inherit"),
  test: () => vitest(),
  check() {
    turbo("bundle", "types");
    pnpm(["exec", "depcruise", "packages", "apps"], "inherit");
    pnpm(["exec", "knip"], "inherit");
    vitest("--config", ".ci/checks/vitest.config.js");
  },
  "check:site": () => vitest("--config", "apps/playground/test/browser/vitest.config.js"),
  "add-gpu": addWebGpu,
  docs: () => site("dev"),
  "docs:build": () => site("site"),
};

/** @param {string[]} flags */
function vitest(...flags) {
  turbo("bundle", "types");
  const words = [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", ...flags, ...rest];
  process.exitCode = spawnSync(process.execPath, words, { cwd: ROOT, env: ENVIRONMENT, stdio: "inherit" }).status ?? 1;
}

/** @param {string} script */
function site(script) {
  turbo("bundle", "types");
  pnpm(["--filter", "@puzzle-kit/playground", "run", script, ...rest], "inherit");
}

requireNode(`npm run ${task}`, task === "test" || task === "check");
install();
await tasks[task]();
