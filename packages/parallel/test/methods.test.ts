import { writeFileSync } from "node:fs";
import { threadId } from "node:worker_threads";
import { parseInstances } from "@puzzle-kit/core";
import { countEach, countInParallel, estimateCount } from "@puzzle-kit/parallel";
import polyomino from "@puzzle-kit/polyomino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { starts, storedState, TOY, temporary, toyTotal } from "./support.js";

const POLYOMINO = new URL("../../polyomino/dist/index.js", import.meta.url);
const dominoes = (board: string) => [...parseInstances(polyomino, board, { pieces: "##", unlimited: true })][0];

// The totals are OEIS A004003.
describe("the engine's methods", () => {
  it.each(["search", "frontier", "merge"])("%s can be forced, and is named", async (method) => {
    const result = await countInParallel(POLYOMINO, dominoes("4x4"), { method });
    expect(result).toMatchObject({ total: 36n, method: `${method}/1` });
  });

  it("give one total on threads under a small cap on memory", async () => {
    const options = { threads: 2, method: "frontier", maxMemoryMb: 0.05 };
    expect((await countInParallel(POLYOMINO, dominoes("10x10"), options)).total).toBe(258584046368n);
  });

  it("are named by a finished checkpoint, whatever the cap on memory", async () => {
    const checkpoint = temporary()("count.json");
    for (const maxMemoryMb of [undefined, 0.01]) {
      const found = [];
      const boards = ["10x10", "2x2", "12x12"].map(dominoes);
      for await (const { method, total } of countEach(POLYOMINO, boards, { checkpoint, maxMemoryMb })) {
        found.push(`${total} ${method}`);
      }
      expect(found).toEqual(["258584046368 frontier/1", "2 search/1", "53060477521960000 frontier/1"]);
    }
  });

  it("cannot confirm each other from one checkpoint", async () => {
    const checkpoint = temporary()("count.json");
    const count = (method) => countInParallel(POLYOMINO, dominoes("4x4"), { checkpoint, method });
    await count("frontier");
    // Format 1 knows no other values of these two.
    expect(storedState(checkpoint)).toMatchObject({ counter: "search/1", options: { method: "search" } });
    for (const other of ["auto", "search", "merge"]) {
      await expect(count(other)).rejects.toThrow(`its method is frontier, not ${other}`);
    }
  });

  it.each([{ maxMemoryMb: 0 }, { maxMemoryMb: "1" }, { maxMemory: 1 }])("refuse %o", (options) =>
    expect(countInParallel(POLYOMINO, dominoes("2x2"), options)).rejects.toThrow("maxMemoryMb"),
  );
});

describe("a unit that is part done", () => {
  it.each([1, 2])("moves the progress on %i threads, but not the checkpoint", async (threads) => {
    const path = temporary();
    const instance = { spec: { units: threads, gate: path("gate"), progress: 0.5 } };
    const controller = new AbortController();
    let last: unknown;
    const onProgress = (progress) => {
      last = progress;
      if (progress.fraction === 0.5) controller.abort();
    };
    const options = { threads, checkpoint: path("count.json") };
    await expect(
      countInParallel(TOY, instance, { ...options, onProgress, signal: controller.signal }),
    ).rejects.toMatchObject({ reason: "cancelled" });
    expect(last).toEqual({ fraction: 0.5, unsettled: 0.5, unitsLeft: threads, remainingMs: expect.any(Number) });
    expect(storedState(options.checkpoint)).toMatchObject({ fraction: 0, sums: [] });
    writeFileSync(path("gate"), "");
    expect((await countInParallel(TOY, instance, options)).total).toBe(toyTotal(threads));
  });

  it("is what an estimate extrapolates from", async () => {
    const spec = { units: 1, gate: temporary()("never"), progress: 0.01 };
    let now = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 50));
    onTestFinished(() => clock.mockRestore());
    const estimate = await estimateCount(TOY, { spec });
    expect(estimate).toMatchObject({ threads: 1, units: 1, sampled: 0, partial: 0.01, method: "toy/1" });
    expect(estimate.expectedMs).toBeGreaterThanOrEqual(100 * 10_000);
  });
});

it("a lone unit stays on the calling thread", async () => {
  const log = temporary()("log");
  await countInParallel(TOY, { spec: { units: 1, ms: 20, log } }, { threads: 3 });
  expect(starts(log)).toMatchObject([{ thread: threadId }]);
});
