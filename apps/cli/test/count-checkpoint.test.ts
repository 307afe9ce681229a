import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { countToy, starts, storedState, temporary, toyTotal, until } from "../../../packages/parallel/test/support.js";
import { cli, items, ROOT, start } from "./cli.js";

const DENO = [join(ROOT, "node_modules/.bin/deno"), "run", "--allow-read", "--allow-write", "--allow-env"];

/** A count of ten units that halts after six, until the gate file exists. */
function gated() {
  const path = temporary();
  const [checkpoint, gate, log] = ["count.json", "gate", "log"].map((name) => path(name));
  const words = countToy({ units: 10, gate, gateFrom: 6, log }, "--checkpoint", checkpoint);
  async function finish(runtime?: string[]) {
    writeFileSync(gate, "");
    expect(await cli(words, { runtime })).toMatchObject({ status: 0, stdout: `${toyTotal(10)} solutions\n` });
  }
  const halted = (threads = 1) => until(() => starts(log).filter(({ unit }) => unit >= 6).length >= threads);
  return { checkpoint, log, words, finish, halted };
}

describe("count --checkpoint", () => {
  it("gives the exact total after kill -9 at many moments, with any number of threads", async () => {
    const path = temporary();
    const words = countToy({ units: 400, ms: 25, log: path("log") }, "--checkpoint", path("c"));
    for (const [threads, delay] of [
      [1, 0],
      [2, 950],
      [3, 1000],
      [1, 1100],
    ]) {
      const before = starts(path("log")).length;
      const { child, ended } = start([...words, "--threads", String(threads)]);
      await Promise.race([ended, until(() => starts(path("log")).length > before)]);
      await setTimeout(delay);
      child.kill("SIGKILL");
      await ended;
    }
    expect(await cli([...words, "--threads", "4"])).toMatchObject({
      status: 0,
      stdout: `${toyTotal(400)} solutions\n`,
    });
    expect(readdirSync(path()).sort()).toEqual(["c", "log"]);
  });

  it("is written while the count runs, and is refused to a second process, even while the first is paused", async () => {
    const { checkpoint, words, finish } = gated();
    const { child, ended } = start([...words, "--threads", "1"]);
    await until(() => existsSync(checkpoint) && storedState(checkpoint).remaining.length === 4);
    const before = readFileSync(checkpoint);
    if (process.platform === "linux") child.kill("SIGSTOP");
    const second = await cli(words);
    expect(second).toMatchObject({ status: 2, stdout: "" });
    expect(second.stderr).toContain(`in use by process ${child.pid}`);
    expect(readFileSync(checkpoint)).toEqual(before);
    child.kill("SIGKILL");
    await ended;
    await finish();
  });

  it("is written on Ctrl-C, and no finished unit runs again", async () => {
    const { checkpoint, log, words, finish, halted } = gated();
    const { child, ended } = start([...words, "--threads", "1"]);
    await halted();
    await setTimeout(200);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stdout: "" });
    expect(storedState(checkpoint).remaining).toEqual([6, 7, 8, 9]);
    await finish();
    expect(starts(log).filter(({ unit }) => unit < 6)).toHaveLength(6);
  });

  it.each([
    ["between units", {}],
    ["inside a unit that never yields", { fault: "spin" }],
  ])("takes the Ctrl-C that npm passes on for the same one, %s", async (_, fault) => {
    const path = temporary();
    const spec = { units: 1000, ms: 20, light: true, log: path("log"), ...fault };
    const { child, ended } = start(countToy(spec, "--checkpoint", path("c"), "--threads", "1"));
    await until(() => starts(path("log")).length > (fault.fault ? 0 : 3));
    child.kill("SIGINT");
    await setTimeout(1);
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
    expect(readdirSync(path()).sort()).toEqual(["c", "log"]);
    expect(storedState(path("c")).remaining.length < 1000).toBe(!fault.fault);
  });

  it("is written on a timeout", async () => {
    const { words, finish } = gated();
    const stopped = await cli([...words, "--timeout", "3", "--threads", "2"]);
    expect(stopped).toMatchObject({ status: 124, stdout: "" });
    expect(stopped.stderr).toMatch(/progress is saved/);
    await finish();
  });

  it("reports a full disk, and leaves the last good file", async () => {
    const path = temporary();
    const words = countToy({ units: 5000, ms: 10, light: true }, "--checkpoint", path("c"), "--threads", "1");
    const runtime = ["sh", "-c", 'ulimit -f 2 && exec "$@"', "sh", process.execPath];
    const failure = /cannot write the checkpoint .*: file too large/;
    expect(await cli(words, { runtime })).toMatchObject({ status: 1, stderr: expect.stringMatching(failure) });
    const first = start(words);
    await until(() => existsSync(path("c")));
    first.child.kill("SIGKILL");
    await first.ended;
    const before = readFileSync(path("c"), "utf8");
    const second = start(words, { runtime });
    await second.shown("stderr", failure);
    second.child.kill("SIGINT");
    expect((await second.ended).stderr).not.toMatch(/is saved/);
    expect(readFileSync(path("c"), "utf8")).toBe(before);
    expect(readdirSync(path())).toEqual(["c"]);
  });

  it("covers a range, and refuses another count with status 2", async () => {
    const checkpoint = temporary()("c");
    const count = (sizes) => cli(["count", "nqueens", sizes, "--format", "bfile", "--checkpoint", checkpoint]);
    expect((await count("6..7")).stdout).toBe("6 4\n7 40\n");
    expect((await count("6..8")).stdout).toBe("6 4\n7 40\n8 92\n");
    const before = readFileSync(checkpoint);
    expect(await count("9")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/another count/) });
    expect(readFileSync(checkpoint)).toEqual(before);
    expect(storedState(checkpoint).plugin).toEqual({ name: "nqueens", moduleHash: null });
  });

  it("works on Deno, with threads, and its file opens on Node", async () => {
    const { words, finish, halted, checkpoint } = gated();
    const { ended } = start([...words, "--threads", "2", "--timeout", "4"], { runtime: DENO });
    await halted();
    expect(await ended).toMatchObject({ status: 124, stdout: "" });
    expect(storedState(checkpoint).remaining.length).toBeLessThan(10);
    await finish();
    const path = temporary()("c");
    const queens = await cli(["count", "nqueens", "13", "--threads", "2", "--checkpoint", path], { runtime: DENO });
    expect(queens).toMatchObject({ status: 0, stdout: "73712 solutions\n", stderr: "" });
  });
});

