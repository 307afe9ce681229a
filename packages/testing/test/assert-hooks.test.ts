import { allDifferent, defineModel, PuzzleKitError, range, sum } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import { assertPuzzle } from "@puzzle-kit/testing";
import { expect, test } from "vitest";

const queens = { ...nqueens, examples: ["5"] };
const small = { ...sudoku, examples: ["1...\n..2.\n.3..\n...4"] };
const stars = { ...starBattle, examples: ["AAABB\nAAAAB\nCDDDB\nCDDDE\nCDDEE"] };

/** A plugin of one model, far too large for brute force. */
const ruledBy = (domains, ...constraints) => ({
  apiVersion: 1,
  name: "rules",
  description: "One model",
  examples: ["it"],
  parse: () => [{ spec: 0 }],
  model: () => defineModel({ domains, constraints }),
  view: (_, values) => ({ rows: [values.join(" ")] }),
});
const digits = (n, size = n) => range(n).map(() => range(size));
const isSet = (domains, variables) => variables.every((variable) => domains.size(variable) === 1);
const failWhenSet = (n) => (domains) => isSet(domains, range(n)) && domains.fail();
const permutation = (n, propagate) => ({ variables: range(n), check: (x) => new Set(x).size === n, propagate });

const redrawn = (puzzle, change) => ({
  ...puzzle,
  view(instance, values) {
    const view = puzzle.view(instance, values);
    const draw = () => {
      const drawing = view.draw();
      const at = (row, column) => drawing.cells.find((cell) => cell.row === row && cell.column === column);
      return {
        ...drawing,
        cells: drawing.cells.map((cell) => ({ ...cell, ...change(cell, at(cell.column, cell.row)) })),
      };
    };
    return { ...view, draw };
  },
});
const generating = (change) => ({ ...small, generate: (context) => change(sudoku.generate(context), context) });
const refuse = () => {
  throw new PuzzleKitError("INVALID_INPUT", "no such size");
};
let calls = 0;

test.each([
  [
    "a propagator that rejects every solution",
    ruledBy(digits(7), allDifferent(range(7)), permutation(7, failWhenSet(7))),
    /propagator of constraint 1 is wrong/,
  ],
  ["one that the search cannot do without", ruledBy(digits(11), permutation(11, failWhenSet(11))), /propagator/],
  [
    "one beside a builder",
    ruledBy(digits(30, 10), { ...sum(range(30), 3), propagate: failWhenSet(30) }),
    /propagator.* it fails, yet check accepts/,
  ],
  [
    "one that loses a single solution",
    ruledBy(
      digits(8),
      allDifferent(range(8)),
      permutation(
        8,
        (domains) =>
          [5, 2, 7, 0, 3, 6, 1, 4].every((value, i) => domains.size(i) === 1 && domains.has(i, value)) &&
          domains.fail(),
      ),
    ),
    /finds 40319 solutions, but 40320/,
  ],
  ["a generate that throws", generating(() => null.text), /generate, at size 4, fails/],
  [
    "one that throws at one example's size",
    { ...generating((made, { size }) => (size === 6 ? null.text : made)), examples: ["4", "6"] },
    /size 6/,
  ],
  ["one that refuses every size", { ...small, generate: refuse }, /no such size/],
  ["one that never makes a puzzle", { ...small, generate: () => undefined }, /generate, at size 4/],
  [
    "one whose text lacks clues",
    generating((made) => made && { ...made, text: made.text.replace(/\d/g, ".") }),
    /generate/,
  ],
  [
    "one whose text is another puzzle",
    generating((made) => made && { ...made, text: made.text.replace(/\d/g, (d) => 5 - d) }),
    /generate/,
  ],
  [
    "one with randomness of its own",
    {
      ...small,
      generate: (context) =>
        range(++calls)
          .map(() => sudoku.generate(context))
          .at(-1),
    },
    /two puzzles for one seed/,
  ],
  [
    "transposed choices",
    redrawn(queens, (_, { choices }) => ({ choices })),
    /offers the choice .* but that choice fills/,
  ],
  ["transposed choices of digits", redrawn(small, (_, { choices }) => ({ choices })), /but that choice fills/],
  [
    "choices with each other's text",
    redrawn(small, ({ choices }) => ({
      choices: choices.map(({ choice }, i) => ({ choice, text: choices[3 - i].text })),
    })),
    /but then shows/,
  ],
  [
    "a transposed drawing",
    redrawn(queens, (_, { text, choices }) => ({ text, choices })),
    /the drawing has .* where the rows/,
  ],
  ["other text than the rows'", redrawn(queens, ({ text }) => ({ text: text && "K" })), /the drawing has "K"/],
  ["a drawing that stays empty", redrawn(queens, () => ({ text: undefined, glyph: undefined })), /has nothing/],
  ["cells in one place", redrawn(queens, () => ({ column: 0 })), /listed twice/],
  [
    "a readAnswer that misreads a line",
    {
      ...queens,
      readAnswer: (instance, answer) =>
        nqueens.readAnswer(instance, typeof answer[0] === "number" ? answer.toReversed() : answer),
    },
    /readAnswer reads \[\d/,
  ],
  ["one that refuses its own rows", { ...queens, readAnswer: refuse }, /readAnswer refuses/],
  ["one that ignores the answer", { ...small, readAnswer: () => [..."1243342143122134"].map(Number) }, /wrong board/],
  [
    "transposed marks",
    {
      ...queens,
      readMarks: (...given) => ({ required: nqueens.readMarks(...given).required.map(([a, b]) => [b, a]) }),
    },
    /readMarks places/,
  ],
  ["a readMarks that throws", { ...queens, readMarks: () => null.rows }, /readMarks, given .* throws/],
  [
    "a transposed paint",
    { ...stars, paint: (at, row, column, region) => starBattle.paint(at, column, row, region) },
    /paint\(.* leaves/,
  ],
  [
    "a paint that changes its instance",
    {
      ...stars,
      generate: undefined,
      paint: (instance, ...rest) => Object.assign(instance, starBattle.paint(instance, ...rest)),
    },
    /changes the instance|paint\(/,
  ],
])("catches %s", (_, puzzle, message) => {
  expect(() => assertPuzzle(puzzle)).toThrow(
    expect.objectContaining({ code: "PLUGIN", message: expect.stringMatching(message) }),
  );
});

const tiling = (text, options) => ({
  ...polyomino,
  examples: [text],
  parse: (input, defaults) => polyomino.parse(input, { ...defaults, ...options }),
});

test.each([
  ["copies of a piece, lettered in turn", tiling("3x4", { pieces: "##,#,##/#.", unlimited: true })],
  ["a readAnswer for rows alone", { ...queens, readAnswer: (_, rows) => rows.map((row) => row.indexOf("Q")) }],
  ["one tiling", tiling("1x3", { pieces: "#,#,#" })],
  [
    "a generate that refuses the examples' size",
    { ...small, generate: (context) => (context.size === 6 ? sudoku.generate(context) : refuse()) },
  ],
  ["a sound propagator on a model with no solution", ruledBy(digits(3, 2), permutation(3, failWhenSet(3)))],
  [
    "a sound propagator that prunes",
    ruledBy(
      digits(7),
      permutation(7, (domains) => {
        for (const i of range(7)) {
          for (const j of range(7)) if (i !== j && domains.size(i) === 1) domains.remove(j, domains.min(i));
        }
      }),
    ),
  ],
])("passes %s", (_, puzzle) => {
  expect(() => assertPuzzle(puzzle)).not.toThrow();
});
