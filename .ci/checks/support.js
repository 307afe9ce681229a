import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const LIBRARIES = readdirSync(join(ROOT, "packages"));
export const PUZZLES = JSON.parse(readFileSync(join(ROOT, "puzzles.json"), "utf8"));
export const tool = (name) => join(ROOT, "node_modules/.bin", name);

// What `npm run` adds would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_prefix|loglevel))|INIT_CWD|NODE_PATH)/.test(name),
  ),
);

/** The command's stdout. A failure throws, with all that it printed. */
export function run(cwd, command, ...words) {
  const options = {
    cwd,
    env: { ...env, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" },
    encoding: "utf8",
    maxBuffer: 1 << 26,
  };
  const { status, stdout, stderr, error } = spawnSync(command, words, options);
  if (status !== 0)
    throw new Error(`${command} ${words.join(" ")}: ${error ?? `status ${status}`}\n${stdout}\n${stderr}`);
  return stdout;
}

/** An empty folder outside the checkout, removed when the test ends. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "puzzle-kit-check-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The URL of a Redis server that ends with the test. */
export async function startRedis(folder) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""], { cwd: folder });
  onTestFinished(() => void server.kill());
  await new Promise((resolve, reject) => {
    server.on("error", reject).stdout.on("data", (text) => /Ready to accept/.test(text) && resolve());
  });
  return `redis://127.0.0.1:${port}`;
}
