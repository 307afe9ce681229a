import { range, solutions } from "@puzzle-kit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { killerModel } from "../src/index.js";

const differ = (grid: number[], cells: number[]) => new Set(cells.map((cell) => grid[cell])).size === cells.length;
const total = (grid: number[], cells: number[]) => cells.reduce((sum, cell) => sum + grid[cell], 0);
const sees = (a: number, b: number) => a >> 2 === b >> 2 || a % 4 === b % 4 || (a & 10) === (b & 10);

/** Every 4x4 Sudoku, built cell by cell. */
const GRIDS = range(16).reduce<number[][]>(
  (grids, cell) =>
    grids.flatMap((grid) =>
      range(1, 5)
        .filter((digit) => grid.every((other, at) => other !== digit || !sees(at, cell)))
        .map((digit) => [...grid, digit]),
    ),
  [[]],
);

test("a 4x4 Killer's solutions are the Sudokus that keep its cages", () => {
  expect(GRIDS).toHaveLength(288);
  const cage = fc.tuple(fc.uniqueArray(fc.nat(15), { minLength: 1, maxLength: 3 }), fc.boolean());
  fc.assert(
    fc.property(
      fc.constantFrom(...GRIDS),
      fc.array(cage, { maxLength: 4 }),
      fc.boolean(),
      (source, drawn, diagonals) => {
        const cages = drawn.map(([cells, hasSum]) => ({ cells, sum: hasSum ? total(source, cells) : undefined }));
        const expected = GRIDS.filter(
          (grid) =>
            cages.every(({ cells, sum }) => differ(grid, cells) && (sum === undefined || total(grid, cells) === sum)) &&
            (!diagonals || (differ(grid, [0, 5, 10, 15]) && differ(grid, [3, 6, 9, 12]))),
        );
        expect([...solutions(killerModel({ size: 4, cages, diagonals }))].sort()).toEqual(expected);
      },
    ),
  );
});

test.each([
  { cells: [16] },
  { cells: [] },
  { cells: [1, 1] },
  { cells: [1], sum: "3" },
  { cells: [1], total: 3 },
  null,
])("the cage %j is refused", (cage) => {
  expect(() => killerModel({ size: 4, cages: [{ cells: [0] }, cage as never] })).toThrow(/^cage 2 must have/);
});
