import { allDifferent, count, defineModel, pairwise, range, searchCounter, sum } from "@puzzle-kit/core";
import { SpotChecks } from "@puzzle-kit/core/internal";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lacksGpu, newGpu, ON_GPU, useGpu } from "./gpu-support.js";
import { classNamer, queens, withGivens } from "./support.js";

const searching = (model, options) => searchCounter(model, { method: "search", ...options });
const whole = [[], [], "1", 1, 1];

describe.skipIf(lacksGpu)(ON_GPU, () => {
  const { expectSameSums, sumsOf } = useGpu();

  test.each([
    ["random models", modelArbitrary()],
    ["random symmetric models", symmetricModelArbitrary()],
  ])("%s have brute force's totals and classes", async (_name, models) => {
    let accepted = 0;
    const property = fc.asyncProperty(
      withGivens(models),
      fc.boolean(),
      fc.boolean(),
      async (drawn, classes, useSymmetry) => {
        const [model, givens] = drawn;
        fc.pre(!model.hidden?.length);
        const all = bruteForce(model, { givens });
        const counts = await expectSameSums(searching(model, { givens, classes, useSymmetry }));
        expect(counts.total).toBe(BigInt(all.length));
        if (classes) expect(counts.classes).toBe(BigInt(new Set(all.map(classNamer(model, givens, all))).size));
        if (all.length > 1) accepted++;
      },
    );
    await fc.assert(property, { numRuns: 150 });
    expect(accepted).toBeGreaterThan(20);
  });

  test("12 queens, in many seeds and dispatches (OEIS A000170 and A002562)", async () => {
    expect(await expectSameSums(searching(queens(12), { classes: true }))).toEqual({ total: 14200n, classes: 1787n });
  });

  test.each([
    [31, 32],
    [33, 17],
    [64, 32],
  ])("%i variables, one of them with %i values", async (variables, widest) => {
    const follows = ([a, x], [, y]) => (x + a) % 3 === y % 3 || (a % 9 === 4 && x !== y);
    const model = defineModel({
      domains: range(variables).map((variable) => range(variable === 20 ? widest : 3)),
      constraints: range(1, variables).map((b) => pairwise([b - 1, b], follows)),
    });
    const { total } = await expectSameSums(searching(model), [whole]);
    expect([total, total > 100n]).toEqual([count(model, { method: "frontier" }), true]);
  });

  test("more solutions than a dispatch can list are all held to a rule on many variables", async () => {
    const model = defineModel({
      domains: range(8).map(() => range(8)),
      constraints: [allDifferent(range(8)), sum([0, 1, 2, 3], 14)],
    });
    // Eight sets of four digits make 14.
    expect(await expectSameSums(searching(model), [whole])).toEqual({ total: 8n * 24n * 24n });
  });

  test("a batch of more units than one search takes, some of them empty", async () => {
    const counter = searching(queens(7));
    const units = range(2401).map((at) => [
      [0, 1, 2, 3].map((row) => 7 * row + (Math.floor(at / 7 ** row) % 7)),
      [],
      "1",
      1,
      0,
    ]);
    expect(await expectSameSums(counter, units)).toEqual({ total: 40n });
  });

  test("units of another method, and what is no unit, are refused", async () => {
    const kernel = searching(queens(6)).gpuKernel();
    const frontier = { method: "frontier", take: [], drop: [], weight: "1", share: 1 };
    await expect(sumsOf(kernel, [frontier])).rejects.toMatchObject({ code: "UNSUPPORTED" });
    await expect(sumsOf(kernel, [[[99], [], "1", 1, 1]])).rejects.toMatchObject({ code: "INVALID_INPUT" });
  });

  test.each([
    ["failed", (device) => device.createBuffer({ size: 4, usage: 0 })],
    ["was lost", (device) => device.destroy()],
  ])("no result comes from a step in which the device %s", async (what, spoil) => {
    const [gpu, seen] = [await newGpu(), []];
    async function* kernel(device) {
      yield [{ index: 0, fraction: 1, sums: [1n] }];
      spoil(device);
      await device.queue.onSubmittedWorkDone();
      yield [{ index: 1, fraction: 1, sums: [0n] }];
    }
    const run = async () => {
      for await (const reports of gpu.run(kernel, [0, 1])) seen.push(...reports);
    };
    await expect(run()).rejects.toMatchObject({
      code: "IO",
      message: expect.stringMatching(`^the GPU .* ${what}: .+$`),
    });
    expect(seen.map(({ index }) => index)).toEqual([0]);
    gpu.close();
  });
});

test.each([
  [
    "more than 64 variables are open",
    { domains: range(65).map(() => range(3)), constraints: range(64).map((at) => allDifferent([at, at + 1])) },
  ],
  ["a variable has more than 32 values", { domains: [range(33), range(3)], constraints: [allDifferent([0, 1])] }],
  ["hidden variables", { domains: [range(3), range(3)], constraints: [allDifferent([0, 1])], hidden: [1] }],
  ["6000 choices", { domains: [range(3000), range(3000)], constraints: [allDifferent([0, 1])] }],
  ["too little for constraint 0", { domains: range(30).map(() => range(10)), constraints: [sum(range(30), 9)] }],
])("a model is refused, without a device, and told why: %s", (reason, definition) => {
  expect(() => searchCounter(defineModel(definition)).gpuKernel()).toThrow(
    expect.objectContaining({ code: "UNSUPPORTED", message: expect.stringContaining(reason) }),
  );
});

describe("spot checks", () => {
  function checking(truth) {
    const seen = { recounted: [], accepted: [], errors: [] };
    const recount = async (unit) => seen.recounted.push(unit) && truth(unit);
    const checks = new SpotChecks("Card", recount, (error) => seen.errors.push(error.message));
    const add = (units, share = () => 1) =>
      checks.add(
        units.map((unit) => ({
          unit,
          share: share(unit),
          sums: [BigInt(unit)],
          accept: () => seen.accepted.push(unit),
        })),
      );
    return { seen, checks, add };
  }

  test("hold results until three have agreed, and then check one of each later stretch", async () => {
    const { seen, checks, add } = checking((unit) => [BigInt(unit), 0n]);
    add(range(10));
    add(range(10, 20));
    add(range(20, 30));
    expect(seen.accepted).toEqual([]);
    await checks.finished();
    expect(seen.accepted).toEqual(range(30));
    expect(seen.recounted.map((unit) => unit < 10)).toEqual([true, true, true, false]);
    expect(new Set(seen.recounted).size).toBe(4);
  });

  test("prefer the units with most work", async () => {
    const { seen, checks, add } = checking((unit) => [BigInt(unit)]);
    add(range(100), (unit) => (unit % 33 === 7 ? 1 : 1e-6));
    await checks.finished();
    expect(seen.recounted.sort()).toEqual([40, 7, 73]);
  });

  test("accept nothing from a stretch that differs, or after it", async () => {
    const { seen, checks, add } = checking((unit) => [BigInt(unit), BigInt(unit >= 10)]);
    for (const first of [0, 10, 20]) {
      add(range(first, first + 10));
      await checks.finished();
    }
    expect(seen.accepted).toEqual(range(10));
    expect(seen.errors).toEqual([
      expect.stringMatching(/^the GPU Card gave (1\d) for the unit \1, but the CPU gives \1, 1;/),
    ]);
  });
});
