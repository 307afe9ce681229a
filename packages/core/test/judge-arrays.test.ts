import { allDifferent, defineModel, definePuzzle, judge, parseInstances, range } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import sudoku from "@puzzle-kit/sudoku";
import { describe, expect, test } from "vitest";

const verdict = (puzzle, input, answers, options) =>
  judge(puzzle, [...parseInstances(puzzle, input)][0], answers, options);
const BOARDS = [".Q.. ...Q Q... ..Q.", "..Q. Q... ...Q .Q.."].map((board) => board.split(" "));
const COLUMNS = BOARDS.map((rows) => rows.map((row) => row.indexOf("Q")));
const cells = (rows, read = String) => rows.map((row) => [...row].map((cell) => read(cell)));

const FORMS = Object.entries({
  characters: BOARDS.map((rows) => cells(rows)),
  bits: BOARDS.map((rows) => cells(rows, (cell) => Number(cell === "Q"))),
  booleans: BOARDS.map((rows) => cells(rows, (cell) => cell === "Q")),
  columns: COLUMNS,
  "typed arrays": COLUMNS.map((columns) => Int8Array.from(columns)),
  lines: COLUMNS.map((columns) => columns.join(" ")),
  pairs: COLUMNS.map((columns) => [...columns.entries()]),
  "other symbols": BOARDS.map((rows) => rows.map((row) => row.replaceAll(".", "-"))),
});

describe("arrays", () => {
  test.each([["rows", BOARDS], ...FORMS])("of %s, as a list or alone", (_form, [first, second]) => {
    const summary = (answers, options) => verdict(nqueens, "4", answers, options).summary;
    expect(verdict(nqueens, "4", [first, second])).toMatchObject({ isRight: true, valid: 2, notes: [] });
    expect(summary([first, second, first])).toBe("answer 3 repeats answer 1");
    expect(summary(first)).toBe('a solution is missing, such as ["..Q.","Q...","...Q",".Q.."]');
    expect(summary(second, { expect: "one" })).toBe("right: 1 solution");
  });

  test("of a Sudoku", () => {
    const rows = ["1243", "3421", "4312", "2134"];
    const forms = (board) => [board, cells(board), cells(board, Number), cells(board, Number).flat(), [board.join("")]];
    const judged = (board) =>
      forms(board).flatMap((form) => [form, [form]].map((each) => verdict(sudoku, "1.../..2./.3../...4", each)));
    for (const { summary } of judged(rows)) expect(summary).toBe("right and complete: 1 solution");
    for (const { summary } of judged(rows.with(3, "2314"))) expect(summary).toMatch(/^answer 1 is wrong: it breaks /);
  });

  test("hold nothing that is passed over", () => {
    for (const stray of [null, undefined, 1.5, Number.NaN, {}, Promise.resolve([])]) {
      expect(() => verdict(nqueens, "4", [...BOARDS, [stray]])).toThrow(/have .+ at \[2\]\[0\]$/);
      expect(() => verdict(nqueens, "2", stray)).toThrow("the answers must be");
    }
    expect(() => verdict(nqueens, "4", [...BOARDS, "all done"])).toThrow("no part of an answer");
    expect(verdict(nqueens, "4", [...BOARDS, []]).examples.invalid).toMatchObject([{ position: 3, line: 3 }]);
    expect([[], [[]]].map((answers) => verdict(nqueens, "3", answers).isRight)).toEqual([true, false]);
    expect(verdict(nqueens, "4", []).summary).toMatch(/^2 solutions are missing/);
  });
});

describe("exactFormat", () => {
  const isRight = (answers) => verdict(nqueens, "4", answers, { exactFormat: true }).isRight;
  const drawn = (boards) => boards.map((rows) => rows.join("\r\n")).join("\r\n\r\n");

  test("takes the puzzle's rows as arrays, as JSON or as lines", () => {
    expect([BOARDS, JSON.stringify(BOARDS, null, 2), drawn(BOARDS)].map(isRight)).toEqual([true, true, true]);
  });

  test.each(FORMS)("takes no %s", (_form, answers) => {
    expect(verdict(nqueens, "4", answers, { exactFormat: true }).summary).toBe(
      'answer 1 is wrong: it is a solution, but must be written as [".Q..","...Q","Q...","..Q."]',
    );
  });

  test("takes no spaces, titles or Python", () => {
    expect(isRight(drawn(BOARDS.map((rows) => rows.map((row) => `${row} `))))).toBe(false);
    expect(isRight(JSON.stringify(BOARDS).replaceAll('"', "'"))).toBe(false);
    expect(() => isRight(`${drawn(BOARDS)}\n\nFound two boards`)).toThrow("no part of an answer");
  });

  test("is not ignored when it is misspelt", () => {
    expect(() => verdict(nqueens, "4", BOARDS, { exact: true })).toThrow("exactFormat");
    expect(() => verdict(nqueens, "4", BOARDS, { expect: "count" })).toThrow('"all" or "one"');
  });
});

test("one answer to a puzzle with no reader is judged without listing the others", () => {
  const lines = range(8).flatMap((i) => [range(8 * i, 8 * i + 8), range(8).map((row) => 8 * row + i)]);
  const latin = definePuzzle({
    apiVersion: 1,
    name: "latin",
    description: "Latin squares",
    examples: ["8"],
    parse: () => [{ spec: 8 }],
    model: () =>
      defineModel({ domains: range(64).map(() => range(8)), constraints: lines.map((line) => allDifferent(line)) }),
    view: (_, values) => ({ rows: range(8).map((row) => values.slice(8 * row, 8 * row + 8).join(" ")) }),
  });
  const grid = range(8).map((row) => range(8).map((column) => (row + column) % 8));
  const judged = (answer) => verdict(latin, "8", answer, { expect: "one", maxNodes: 10_000 }).summary;
  for (const answer of [grid, grid.flat(), grid.map((row) => row.join(" "))])
    expect(judged(answer)).toBe("right: 1 solution");
  for (const wrong of [grid.with(0, grid[1]), grid.with(0, grid[1]).flat()])
    expect(judged(wrong)).toMatch(/is wrong: it breaks/);
});
