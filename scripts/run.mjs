// Usage: run.mjs TASK [ARGUMENTS]. What the root package's scripts call: installs and builds what the task needs,
// on a machine with only Node and npm, and then runs it.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleIfStale, ENVIRONMENT, install, pnpm, ROOT, turbo } from "./workspace.mjs";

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

/** Vite, which runs the tests, needs more than the packages do, and fails obscurely without it. */
function requireNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const usesVite = task === "test" || task === "check";
  const fits = usesVite
    ? (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22
    : (major === 20 && minor >= 6) || major > 20;
  if (fits) return;
  const needed = usesVite ? "Node 20.19 or a later 20, or 22.12 or later" : "Node 20.6 or later";
  console.error(`npm run ${task} needs ${needed}, but this is Node ${process.versions.node}`);
  process.exit(1);
}

requireNode();
install();
await tasks[task]();
