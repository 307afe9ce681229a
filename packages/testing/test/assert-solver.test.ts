import { checkUniqueness, range } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import { assertSolver } from "@puzzle-kit/testing";
import { describe, expect, test } from "vitest";

const attacks = (rise, run) => run === 0 || Math.abs(run) === rise;
function columnsOf(n, clash = attacks, placed = []) {
  if (placed.length === n) return [placed];
  return range(n)
    .filter((x) => !placed.some((y, row) => clash(placed.length - row, x - y)))
    .flatMap((x) => columnsOf(n, clash, [...placed, x]));
}
const drawn = (columns) => columns.map((x) => "Q".padStart(x + 1, ".").padEnd(columns.length, "."));
const solveNQueens = (n) => columnsOf(n).map(drawn);

/** Fills a grid of numbers, and says whether it could. */
function fill(grid, useBoxes = true) {
  const side = grid.length;
  const box = (row, column) => `${[row, column].map((i) => Math.floor(i / Math.sqrt(side)))}`;
  const at = grid.flat().indexOf(0);
  if (at < 0) return true;
  const [row, column] = [Math.floor(at / side), at % side];
  const sees = (r, c) => r === row || c === column || (useBoxes && box(r, c) === box(row, column));
  for (const digit of range(1, side + 1)) {
    if (grid.some((cells, r) => cells.some((x, c) => x === digit && sees(r, c)))) continue;
    grid[row][column] = digit;
    if (fill(grid, useBoxes)) return true;
  }
  grid[row][column] = 0;
  return false;
}
const solved = (rows) => {
  const grid = rows.map((row) => [...row].map((cell) => Number(cell) || 0));
  return fill(grid) ? grid : null;
};

describe("N-Queens", () => {
  const check = (solver, options) =>
    assertSolver(nqueens, solver, { expect: "all", sizes: [6, 5, 4, 3, 2, 1], ...options });

  test("right solvers pass", () => {
    expect([
      check(solveNQueens, { exactFormat: true }),
      check(columnsOf),
      check((n) => new Set(columnsOf(n)).values()),
      check((n) => columnsOf(n).length, { expect: "count" }),
      check((n) => BigInt(columnsOf(n).length), { expect: "count" }),
      check((n) => columnsOf(n).at(-1) ?? null, { expect: "one" }),
    ]).toEqual(Array(6).fill(6));
    const evensThenOdds = (n) => range(n).map((row) => (row < n / 2 ? 2 * row + 1 : 2 * row - n));
    expect(check(evensThenOdds, { expect: "one", sizes: [40] })).toBe(1);
  });

  test.each([
    [
      (n) => columnsOf(n, (rise, run) => run === 0 || run === rise).map(drawn),
      {},
      /rising diagonal.*\n {2}input: +2\n {2}returned: \[\[".Q","Q."\]\]$/,
    ],
    [(n) => solveNQueens(n).slice(0, 9), {}, /a solution is missing, such as .*\n {2}input: +5\n/],
    [(n) => solveNQueens(n).flatMap((board) => [board, board]), {}, /answer 2 repeats answer 1\n {2}input: +1\n/],
    [(n) => solveNQueens(n)[0].length, { expect: "count" }, /it throws: .*\n {2}input: +2$/],
    [(n) => Math.min(4, columnsOf(n).length), { expect: "count" }, /counts 4, but .* is 10\n {2}input: +5\n/],
    [(n) => `${columnsOf(n).length}`, { expect: "count" }, /must return a number/],
    [columnsOf, { exactFormat: true }, /must be written as \["Q"\]/],
    [(n) => solveNQueens(n).flat(), { sizes: [5] }, /input: +5/],
    [(n) => solveNQueens(n).flat(), { sizes: [1], exactFormat: true }, /input: +1/],
    [(n) => columnsOf(n).map((each) => each.map((x) => x + 1)), { sizes: [4] }, /seem to be 1-based/],
    [solveNQueens, { expect: "one" }, /2 answers, not one/],
    [() => null, { expect: "one" }, /missing/],
    [() => [0, 1], { expect: "one", sizes: [2] }, /breaks/],
    [(n) => columnsOf(n).length, {}, /pass expect: "count"/],
    [(n) => solveNQueens(n).map(async (board) => board), {}, /a promise at \[0\]/],
  ])("the smallest failure of wrong solver %#", (solver, options, message) => {
    expect(() => check(solver, options)).toThrow(message);
  });

  test.each(["all", "one", "count"])("nothing is no answer for %s, even where there is no solution", async (kind) => {
    for (const result of [undefined, {}, true, Number.NaN, [[]], "done"]) {
      expect(() => check(() => result, { expect: kind, sizes: [3] })).toThrow("fails on nqueens");
    }
    await expect(check(async () => {}, { expect: kind, sizes: [3] })).rejects.toThrow("returns nothing");
  });

  test("promises are awaited", async () => {
    expect(await check(async (n) => solveNQueens(n))).toBe(6);
    const cause = new Error("out of stack");
    await expect(
      check((n) => (n > 4 ? Promise.reject(cause) : Promise.resolve(solveNQueens(n)))),
    ).rejects.toMatchObject({ cause, message: expect.stringMatching(/input: +5/) });
  });

  test.each([
    [{ sizes: [] }, "nothing to check"],
    [{ sizes: undefined, inputs: [] }, "nothing to check"],
    [{ sizes: 8 }, "array of whole numbers"],
    [{ expect: undefined }, "expect must be"],
    [{ exact: true }, 'no option "exact"'],
    [{ generated: 0 }, "1 or more"],
    [{ generated: 3 }, "cannot generate"],
    [{ seed: 3 }, "need generated"],
    [{ inPlace: true }, "inPlace needs"],
  ])("%o is refused", (options, message) => {
    expect(() => check(solveNQueens, options)).toThrow(message);
  });
});

