import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { countEach, countInParallel, estimateCount, type Runner } from "@puzzle-kit/parallel";
import { describe, expect, it } from "vitest";
import { copyToy, starts, TOY, temporary, toyTotal, until } from "./support.js";

const count = (spec, options?) => countInParallel(TOY, { spec }, options);
const threadsIn = (log: string) => new Set(starts(log).map(({ thread }) => thread));

describe("countInParallel", () => {
  it.each([1, 2, 4])("runs and adds each unit once on %i threads", async (threads) => {
    const log = temporary()("log");
    const result = await count({ units: 90, ms: 2, log }, { threads, classes: true });
    expect(result).toMatchObject({ total: toyTotal(90), classes: 90n, method: "toy/1", symmetry: undefined });
    expect(starts(log)).toHaveLength(90);
    expect(threadsIn(log).size).toBe(threads);
  });

  it.each([0, 1])("counts %i units on more threads than that", async (units) => {
    expect((await count({ units }, { threads: 3 })).total).toBe(toyTotal(units));
  });

  it("gets through 100,000 tiny units", async () => {
    expect((await count({ units: 100_000, light: true }, { threads: 2 })).total).toBe((100_000n * 99_999n) / 2n);
  });

  it("starts units in the counter's order", async () => {
    const log = temporary()("log");
    await count({ units: 20, log }, { threads: 1 });
    expect(starts(log).map(({ unit }) => unit)).toEqual([...Array(20).keys()]);
  });

  it("leaves a short count on the calling thread", async () => {
    expect((await count({ units: 3, fault: "throw in a thread" })).total).toBe(21n);
  });

  it.skipIf(availableParallelism() < 2)("brings in other threads once a count proves long", async () => {
    const path = temporary();
    const result = count({ units: 8, gate: path("gate"), log: path("log") });
    await until(() => threadsIn(path("log")).size > 1);
    writeFileSync(path("gate"), "");
    expect((await result).total).toBe(toyTotal(8));
  });

  it.each([{ method: "search" }, { useSymmetry: false }])("uses the engine under %o", async (options) => {
    const { total, method } = await count({ units: 5 }, options);
    expect(total).toBe(2n);
    expect(method).not.toBe("toy/1");
  });

  it("reports progress that never falls", async () => {
    const seen = [];
    await count({ units: 100, ms: 6 }, { threads: 1, onProgress: (progress) => seen.push(progress) });
    const fractions = seen.map(({ fraction }) => fraction);
    expect(fractions.length).toBeGreaterThan(0);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    for (const { fraction, unitsLeft } of seen) expect(fraction).toBeCloseTo(1 - unitsLeft / 100);
  });

  it.each([1, 2])("stops in mid-unit on a signal or a timeout, on %i threads", async (threads) => {
    const spec = { units: 4, gate: temporary()("never") };
    const controller = new AbortController();
    const aborted = count(spec, { threads, signal: controller.signal, onProgress: () => controller.abort() });
    await expect(aborted).rejects.toMatchObject({ code: "STOPPED", reason: "cancelled" });
    await expect(count(spec, { threads, timeoutMs: 150 })).rejects.toMatchObject({ reason: "timeout" });
    await expect(count(spec, { threads, signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      reason: "timeout",
    });
    await expect(count({ units: 1 }, { signal: AbortSignal.abort() })).rejects.toMatchObject({ reason: "cancelled" });
  });

  it.each([
    ["throw", 1, /"toy".*out of cheese/],
    ["throw in a thread", 2, /"toy".*out of cheese/],
    ["exit in a thread", 2, /"toy".*exited/],
    ["impure", 2, /"toy".*fingerprint/],
    ["number", 1, /"toy".*bigints/],
    ["map", 2, /"toy".*plain JSON/],
    ["no classes", 1, /"toy".*classes/],
  ])("names the plugin whose fault is: %s", async (fault, threads, message) => {
    await expect(count({ units: 4, fault }, { threads, classes: true })).rejects.toMatchObject({
      code: "PLUGIN",
      message: expect.stringMatching(message),
    });
  });

  it("refuses to mix threads that loaded different versions of a plugin", async () => {
    const plugin = copyToy(temporary()("toy.mjs"));
    await countInParallel(plugin, { spec: { units: 2 } });
    copyToy(plugin, (source) => source.replace("4n **", "5n **"));
    await expect(countInParallel(plugin, { spec: { units: 2 } }, { threads: 2 })).rejects.toThrow(/differs/);
  });

  it.each([{ threads: 0 }, { threads: 1.5 }, { threads: 1025 }, { method: "fast" }, { timeoutMs: Number.NaN }])(
    "refuses the option %o",
    (options) => expect(count({ units: 1 }, options)).rejects.toMatchObject({ code: "INVALID_INPUT" }),
  );
});

describe("a runner", () => {
  it("cannot add a unit twice, and gets back what it gave back, in order", async () => {
    const runner: Runner = {
      async run(_, ledger) {
        const taken = ledger.take(3, 1);
        ledger.settle(1, [4n]);
        ledger.giveBack(taken);
        expect(ledger.take(3, 1)).toEqual([0, 2, 3]);
        for (const index of [...ledger.units.keys(), 0, 5, 99]) ledger.settle(index, [4n ** BigInt(index)]);
      },
    };
    expect((await count({ units: 10 }, { runner })).total).toBe(toyTotal(10));
  });

  it("that ends early gives no total", async () => {
    await expect(count({ units: 2 }, { runner: { async run() {} } })).rejects.toThrow(/2 units left/);
  });
});

it("countEach answers each instance before it reads the next, on one set of threads", async () => {
  const log = temporary()("log");
  function* instances() {
    for (const units of [30, 0, 31]) yield { spec: { units, ms: 3, log } };
    throw new Error("a bad line");
  }
  const totals = [];
  await expect(async () => {
    for await (const { total } of countEach(TOY, instances(), { threads: 2 })) totals.push(total);
  }).rejects.toThrow(/^a bad line$/);
  expect(totals).toEqual([30, 0, 31].map(toyTotal));
  expect(threadsIn(log).size).toBe(2);
});

describe("estimateCount", () => {
  it("extrapolates from a sample that is spread over the units", async () => {
    const log = temporary()("log");
    const estimate = await estimateCount(TOY, { spec: { units: 10_000, ms: 20, light: true, log } }, { threads: 1 });
    expect(estimate).toMatchObject({ threads: 1, units: 10_000, sampled: starts(log).length });
    expect(estimate.sampled).toBeLessThanOrEqual(151);
    expect(estimate.expectedMs).toBeGreaterThan(0.99 * 10_000 * 20);
    expect(new Set(starts(log).map(({ unit }) => Math.floor(unit / 2500))).size).toBe(4);
  });

  it.each([0, 5])("times all of %i short units", async (units) => {
    const estimate = await estimateCount(TOY, { spec: { units } });
    expect(estimate).toMatchObject({ units, sampled: units });
    expect(estimate.expectedMs).toBeGreaterThan(0);
  });
});
