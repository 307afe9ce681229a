import { range } from "@puzzle-kit/core";
import { countNQueens } from "@puzzle-kit/nqueens";
import { expect, test } from "vitest";
import { drive } from "../../core/test/support.js";
import { countBlock } from "../src/counter/block.js";
import { colourSplitCounter } from "../src/counter/colour-split.js";
import { newKernel } from "../src/counter/kernel.js";
import { Layer } from "../src/counter/plan.js";
import { flipWeight, lineSets, pairWeight } from "../src/counter/sets.js";

const members = (mask, parity) => range(16).flatMap((bit) => ((mask >> bit) & 1 ? [2 * bit + parity] : []));

/** The plain version of the kernel: by their odd columns, one colour's placements on these rows and even columns. */
function plainTally(n, rows, evenColumns, colour) {
  const tally = new Map();
  const used = new Set();
  const ordered = rows.toSorted((a, b) => ((a + colour) % 2) - ((b + colour) % 2));
  const place = (index, odd) => {
    if (index === rows.length) return void tally.set(odd, (tally.get(odd) ?? 0n) + 1n);
    const row = ordered[index];
    for (const column of (row + colour) % 2 ? members(2 ** (n >> 1) - 1, 1) : evenColumns) {
      const lines = [column, 100 + row + column, 300 + row - column];
      if (lines.some((line) => used.has(line))) continue;
      for (const line of lines) used.add(line);
      place(index + 1, column % 2 ? odd | (1 << (column >> 1)) : odd);
      for (const line of lines) used.delete(line);
    }
  };
  place(0, 0);
  return tally;
}

// Whole counts of these sizes take minutes to years, so one term of each is checked instead.
test.each([19, 20, 23, 24, 27, 28])("a term of %i queens matches the plain count", (n) => {
  const { even, odd } = lineSets(n, (n + 3) >> 2);
  const [evenRows, evenColumns] = [even[even.length >> 2], even[even.length >> 1]];
  const oddRows = odd.filter((set) => flipWeight(evenRows, set) > 0).at(odd.length >> 3);
  const rows = [...members(evenRows.mask, 0), ...members(oddRows.mask, 1)];
  const columns = members(evenColumns.mask, 0);
  const others = (list) => range(n).filter((line) => !list.includes(line));
  const white = plainTally(n, rows, columns, 0);
  const black = plainTally(
    n,
    others(rows),
    others(columns).filter((column) => column % 2 === 0),
    1,
  );
  const terms = odd.map(
    (set) =>
      BigInt(flipWeight(evenColumns, set)) *
      (white.get(set.mask) ?? 0n) *
      (black.get(set.mask ^ (2 ** (n >> 1) - 1)) ?? 0n),
  );
  const expected =
    terms.reduce((a, b) => a + b) * BigInt(flipWeight(evenRows, oddRows) * pairWeight(evenRows.rank, evenColumns.rank));
  // The lesser columns count for nothing, but push the real ones into the highest tag.
  const padded = [...even.slice(0, 2 ** (16 - (n >> 1)) - 1).filter(({ rank }) => rank < evenRows.rank), evenColumns];
  expect(expected).toBeGreaterThan(0n);
  expect(
    drive(
      countBlock(newKernel(), n, { evenRows: [evenRows], evenColumns: padded, oddRows: [oddRows], oddColumns: odd }),
    ),
  ).toBe(expected);
});

// Black has the many seeds in layer 4, and white in layer 7.
test.each([4, 7])("a block of more seeds than one call takes is the sum of its columns, in layer %i", (count) => {
  const { even, odd } = lineSets(20, count);
  const [evenRows, evenColumns] = [even.slice(-68, -64), even.slice(-64)];
  const kernel = newKernel();
  const total = (columns) =>
    drive(countBlock(kernel, 20, { evenRows, evenColumns: columns, oddRows: odd, oddColumns: odd }));
  const expected = evenColumns.reduce((sum, set) => sum + total([set]), 0n);
  expect(expected).toBeGreaterThan(0n);
  expect(total(evenColumns)).toBe(expected);
});

test.each([19, 20])("the units of %i queens cover each term that counts exactly once", (n) => {
  const units = [...colourSplitCounter(n, { classes: false }).units()];
  const count = (n >> 2) - 1;
  const layer = new Layer(n, count);
  const terms = ({ evenRows, evenColumns, oddRows }) =>
    evenRows.flatMap((rows) =>
      evenColumns
        .filter((columns) => columns.rank >= rows.rank)
        .flatMap((columns) =>
          oddRows
            .filter((odd) => flipWeight(rows, odd) > 0)
            .map((odd) => (rows.mask * 4096 + columns.mask) * 4096 + odd.mask),
        ),
    );
  const blocks = units.filter((unit) => unit[0] === count).flatMap((unit) => layer.blocks(unit));
  const { even, odd } = layer.sets;
  const [covered, wanted] = [blocks.flatMap(terms), terms({ evenRows: even, evenColumns: even, oddRows: odd })].map(
    (list) => Buffer.from(Float64Array.from(list).sort().buffer),
  );
  expect([covered.length, covered.equals(wanted)]).toEqual([wanted.length, true]);
  expect(blocks.every(({ evenColumns }) => evenColumns.length << (n >> 1) <= 65536)).toBe(true);
  expect(units.reduce((sum, unit) => sum + unit[4], 0)).toBeCloseTo(1, 2);
});

// OEIS A000170.
test("17 and 18 queens", () => {
  expect([countNQueens(17), countNQueens(18)]).toEqual([95815104n, 666090624n]);
});

test("runs that are interleaved do not disturb each other", () => {
  const counter = colourSplitCounter(16, { classes: false });
  const units = [...counter.units()].slice(0, 4);
  const runs = units.map((unit) => counter.run(unit));
  for (const run of runs) expect(run.next().done).toBe(false);
  expect(runs.map(drive)).toEqual(units.map((unit) => drive(counter.run(unit))));
});

test("the largest boards stay within a checkpoint's number of units", () => {
  expect([...colourSplitCounter(27, { classes: false }).units()].length).toBeLessThan(100_000);
  expect(colourSplitCounter(29, { classes: false })).toBeUndefined();
});