describe("Sudoku", () => {
  const check = (solver, options) =>
    assertSolver(sudoku, solver, {
      expect: "one",
      sizes: [4],
      generated: 5,
      inputs: ["12../..../..../...."],
      ...options,
    });

  test("solvers of lines, rows and grids pass, as does one that fills its argument", async () => {
    const fillCharacters = async (board) => void board.splice(0, 4, ...solved(board).map((row) => row.map(String)));
    expect([
      check((line) => solved(line.match(/.{4}/g)).flat().join(""), { takes: "line" }),
      check((rows) => solved(rows).map((row) => row.join("")), { takes: "rows", exactFormat: true }),
      check(solved, { takes: "characters" }),
      check(fill, { takes: "numbers", inPlace: true }),
      await check(fillCharacters, { takes: "characters", inPlace: true }),
    ]).toEqual(Array(5).fill(6));
    expect(
      check(fill, {
        takes: "numbers",
        inPlace: true,
        sizes: [9],
        generated: 1,
        difficulty: "easy",
        inputs: ["12../..3./..4./...."],
      }),
    ).toBe(2);
  });

  test("a seed picks the puzzles", () => {
    const seen = (seed) => {
      const lines = [];
      check((line) => lines.push(line) && 1, { expect: "count", inputs: undefined, seed });
      return lines;
    };
    expect(seen(1)).toEqual(seen(1));
    expect(new Set([...seen(1), ...seen(2)]).size).toBe(10);
  });

  test("a failing puzzle gets every clue that it can", () => {
    const options = { takes: "numbers", inPlace: true, inputs: undefined };
    expect(() => check((grid) => fill(grid, false), options)).toThrow(
      /it breaks box \d.*\n {2}input: [^0]*(0[^0\n]*){4,8}\n {2}filled: /,
    );
    expect(() => check(() => {}, options)).toThrow(/input: [^0]*0[^0\n]*\n/);
    expect(() => check((grid) => void fill(grid), { takes: "numbers" })).toThrow("inPlace: true");
    expect(() => check(solved, { takes: "rows", expect: "all" })).toThrow('pass expect: "one"');
  });

  test("a solver cannot change the clues that it is held to", () => {
    const cheat = (instance) => {
      instance.givens.required.length = 0;
      return solved(Array(4).fill("...."));
    };
    expect(() => check(cheat, { takes: "instance" })).toThrow("lacks a given");
  });
});

test("a board whose view leaves out its regions is given as it was written", () => {
  const options = { expect: "one", sizes: [5], generated: 2 };
  const solve = ({ spec, givens }) => checkUniqueness(starBattle.model(spec), { givens }).solutions[0];
  expect(assertSolver(starBattle, solve, { ...options, takes: "instance" })).toBe(2);
  const regions = (grid) => Number(new Set(grid.flat()).size === 5);
  expect(assertSolver(starBattle, regions, { ...options, expect: "count", takes: "characters" })).toBe(2);
  expect(() => assertSolver(starBattle, regions, { ...options, takes: "numbers" })).toThrow('try takes: "characters"');
});
