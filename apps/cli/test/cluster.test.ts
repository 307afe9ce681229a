import { existsSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { freePort, hasRedis, PASSWORD, silentServer, startRedis, urlOf } from "../../../packages/cluster/test/redis.js";
import {
  copyToy,
  countToy,
  starts,
  storedState,
  TOY,
  temporary,
  toyTotal,
  until,
} from "../../../packages/parallel/test/support.js";
import { cli, items, start } from "./cli.js";

async function startWorker(url: string, plugins = [TOY], threads = 1) {
  const flags = plugins.flatMap((plugin) => ["--plugin", plugin]);
  const worker = start(["worker", "--redis", url, "--threads", String(threads), ...flags]);
  await worker.shown("stderr", /ready on/);
  return worker;
}

/** A count of 40 units. Those from `gateFrom` on do not end until `open` is called. */
function gatedCount(url: string, gateFrom: number) {
  const path = temporary();
  return {
    words: countToy({ units: 40, gate: path("gate"), gateFrom, log: path("log") }, "--redis", url),
    started: () => starts(path("log")),
    halted: () => until(() => starts(path("log")).find(({ unit }) => unit >= gateFrom)),
    open: () => writeFileSync(path("gate"), ""),
  };
}

const EXACT = { status: 0, stdout: `${toyTotal(40)} solutions\n` };

describe("without a server", () => {
  it.each(["count nqueens 8", "worker"])("%s fails clearly, and keeps the password to itself", async (command) => {
    const port = await freePort();
    expect(await cli(`${command} --redis ${urlOf(port)}`)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(
        `^puzzle-kit: cannot connect to Redis at 127.0.0.1:${port}: the connection was refused`,
      ),
    });
  });

  it("gives up on a port that does not answer", async () => {
    const { status, stderr } = await cli(`count nqueens 8 --redis ${urlOf((await silentServer()).port)}`);
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/did not answer\n$/) });
  });

  it("refuses a malformed URL without repeating it", async () => {
    const port = await freePort();
    for (const url of [
      "sesame",
      urlOf(port, "open/sesame"),
      urlOf(port, "%sesame"),
      urlOf(port).replace("redis", "http"),
    ]) {
      const { status, stderr } = await cli(["count", "nqueens", "8", "--redis", url]);
      expect(status).toBe(2);
      expect(stderr).not.toContain("sesame");
    }
  });
});

