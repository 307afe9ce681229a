import { count, findSolution, hints, range, solutions } from "@puzzle-kit/core";
import polyomino from "@puzzle-kit/polyomino";
import { assertPuzzle } from "@puzzle-kit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { countsOf, invalid, read } from "./helpers.js";
import { tileByHand } from "./oracle.js";

test("keeps the plugin contract", () => {
  assertPuzzle(polyomino);
});

// The rectangles' classes are from mathschallenge.net/full/pentominoes; the square with a hole is Dana Scott's (1958).
test.each([
  ["3x20", 8, 2],
  ["15x4", 1472, 368],
  ["5x12", 4040, 1010],
  ["6x10", 9356, 2339],
  [polyomino.examples[2], 520, 65],
])("pentominoes on %s", (board, total, classes) => {
  expect(countsOf(board)).toEqual([total, classes]);
});

test("domino tilings of squares (OEIS A004003)", () => {
  expect(["2", "4", "6"].map((size) => countsOf(size, { pieces: "##", unlimited: true })[0])).toEqual([2, 36, 6728]);
});

test.each([
  ["identical pieces are not labelled", "2x4", { pieces: "##,##,##,##" }, [5, 4]],
  ["nor are those drawn in other orientations", "2x4", { pieces: "##,#/#,.##.,../##" }, [5, 4]],
  ["on a line, the mirror and the half turn coincide", "1x4", { pieces: "#,#,##" }, [3, 2]],
  ["one square", "1", { pieces: "#" }, [1, 1]],
  ["a piece in two parts", "1x4", { pieces: "#.#,#.#" }, [1, 1]],
  ["a piece that fits nowhere", "2x2", { pieces: "###,#" }, [0, 0]],
  ["copies that fit nowhere", "2x4", { pieces: "#...#,#...#,##,##" }, [0, 0]],
  ["two Ls that may be flipped", "2x4", { pieces: "###/#..,###/#.." }, [2, 1]],
  ["without flips, the mirror image is no solution", "2x4", { pieces: "###/#..,###/#..", flip: false }, [1, 1]],
  ["without flips, an L and a J differ", "2x4", { pieces: "###/#..,###/..#", flip: false }, [0, 0]],
  ["without flips, a mirror swaps L and J", "2x4", { pieces: "###/#..,###/..#", flip: false, unlimited: true }, [2, 1]],
])("%s", (_, board, options, expected) => {
  expect(countsOf(board, options)).toEqual(expected);
});

const SHAPES = ["#", "##", "#/#", "###", "##/#.", "#.#", "#./.#", "###/#..", "###/..#", "##./.##", ".##/##.", "##/##"];
const BOARDS = [
  "######",
  "####/####",
  "###/###/###",
  "###/#.#/###",
  "####/####/####",
  ".###/####/###.",
  "###/###/##.",
  ".#../.###/###./..#.",
];
const areaOf = (text) => text.split("#").length - 1;

/** Random pieces, made up to the board's area with dominoes and a single square. */
const problems = fc
  .tuple(
    fc.constantFrom(...BOARDS),
    fc.array(fc.constantFrom(...SHAPES), { minLength: 1, maxLength: 3 }),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([board, chosen, flip, unlimited]) => {
    const spare = unlimited ? 0 : Math.max(0, areaOf(board) - areaOf(chosen.join()));
    const pieces = [...chosen, ...range(spare >> 1).map(() => "##"), ...range(spare % 2).map(() => "#")];
    return { board, pieces, options: { pieces: pieces.join(), flip, unlimited } };
  });

test("totals and classes agree with tiling by hand", () => {
  fc.assert(
    fc.property(problems, ({ board, pieces, options }) => {
      expect(countsOf(board, options)).toEqual(tileByHand(board, pieces, options));
    }),
  );
});

function expectToReadBack(instance, solution) {
  expect(polyomino.readAnswer(instance, polyomino.view(instance, solution).rows)).toEqual(solution);
}

test("the printed rows tell every tiling apart", () => {
  fc.assert(
    fc.property(problems, ({ board, options }) => {
      const instance = read(board, options);
      for (const solution of solutions(polyomino.model(instance.spec), { limit: 10 }))
        expectToReadBack(instance, solution);
    }),
  );
});

test.each([
  ["4x40", "##", /^[A-Za-z/]+$/],
  ["1x120", "#.#", /^\p{L}+$/u],
])("%s with more copies of %s than there are letters", (board, pieces, letters) => {
  const instance = read(board, { pieces, unlimited: true });
  const solution = findSolution(polyomino.model(instance.spec));
  expect(polyomino.view(instance, solution).line).toMatch(letters);
  expectToReadBack(instance, solution);
});

test("areas that differ give 0 with no search, and a note with both", () => {
  const { spec, notes } = read("500x500");
  expect(notes).toEqual(["the board has an area of 250000, but the pieces cover 60"]);
  expect(count(polyomino.model(spec), { maxNodes: 1 })).toBe(0n);
  expect(read("99x99", { pieces: "##,####", unlimited: true }).notes[0]).toMatch(/9801.*2 and 4/);
});

test("a player's letters are their own, and a wrong tiling says why", () => {
  const instance = read("2x3", { pieces: "##,##/##" });
  const shown = (rows) => polyomino.view(instance, polyomino.readAnswer(instance, rows)).line;
  expect(shown(["1 1 20", "1 1 20"])).toBe("BBA/BBA");
  expect(() => shown(["aab", "abb"])).toThrow(invalid(/row 1, column 1 is no piece/));
  expect(() => shown(["abc", "abc"])).toThrow(invalid(/piece A is used twice/));
  expect(() => shown(["a..", "a.."])).toThrow(invalid(/piece B is not used/));
  expect(() => shown(["aab"])).toThrow(invalid(/needs 2 rows/));
  expect(() => shown([1, 2])).toThrow(invalid(/a letter for each piece/));
});

test("hints go on from a player's pieces, and the drawing offers their choices", () => {
  const instance = read("2x3", { pieces: "##,##/##" });
  const [{ choice, reason }] = hints(polyomino.model(instance.spec), {
    marks: polyomino.readMarks(instance, "x##\nx##\n"),
  });
  expect(reason).toMatch(/r1c2 r1c3 r2c2 r2c3/);
  const { cells } = polyomino.view(instance, [null, null]).draw();
  const offering = cells.filter(({ choices }) => choices.some((offer) => `${offer.choice}` === `${choice}`));
  expect(offering.map(({ column }) => column)).toEqual([1, 2, 1, 2]);
});