// These files were written by the first release. Every later one must finish them, so they are never made again.
describe("format 1", () => {
  it.each(["auto", "search"])("finishes a count of 15 and 16 queens by the method %s", async (method) => {
    const checkpoint = temporary()("c");
    copyFileSync(new URL(`fixtures/format-1-${method}.json`, import.meta.url), checkpoint);
    const { sums, remaining, earlier } = storedState(checkpoint);
    expect([Number(sums[0]), remaining.length, earlier.length]).not.toContain(0);
    const flags = ["--method", method, "--up-to-symmetry", "--format", "jsonl", "--checkpoint", checkpoint];
    // OEIS A000170 and A002562.
    expect(items((await cli(["count", "nqueens", "15..16", ...flags])).stdout)).toMatchObject([
      { total: "2279184", classes: "285053" },
      { total: "14772512", classes: "1846955" },
    ]);
  });

  // The second also has the records of imports and of the probe.
  it.each([
    ["outside", /no record of the files and data/],
    ["guarded", /^$/],
  ])("finishes the %s count of a plugin with an import and a large check", async (name, warning) => {
    const checkpoint = temporary()("c");
    copyFileSync(new URL(`fixtures/format-1-${name}.json`, import.meta.url), checkpoint);
    expect(storedState(checkpoint).remaining).not.toEqual([]);
    const words = ["count", "apps/cli/test/fixtures/outside/plugin.js", "21..22", "--checkpoint", checkpoint];
    const count = (env) => cli([...words, "--format", "bfile"], { env });
    expect(await count({})).toMatchObject({ stdout: "21 21\n22 22\n", stderr: expect.stringMatching(warning) });
    expect(await count({ WANTED: "0" })).toMatchObject({ status: 2, stderr: expect.stringMatching(/other answers/) });
  });
});