describe.skipIf(!hasRedis && !process.env.CI)("on redis-server", () => {
  it("says that the password is wrong, without printing it", async () => {
    const { port } = await startRedis();
    for (const password of ["wrong-sesame", ""]) {
      const { status, stderr } = await cli(`count nqueens 8 --redis ${urlOf(port, password)}`);
      expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/password is wrong or missing/) });
      expect(stderr).not.toContain("sesame");
    }
  });

  it("waits for a worker, and keeps counts that run together apart", async () => {
    const { url } = await startRedis();
    const counts = ["12..13", "13 --method search --up-to-symmetry", "12 --variant amazons", "12..13"].map((words) =>
      start(`count nqueens ${words} --format jsonl --redis ${url}`),
    );
    await counts[0].shown("stderr", /no worker/);
    const worker = await startWorker(url, [], 2);
    const results = await Promise.all(counts.map(({ ended }) => ended));
    // OEIS A000170, A002562 and A051223.
    expect(results.map(({ stdout }) => items(stdout))).toMatchObject([
      [{ total: "14200" }, { total: "73712" }],
      [{ total: "73712", classes: "9233" }],
      [{ total: "156" }],
      [{ total: "14200" }, { total: "73712" }],
    ]);
    worker.child.kill("SIGINT");
    results.push(await worker.ended);
    expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 0, 130]);
    expect(JSON.stringify(results)).not.toContain(PASSWORD);
  });

  it("counts by the frontier method, under each worker's own cap on memory", async () => {
    const { url } = await startRedis();
    start(`worker --redis ${url} --threads 1 --max-memory 0.1`);
    const { stdout } = await cli(`count polyomino 12x12 --pieces ## --unlimited --format jsonl --redis ${url}`);
    // OEIS A004003.
    expect(items(stdout)).toMatchObject([{ total: "53060477521960000", method: "frontier/1" }]);
  });

  it("shows how far a worker has come in one unit", async () => {
    const { url } = await startRedis();
    await startWorker(url);
    const words = countToy({ units: 1, gate: temporary()("never"), progress: 0.25 }, "--redis", url);
    const runtime = [process.execPath, "--import", "data:text/javascript,process.stderr.isTTY=true"];
    await start(words, { runtime, env: { TERM: "xterm" } }).shown("stderr", /25\.0%, about/);
  });

  it("takes over a killed worker's unit", async () => {
    const { url } = await startRedis();
    const { words, halted, open, started } = gatedCount(url, 10);
    const doomed = await startWorker(url);
    const count = start(words);
    const { unit } = await halted();
    doomed.child.kill("SIGKILL");
    await startWorker(url);
    open();
    expect(await count.ended).toMatchObject(EXACT);
    expect(started().filter((entry) => entry.unit === unit)).toHaveLength(2);
  });

  it("adds a unit once when a stalled worker finishes it late", async () => {
    const { url } = await startRedis();
    const path = temporary();
    const log = path("log");
    const stalled = await startWorker(url);
    // The last unit holds the count open until the late result is in.
    const count = start(countToy({ units: 8, ms: 400, gate: path("gate"), gateFrom: 7, log }, "--redis", url));
    const { unit } = await until(() => starts(log)[0]);
    stalled.child.kill("SIGSTOP");
    await startWorker(url, [TOY], 2);
    await until(() => starts(log).filter((entry) => entry.unit === unit).length === 2);
    stalled.child.kill("SIGCONT");
    // A worker with one thread takes up another count only after it has finished the late unit.
    const probe = countToy({ units: 30, ms: 100, log: path("probe") }, "--redis", url);
    start(probe);
    await until(() => starts(path("probe")).some(({ pid }) => pid === stalled.child.pid));
    writeFileSync(path("gate"), "");
    expect(await count.ended).toMatchObject({ status: 0, stdout: `${toyTotal(8)} solutions\n` });
  });

  it.each(["SIGKILL", "SIGINT"] as const)("carries on after the counting command gets %s", async (signal) => {
    const { url } = await startRedis();
    const { words, halted, open, started } = gatedCount(url, 20);
    await startWorker(url);
    const first = start(words);
    await halted();
    first.child.kill(signal);
    expect(await first.ended).toMatchObject({ stdout: "", status: signal === "SIGINT" ? 130 : null });
    open();
    expect(await cli(words)).toMatchObject(EXACT);
    expect(started().filter(({ unit }) => unit === 0)).toHaveLength(1);
  });

  it.each(["yes", "no"])("outlives a restart of Redis with appendonly %s", async (persistence) => {
    const redis = await startRedis(persistence);
    const { words, halted, open } = gatedCount(redis.url, 20);
    await startWorker(redis.url);
    const count = start(words);
    await halted();
    await redis.kill();
    await count.shown("stderr", /lost the connection/);
    open();
    await redis.launch();
    expect(await count.ended).toMatchObject(EXACT);
  });

  it("stops while Redis is away, and its checkpoint finishes on one machine", async () => {
    const redis = await startRedis();
    const checkpoint = temporary()("c");
    const { words, open } = gatedCount(redis.url, 20);
    await startWorker(redis.url);
    const count = start([...words, "--checkpoint", checkpoint]);
    await until(() => existsSync(checkpoint) && storedState(checkpoint).remaining.length < 40);
    await redis.kill();
    count.child.kill("SIGINT");
    expect(await count.ended).toMatchObject({ status: 130, stdout: "" });
    open();
    expect(await cli([...words.slice(0, -2), "--checkpoint", checkpoint])).toMatchObject(EXACT);
  });

  it("is refused by a worker without the plugin or with another version of it, and finished by a right one", async () => {
    const { url } = await startRedis();
    const path = temporary();
    const plugin = copyToy(path("toy.mjs"));
    const otherModel = copyToy(path("model.mjs"), (source) => source.replace("? 3 : 2", "? 3 : 5"));
    const otherCode = copyToy(path("code.mjs"), (source) => source.replace("4n **", "5n **"));
    await Promise.all([[], [otherModel], [otherCode]].map((plugins) => startWorker(url, plugins)));
    const count = start(countToy({ units: 40, log: path("log") }, "--redis", url).with(1, plugin));
    for (const message of [
      /not given the plugin "toy"/,
      /fingerprint/,
      /file of the plugin toy differs/,
      /no worker/,
    ]) {
      await count.shown("stderr", message);
    }
    expect(starts(path("log"))).toEqual([]);
    await startWorker(url, [plugin]);
    expect(await count.ended).toMatchObject(EXACT);
  });

  it("ends with the name of a plugin that throws on a worker, which lives on", async () => {
    const { url } = await startRedis();
    await startWorker(url);
    const { status, stdout, stderr } = await cli(countToy({ units: 3, fault: "throw" }, "--redis", url));
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(/the plugin "toy" failed: out of cheese/);
    const many = await cli(countToy({ units: 20_000, light: true }, "--redis", url));
    expect(many.stdout).toBe(`${(20_000 * 19_999) / 2} solutions\n`);
  });
});
