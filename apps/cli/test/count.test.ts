import { writeFileSync } from "node:fs";
import { describeDuration } from "@puzzle-kit/core/internal";
import { describe, expect, it } from "vitest";
import { countToy, starts, TOY, temporary, until } from "../../../packages/parallel/test/support.js";
import manifest from "../package.json" with { type: "json" };
import { cli, items, lines, start } from "./cli.js";

// OEIS A000170 and A002562.
const TOTALS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200].map(String);
const CLASSES = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787].map(String);

describe("count", () => {
  it.each(["--method auto", "--method search", "--no-symmetry", "--threads 2 --method search", "--threads 3"])(
    "gives the published totals and classes under %s",
    async (flags) => {
      const { stdout, stderr, status } = await cli(`count nqueens 1..12 --up-to-symmetry --format json ${flags}`);
      expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
      expect(JSON.parse(stdout)).toMatchObject(
        TOTALS.map((total, index) => ({ instance: String(index + 1), total, classes: CLASSES[index] })),
      );
    },
  );

  it.each([1, 2, 4])("loses no result between %i threads", async (threads) => {
    expect((await cli(`count nqueens 12 --threads ${threads}`)).stdout).toBe("14200 solutions\n");
    expect((await cli(`count nqueens 1 --threads ${threads}`)).stdout).toBe("1 solution\n");
  });

  it("writes text and bfiles", async () => {
    expect(lines((await cli("count nqueens 4..5 --up-to-symmetry")).stdout)).toEqual([
      "size 4: 2 solutions in 1 class",
      "size 5: 10 solutions in 2 classes",
    ]);
    expect((await cli("count nqueens 7..8 --format bfile")).stdout).toBe("7 40\n8 92\n");
    expect((await cli("count nqueens 7..8 --format bfile --up-to-symmetry")).stdout).toBe("7 6\n8 12\n");
  });

  it("says how a result was obtained", async () => {
    const [auto, search, plain, other] = await Promise.all(
      ["12", "12 --method search", "12 --no-symmetry", "11"].map(
        async (words) => items((await cli(`count nqueens ${words} --format jsonl`)).stdout)[0],
      ),
    );
    expect(search).toMatchObject({ version: manifest.version, groupOrder: "8", symmetries: "proved" });
    expect(search).not.toHaveProperty("classes");
    expect(plain).toMatchObject({ method: search.method, groupOrder: "1", symmetries: "unused" });
    expect(auto.method).not.toBe(search.method);
    expect(auto.fingerprint).toMatch(/^[0-9a-f]{16,}$/);
    expect([search, other].map(({ fingerprint }) => fingerprint === auto.fingerprint)).toEqual([true, false]);
  });

  it("names a forced method on stderr, once, and leaves stdout as it is", async () => {
    expect(await cli("count nqueens 5..6 --method frontier --max-memory 0.5")).toMatchObject({
      stdout: "size 5: 10 solutions\nsize 6: 4 solutions\n",
      stderr: "method: frontier/1\n",
    });
  });

  it("counts tilings that cannot be listed", async () => {
    const rooms = new Array(6).fill("######.######.######").join("/");
    const count = (board) => cli(`count polyomino ${board} --pieces ## --unlimited`);
    // OEIS A004003.
    expect((await count("16x16")).stdout).toBe("2444888770250892795802079170816 solutions\n");
    expect((await count(rooms)).stdout).toBe(`${6728n ** 3n} solutions\n`);
  });

  it("writes the results before a bad instance, then gives its line", async () => {
    const clues = "1".padEnd(16, ".");
    const { stdout, stderr, status } = await cli("count sudoku - --format jsonl", {
      stdin: `${clues}\n${clues}\n1.x\n`,
    });
    expect(items(stdout).map(({ total }) => total)).toEqual(["72", "72"]);
    expect(stderr).toMatch(/:3:/);
    expect(status).toBe(2);
  });

  it("loads no threads, progress bar or Redis client for a short count", async () => {
    const hook = `import { createRequire } from "node:module";
      process.on("exit", () => console.error(Object.keys(createRequire("/").cache).join("\\n")));`;
    const runtime = [process.execPath, "--import", `data:text/javascript,${encodeURIComponent(hook)}`];
    expect((await cli("count nqueens 8", { runtime })).stderr).not.toMatch(/piscina|cli-progress|bullmq|ioredis/);
    const { stderr } = await cli("count nqueens 8 --threads 2", { runtime });
    expect(stderr).toMatch(/piscina/);
    expect(stderr).not.toMatch(/bullmq|ioredis/);
  });

  it.each([
    "nqueens 8 --threads 0",
    "nqueens 8 --threads 1025",
    "nqueens 8 --method fast",
    "nqueens 8 --method merge --no-symmetry",
    "nqueens 8 --max-memory 1GB",
    "nqueens 8 --estimate --checkpoint c.json",
    "nqueens 8 --estimate --format bfile",
    "polyomino 3x20 --format bfile",
  ])("refuses %s in one line", async (words) => {
    const { stdout, stderr, status } = await cli(`count ${words}`);
    expect({ stdout, status, lines: lines(stderr).length }).toEqual({ stdout: "", status: 2, lines: 1 });
  });

  it("names a plugin that throws in a thread, and the line", async () => {
    const { stdout, stderr, status } = await cli(countToy({ units: 4, fault: "throw in a thread" }, "--threads", "2"));
    expect({ stdout, status }).toEqual({ stdout: "", status: 1 });
    expect(stderr).toMatch(/^puzzle-kit: the plugin "toy" failed: out of cheese \(toy.js:\d+\)\n$/);
  });

  it.each(["1", "2"])("obeys Ctrl-C and --timeout in a unit that never yields, on %s threads", async (threads) => {
    const log = temporary()("log");
    const { child, ended } = start(countToy({ units: 4, fault: "spin", log }, "--threads", threads));
    await until(() => starts(log).length === Number(threads));
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stdout: "" });
    const timed = await cli(countToy({ units: 4, fault: "spin" }, "--threads", threads, "--timeout", "0.5"));
    expect(timed).toMatchObject({ status: 124, stdout: "" });
  });

  it("shows earlier results while a later count runs", async () => {
    const gate = temporary()("gate");
    const { shown, ended } = start(["count", TOY, "-"], {
      stdin: `{"units":2}\n${JSON.stringify({ units: 3, gate })}`,
    });
    await shown("stdout", /5 solutions/);
    writeFileSync(gate, "");
    expect((await ended).stdout).toBe("instance 1: 5 solutions\ninstance 2: 21 solutions\n");
  });

  it("draws a bar with the time left on a terminal, and nowhere else", async () => {
    const terminal = "data:text/javascript,process.stderr.isTTY=true";
    const runtime = [process.execPath, "--import", terminal];
    const words = countToy({ units: 10_000, ms: 20, light: true }, "--threads", "1");
    await start(words, { runtime, env: { TERM: "xterm" } }).shown("stderr", /░ \d+\.\d%, about [\d.]+ \w+ left/);
    expect((await cli(countToy({ units: 50, ms: 20 }, "--threads", "1"))).stderr).toBe("");
  });

  it("estimates without giving a total", async () => {
    expect((await cli("count nqueens 10 --estimate --threads 1")).stdout).toMatch(/^about [\d.]+ seconds? on 1 thread/);
    const [item] = items((await cli("count nqueens 10 --estimate --format jsonl")).stdout);
    expect(item.seconds).toBeGreaterThan(0);
    expect(item).not.toHaveProperty("total");
  });
});

it.each([
  [20, "0.02 seconds"],
  [1000, "1 second"],
  [89_000, "89 seconds"],
  [150_000, "2.5 minutes"],
  [36e6, "10 hours"],
  [864e6, "10 days"],
  [4e12, "130 years"],
])("%d ms is %s", (ms, text) => expect(describeDuration(ms)).toBe(text));
