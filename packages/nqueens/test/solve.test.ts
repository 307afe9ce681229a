import { existsSync, readFileSync } from "node:fs";
import { range, searchCounter } from "@puzzle-kit/core";
import nqueens, { countNQueens, nqueensModel, solveNQueens } from "@puzzle-kit/nqueens";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runUnits } from "../../core/test/support.js";
import { isPeaceful } from "./helpers.js";

test("LeetCode's examples", () => {
  expect(solveNQueens(4)).toEqual([
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ]);
  expect([1, 2, 3].map((n) => solveNQueens(n))).toEqual([[["Q"]], [], []]);
});

test("the boards are those of a plain backtracker, in its order", () => {
  const extend = (columns, n) =>
    columns.length === n
      ? [columns]
      : range(n)
          .map((column) => [...columns, column])
          .filter((next) => isPeaceful(next))
          .flatMap((next) => extend(next, n));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), (n) => {
      const draw = (column) => `${".".repeat(column)}Q${".".repeat(n - 1 - column)}`;
      expect(solveNQueens(n)).toEqual(extend([], n).map((columns) => columns.map(draw)));
    }),
    { numRuns: 12 },
  );
});

test("every board of 12 is valid, and each comes after the one before", () => {
  const boards = solveNQueens(12).map((rows) => rows.map((row) => row.indexOf("Q")));
  const names = boards.map((columns) => String.fromCharCode(...columns));
  expect([boards.length, boards.every((columns) => isPeaceful(columns))]).toEqual([14200, true]);
  expect(names.every((name, index) => index === 0 || names[index - 1] < name)).toBe(true);
});

test.each([0, -3, 8.5, Number.NaN, "8", undefined])("the size %j is refused", (n) => {
  expect(() => solveNQueens(n)).toThrow(RangeError);
  expect(() => countNQueens(n)).toThrow(RangeError);
});

test("past 15, the error points to the lazy way", () => {
  expect(() => solveNQueens(16)).toThrow("solutions(nqueensModel(n))");
});

const COUNTS = new URL("../../../../shared/data/counts.json", import.meta.url);

describe.skipIf(!existsSync(COUNTS))("published totals and classes", () => {
  test.each(range(1, 17))("%i queens, by both methods", (n) => {
    const { queensTotal, queensClasses } = JSON.parse(readFileSync(COUNTS, "utf8"));
    const expected = { total: BigInt(queensTotal.values[n]), classes: BigInt(queensClasses.values[n]) };
    const special = nqueens.counter({ spec: { n, variant: "queens" } }, { classes: true });
    expect(special?.id).toBe(n > 1 ? "colour-split/1" : undefined);
    if (special) expect(runUnits(special)).toEqual(expected);
    expect(runUnits(searchCounter(nqueensModel(n), { classes: true }))).toEqual(expected);
    expect(countNQueens(n)).toBe(expected.total);
  });
});
