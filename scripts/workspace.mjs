// Installing and building the workspace. Set-up output goes to stderr, so that stdout holds results alone.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The folders of the packages that users install. */
export const PUBLISHED = [...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`), "apps/cli"].filter(
  (folder) => existsSync(join(ROOT, folder, "package.json")),
);

/** @param {string} folder */
export const manifestOf = (folder) =>
  JSON.parse(readFileSync(resolve(ROOT, folder, "package.json"), "utf8").replace(/^\uFEFF/, ""));

/**
 * Vite, which runs the tests, needs more than the packages do, and fails obscurely without it.
 * @param {string} work
 */
export function requireNode(work, usesVite = false) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const fits = usesVite
    ? (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22
    : (major === 20 && minor >= 6) || major > 20;
  if (fits) return;
  const needed = usesVite ? "Node 20.19 or a later 20, or 22.12 or later" : "Node 20.6 or later";
  console.error(`${work} needs ${needed}, but this is Node ${process.versions.node}`);
  process.exit(1);
}

// An outer `npm install --global` hands down settings that would send the workspace's own install there too.
const { npm_config_global, npm_config_prefix, ...inherited } = process.env;
export const ENVIRONMENT = { ...inherited, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };

/**
 * Runs the pinned pnpm through npx, and ends this process if it fails.
 * @param {string[]} words
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function pnpm(words, stdio = ["ignore", 2, 2]) {
  const { packageManager } = manifestOf(".");
  const options = { cwd: ROOT, env: ENVIRONMENT, stdio, shell: process.platform === "win32" };
  const { status, error } = spawnSync("npx", ["--yes", "--prefer-offline", packageManager, ...words], options);
  if (error) console.error(`could not run npx: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} tasks */
export function turbo(...tasks) {
  pnpm(["exec", "turbo", "run", ...tasks, "--output-logs=errors-only", "--ui=stream"]);
}

/**
 * Does `work` unless `state` is what it was the last time that the work succeeded.
 * @param {string} name
 * @param {() => string} state
 * @param {() => void} work
 */
function once(name, state, work) {
  const stamp = join(ROOT, "node_modules", `.${name}-stamp`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state()) return;
  work();
  writeFileSync(stamp, state());
}

export function install() {
  once(
    "install",
    () => readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8"),
    () => pnpm(["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"]),
  );
}

/** The package is over 100 MB, so it is no dependency. npm cannot install into pnpm's tree, so it gets one of its own. */
export function addWebGpu() {
  const prefix = join(ROOT, "node_modules/.webgpu");
  mkdirSync(prefix, { recursive: true });
  writeFileSync(join(prefix, "package.json"), '{ "private": true, "dependencies": { "webgpu": "0.6.2" } }\n');
  const options = { cwd: prefix, env: ENVIRONMENT, shell: process.platform === "win32" };
  const words = ["install", "--prefix", ".", "--no-audit", "--no-fund"];
  const { status } = spawnSync("npm", words, { ...options, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  rmSync(join(ROOT, "node_modules/webgpu"), { force: true });
  symlinkSync(join(prefix, "node_modules/webgpu"), join(ROOT, "node_modules/webgpu"), "junction");
}

export function buildPublished() {
  install();
  turbo("bundle", "types", ...PUBLISHED.map((folder) => `--filter=./${folder}`));
}

/** Every source and bundle with its time of change: far quicker to read than turbo is to start. */
function changeTimes() {
  return [...PUBLISHED, "apps/bench"]
    .flatMap((folder) => ["src", "assembly", "dist"].map((part) => join(ROOT, folder, part)))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, String(file))))
    .concat(join(ROOT, "puzzles.json"))
    .map((file) => `${file} ${statSync(file).mtimeMs}`)
    .join("\n");
}

export function bundleIfStale() {
  once("bundle", changeTimes, () => turbo("bundle"));
}
