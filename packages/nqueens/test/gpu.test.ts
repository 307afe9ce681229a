import { describe, expect, test } from "vitest";
import { lacksGpu, ON_GPU, useGpu } from "../../core/test/gpu-support.js";
import { colourSplitCounter } from "../src/counter/colour-split.js";
import { GpuBlocks, shapeFor } from "../src/counter/gpu/blocks.js";
import { tilesOf } from "../src/counter/gpu/tiles.js";
import { Layer } from "../src/counter/plan.js";
import { flipWeight } from "../src/counter/sets.js";

const counterOf = (n, classes = false) => colourSplitCounter(n, { classes });

/** The kernel with a shape of the test's choosing, and a guess at the seeds that is this many times the usual. */
function shaped(n, shapeOn, guess = 1) {
  return (device, units) => {
    const layers = new Map(units.map(([count]) => [count, new Layer(n, count)]));
    for (const layer of layers.values()) layer.seeds = layer.seeds.map((seeds) => seeds * guess);
    const placed = units.map((unit, index) => ({ index, unit, layer: layers.get(unit[0]) }));
    return new GpuBlocks(device, n, shapeOn(device)).count(placed);
  };
}

// A software adapter takes seconds to compile each layer of a large board, so the sizes are few.
describe.skipIf(lacksGpu)(ON_GPU, () => {
  const { expectSameSums, sumsOf } = useGpu();

  test.each([
    [2, 0n, 0n],
    [4, 2n, 1n],
    [5, 10n, 2n],
    [10, 724n, 92n],
    [11, 2680n, 341n],
  ])("%i queens (OEIS A000170 and A002562)", async (n, total, classes) => {
    expect(await expectSameSums(counterOf(n, true))).toEqual({ total, classes });
  });

  test.each([8, 9])("%i queens in batches, where the device has subgroups of one size", async (n) => {
    const kernel = shaped(n, (device) => shapeFor(n, device, 0));
    expect((await expectSameSums(counterOf(n), undefined, kernel)).total).toBe(n === 8 ? 92n : 352n);
  });

  test("a unit in many tiles, with more seeds than were expected", async () => {
    const kernel = shaped(12, () => ({ isBatched: false, threads: 32, tags: 3 }), 0);
    const { total } = await expectSameSums(counterOf(12), [[3, [0, 20], [0, 20], [0, 20], 1]], kernel);
    expect(total).toBeGreaterThan(1000n);
  });

  test("units of 27 queens, whose sums pass 32 bits", async () => {
    const units = [
      [7, [600, 605], [900, 902], [800, 805], 1],
      [7, [5, 5], [0, 3], [0, 3], 1],
      [7, [1700, 1701], [0, 3], [0, 3], 1],
    ];
    const kernel = shaped(27, (device) => shapeFor(27, device, 99));
    expect((await expectSameSums(counterOf(27), units, kernel)).total).toBeGreaterThan(2n ** 32n);
  });

  test("what is no unit is refused", async () => {
    for (const unit of [[99, [0, 1], [0, 1], [0, 1], 1], [2, [0, 99], [0, 1], [0, 1], 1], { turn: 3 }]) {
      await expect(sumsOf(counterOf(8).gpuKernel(), [unit])).rejects.toMatchObject({ code: "INVALID_INPUT" });
    }
  });
});

test.each([20, 21, 26])("the tiles of a unit of %i queens hold each triple that counts, once", (n) => {
  const unit = counterOf(n)
    .units()
    .find(([count]) => count === 6);
  const [layer, [, rows, columns, odds]] = [new Layer(n, 6), unit];
  const { even, odd } = layer.sets;
  const triples = ([a, b], [c, d], [e, f]) => {
    const found = [];
    for (let row = a; row < b; row++)
      for (let column = c; column < d; column++)
        for (let other = e; other < f; other++)
          if (even[column].rank >= even[row].rank && flipWeight(even[row], odd[other]) > 0)
            found.push((row * 4096 + column) * 4096 + other);
    return found;
  };
  const tiles = [...tilesOf(layer, unit, 0, 2)];
  const tiled = tiles.flatMap((tile) =>
    tile.effort > 0 ? triples(tile.evenRows, tile.evenColumns, tile.oddRows) : [],
  );
  expect(Float64Array.from(tiled).sort().join()).toBe(triples(rows, columns, odds).join());
  expect(tiles.findIndex(({ fraction }) => fraction === 1)).toBe(tiles.length - 1);
});

test("a device's subgroups and memory decide the shape", () => {
  const device = (subgroupMinSize, subgroupMaxSize, maxComputeWorkgroupStorageSize = 49152) => ({
    adapterInfo: { subgroupMinSize, subgroupMaxSize },
    features: new Set(["subgroups"]),
    limits: { maxComputeWorkgroupStorageSize },
  });
  const isBatched = (n, ...rest) => shapeFor(n, device(...rest)).isBatched;
  expect([isBatched(22, 32, 32), isBatched(21, 32, 32)]).toEqual([true, false]);
  expect([isBatched(22, 8, 32), isBatched(22, 64, 64), isBatched(22)]).toEqual([false, false, false]);
  expect(shapeFor(21, device(8, 32, 16384)).tags).toBe(4);
  expect(() => shapeFor(28, device(32, 32, 32768))).toThrow(/28 queens need \d+ bytes of workgroup memory/);
});
