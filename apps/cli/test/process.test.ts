import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { BIN, cli, items, lines, ROOT, scratch, start } from "./cli.js";
import { pluginSource } from "./plugin.js";

const COMMAND = `"${process.execPath}" "${BIN}"`;
const ENDLESS = 'model() { console.error("looping"); for (;;); }';
/** Its first instance is quick and its second endless. */
const SLOW = `model: (n) => orders(n, { variables: range(n), check: () => n === 1 })`;

function shell(command, env = {}) {
  return spawnSync("sh", ["-c", command], { encoding: "utf8", env: { ...process.env, ...env } });
}

describe("pipes", () => {
  test("a closed pipe ends the run quietly, with 0", () => {
    const { stdout, stderr } = shell(
      `{ ${COMMAND} solve nqueens 20 --format line; echo "status $?" >&2; } | head -n 2`,
    );
    expect([lines(stdout).length, stderr]).toEqual([2, "status 0\n"]);
  });

  test("a slow reader loses nothing", () => {
    const { stdout } = shell(`${COMMAND} solve nqueens 12 --format line | { sleep 1; cat; }`);
    expect([lines(stdout).length, new Set(lines(stdout)).size]).toEqual([14_200, 14_200]);
  });

  test.skipIf(!existsSync("/dev/full"))("a full disk is a failure", () => {
    const { status, stderr } = shell(`${COMMAND} solve nqueens 4 > /dev/full`);
    expect([status, lines(stderr)]).toEqual([1, [expect.stringMatching(/cannot write.*no space/i)]]);
  });

  test("a result is not held back by the long search after it", async () => {
    const run = start("solve ./p.mjs - --format line", {
      stdin: "1\n1\n30",
      cwd: scratch({ "p.mjs": pluginSource(SLOW) }),
    });
    await run.shown("stdout", /^0\n0\n$/);
    run.child.kill("SIGINT");
    expect((await run.ended).status).toBe(130);
  });
});

describe("Ctrl-C gives 130", () => {
  test("while the reader has stalled", async () => {
    const { child, shown } = start("solve nqueens 20 --format line");
    await shown("stdout", /\n/);
    child.stdout.pause();
    await sleep(500);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
  });

  test("in a plugin's endless loop", async () => {
    const { child, shown, ended } = start("check ./p.mjs 3", { cwd: scratch({ "p.mjs": pluginSource(ENDLESS) }) });
    await shown("stderr", /looping/);
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
  });

  test("while waiting for input", async () => {
    const { child, ended } = start("check sudoku -", { stdin: null });
    // More than a pipe holds, so the write ends only once the command is reading.
    await new Promise((resolve) => child.stdin.write("\n".repeat(4_000_000), resolve));
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
  });
});

describe("--timeout gives 124", () => {
  const timedOut = { status: 124, stdout: "", stderr: expect.stringContaining("timed out") };

  test("on a silent stdin or named pipe", async () => {
    expect(await cli("check sudoku - --timeout 0.2", { stdin: null })).toMatchObject(timedOut);
    const cwd = scratch();
    execFileSync("mkfifo", ["pipe"], { cwd });
    expect(await cli("check sudoku pipe --timeout 0.2", { cwd })).toMatchObject(timedOut);
  });

  test("in a plugin's endless loop, with no empty array", async () => {
    const cwd = scratch({ "p.mjs": pluginSource(ENDLESS) });
    expect(await cli("solve ./p.mjs 3 --timeout 0.2 --format json", { cwd })).toMatchObject(timedOut);
  });

  const SLOW_VIEW = `view(instance, values) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    return { rows: [values.join(" ")] };
  },
  generate: ({ random }) => ({ instance: { spec: 1 }, text: "0".repeat(random(300)) + "1" }),`;

  test.each(["solve ./p.mjs 9", "hint ./p.mjs 100 --all", "generate ./p.mjs 1 --count 200"])(
    "when the time goes on printing: %s",
    async (words) => {
      const cwd = scratch({ "p.mjs": pluginSource(SLOW_VIEW) });
      const { status, stdout } = await cli(`${words} --timeout 0.6 --format jsonl`, { cwd });
      expect(status).toBe(124);
      expect(items(stdout).length).toBeLessThanOrEqual(12);
    },
  );

  test("when the reader of a pipe has stalled", async () => {
    const { child } = start("solve nqueens 20 --timeout 0.5");
    child.stdout.pause();
    expect(await once(child, "exit")).toEqual([124, null]);
  });

  test("after whole results", async () => {
    const cwd = scratch({ "p.mjs": pluginSource(SLOW) });
    const { status, stdout } = await cli("solve ./p.mjs - --timeout 2 --format json", { stdin: "1\n30", cwd });
    expect([status, JSON.parse(stdout)]).toEqual([124, [["0"]]]);
  });
});

// util-linux's `script` gives a command a terminal.
describe.skipIf(!shell("script --version").stdout.includes("util-linux"))("on a terminal", () => {
  const onTerminal = (words, env) =>
    shell(`script -qec '${COMMAND} ${words}' /dev/null`, { TERM: "xterm", ...env }).stdout;

  test("boards are drawn, in colour unless NO_COLOR is set", () => {
    expect(onTerminal("solve nqueens 4", { NO_COLOR: "" })).toContain("\x1b[");
    const plain = onTerminal("solve nqueens 4", { NO_COLOR: "1" });
    expect([plain.match(/♛/g).length, plain.includes("\x1b")]).toEqual([8, false]);
  });

  test("generate shows its tally as it goes, and again when it runs out of time", () => {
    const shown = onTerminal("generate sudoku 9 --count 1000000 --seed 1 --timeout 2 >/dev/null");
    expect(shown.split(/made \d+ of 1000000 in \d+ attempts?: \d+ /).length).toBeGreaterThan(2);
    expect(shown).toMatch(/note: made \d+ of 1000000 in .*\r\n.*timed out/);
  });

  test("regions are named, and boards with wide names are not set side by side", () => {
    const tops = (board) => onTerminal(`check star-battle ${board}`, { NO_COLOR: "1" }).match(/^┏.*/gm);
    expect(tops("aa77/aa77/CCDD/CCDD")).toEqual(["┏━a━━━━┳━7━━━━┓    ┏━a━━━━┳━7━━━━┓"]);
    expect(tops("aa⬛⬛/aa⬛⬛/CCDD/CCDD")).toHaveLength(2);
  });

  test("text stops after 100 solutions and says how to get the rest, unless --limit is given", () => {
    const capped = onTerminal("solve nqueens 9");
    expect(capped.match(/♛/g)).toHaveLength(900);
    expect(capped).toMatch(/100 solutions.*--limit/);
    expect(onTerminal("solve nqueens 9 --limit 101").match(/♛/g)).toHaveLength(909);
  });
});

describe("on Deno", () => {
  const runtime = [join(ROOT, "node_modules/.bin/deno"), "run", "--allow-read", "--allow-env"];
  const env = { DENO_NO_UPDATE_CHECK: "1" };

  test("the results and statuses are Node's", async () => {
    const cwd = scratch({ "p.mjs": pluginSource(), "size.txt": "3" });
    for (const words of ["generate sudoku 6 --seed 7", "judge nqueens 4 -", "solve ./p.mjs size.txt"]) {
      expect(await cli(words, { runtime, env, cwd, stdin: "1 3 0 2" })).toEqual(
        await cli(words, { cwd, stdin: "1 3 0 2" }),
      );
    }
  });

  test("--timeout works", async () => {
    expect((await cli("check sudoku - --timeout 0.2", { runtime, env, stdin: null })).status).toBe(124);
  });
});
