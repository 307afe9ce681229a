import { solutions } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countOf, read } from "./helpers.js";

const invalid = (message, line?) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringMatching(message), ...(line && { line }) });

test("a list of sizes is quoted on one line", () => {
  expect(() => read("4\n5\n6\n")).toThrow('found "4 5 6"');
});

test("Nauck's problem has two solutions, with b4 counted from the bottom left", () => {
  const [{ spec, givens }] = read("8", { given: "b4, D5" });
  expect(givens.required.join(" ")).toBe("4,1 3,3");
  expect([...solutions(nqueens.model(spec), { givens })]).toHaveLength(2);
  expect(read("30", { given: "aa30" })[0].givens.required).toEqual([[0, 26]]);
});

test("two queens in one row are givens with no solution", () => {
  expect(countOf(read("8", { given: "a1,c1" })[0])).toBe(0n);
  expect(countOf(read("Q.Q./..../..../....")[0])).toBe(0n);
});

test.each([
  ".Q../..../#.../....",
  "\ufeffMy board\r\n\r\n. Q . .  \r\n. . . .\r\nx . . .\r\n. . . .\r\n",
  ",♛,,\n,,,\n#,,,\n,,,\n",
  "letting n = 4\nletting init = [[0, 1]]\nletting blocks = [[3,1],\n]",
  "language ESSENCE' 1.0\r$ a comment\rletting n be 4 letting blocks be [[3, 1]] letting init be [[0, 1]]",
])("reads %j", (text) => {
  expect(read(text)).toEqual([
    { spec: { n: 4, variant: "queens" }, givens: { required: [[0, 1]], forbidden: [[2, 0]] } },
  ]);
});

test("reads excluded diagonals in both directions", () => {
  expect(read("n = 4\nnumdiags = 2\ndiags = [[1, 1], [5, 0]]")[0].givens.forbidden.join(" ")).toBe("0,1 1,0 2,0 3,1");
});

test("reads several boards, and a range", () => {
  expect(read("Q.\n..\n\n...\n.Q.\n...").map(({ spec }) => spec.n)).toEqual([2, 3]);
  expect(read("4..6").map(countOf)).toEqual([2n, 10n, 4n]);
});

test.each([
  ["abc", /expected a size or a chessboard/],
  ["0", /from 1 to 3000/],
  ["-3", /from 1 to 3000/],
  ["8.5", /from 1 to 3000/],
  ["3001", /from 1 to 3000/],
  ["100000000000000000000", /from 1 to 3000/],
  ["6x10", /square/],
  ["....\n.Q.\n....\n....", /needs 4 cells, but this one has 3/, 2],
  ["....\n....\n..?.\n....", /"\?" in column 3/, 3],
  ["letting blocks = []", /must set n/],
  ["letting n = 4\nletting blocks = [[1,1],\n[0,2]]", /\[0, 2\] is off the board: blocks counts from 1 to 4/, 3],
  ["letting n = 4\nletting init = [[4,0]]", /init counts from 0 to 3/, 2],
  ["letting n = 4\nletting init = [[1,0],\n[2,\n", /found the end of the file/, 3],
  ["letting n = 4\nletting n = 5", /set twice/, 2],
  ["letting n = 4\nletting queens = []", /found "queens"/, 2],
  ["letting n = 4\nletting init = 3", /list of pairs/, 2],
  ["n = 4\nnumdiags = 2\ndiags = [[0, 0]]", /length of diags, which is 1/, 2],
  ["n = 4\ndiags = [[7, 0]]", /0 to 6/, 2],
])("refuses %j", (text, message, line?) => {
  expect(() => read(text)).toThrow(invalid(message, line));
});

test("refuses too many blocked squares", () => {
  expect(() => read(`n = 3000 diags = [${"[2999, 1],".repeat(400)}]`)).toThrow(invalid(/at most 1000000/));
});

test.each(["i1", "a9", "a0", "4b", "b4d5"])("refuses the given queen %s", (given) => {
  expect(() => read("8", { given })).toThrow(invalid(given));
});

test("any text gives instances with a model, or INVALID_INPUT", () => {
  const words = [
    "letting ",
    "n",
    "init",
    "blocks",
    "diags",
    "=",
    "[",
    "]",
    ",",
    " ",
    "\n",
    "/",
    "Q",
    ".",
    "#",
    "1",
    "4",
    "-",
  ];
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...words), maxLength: 30 }));
  fc.assert(
    fc.property(texts, fc.option(fc.string(), { nil: undefined, freq: 2 }), (text, given) => {
      try {
        for (const { spec } of read(text, { given })) expect(nqueens.model(spec).domains).toHaveLength(spec.n);
      } catch (error) {
        if (error.code !== "INVALID_INPUT") throw error;
      }
    }),
    { numRuns: 1000 },
  );
});

describe("a player's board", () => {
  const [instance] = read(".Q../..../..../#...");

  test.each([[[1, 3, 0, 2]], [[".Q..", "...Q", "Q...", "..Q."]], [["0 1 0 0", "0 0 0 1", "1 0 0 0", "0 0 1 0"]]])(
    "readAnswer reads %j",
    (answer) => expect(nqueens.readAnswer(instance, answer)).toEqual([1, 3, 0, 2]),
  );

  test.each([
    [[1, 3, 0], /needs 4 rows/],
    [[2, 4, 1, 3], /from 0 to 3, but row 2 has 4/],
    [[".Q..", "Q..Q", "Q...", "..Q."], /row 2 needs one queen, but it has 2/],
    [[".Q..", "..Q", "Q...", "..Q."], /row 2 needs 4 squares/],
  ])("readAnswer refuses %j", (answer, message) => {
    expect(() => nqueens.readAnswer(instance, answer)).toThrow(invalid(message));
  });

  test("readMarks leaves out the clues", () => {
    expect(nqueens.readMarks(instance, ".Q../x..Q/..../#...")).toEqual({ required: [[1, 3]], forbidden: [[1, 0]] });
    expect(() => nqueens.readMarks(instance, "../..")).toThrow(invalid(/one 4x4 board/));
  });
});

test.each([
  "Monday's board: .Q../..../..../....",
  "Monday's board: .Q.. .... .... ....",
  "The next board: Q../.../...",
  "// Q.............Q.",
  "oQoo\noooo\noooQ\noooo",
  "row one .Q..\nrow two ....\nrow three ...Q\nrow four ....",
  "% .Q..\n% ....\n% ...Q\n% ....",
])("does not skip %j as a title or a comment", (text) => {
  expect(() => read(`Q.\n..\n${text}`)).toThrow(invalid(/./, 3));
  expect(() => read(`${text}\nQ.\n..`)).toThrow(invalid(/./, 1));
});

test.each([",Q,,,,Remarks\n,,,,\n#,,,,\n,,,,\n,,Q,,", ",Q,,,\n,,,,\n#,,,,\n,,,,\n,,Q,,,Remarks"])(
  "a row with a remark does not leave a smaller board in %j",
  (text) => {
    expect(read(text)).toEqual(read(".Q.../...../#..../...../..Q.."));
  },
);

test("a titled solution below its puzzle is no second puzzle", () => {
  const withBelow = (board) => read(`.Q../..../..../..../Solution:/${board}`);
  expect(withBelow(".Q../...Q/Q.../..Q.")).toHaveLength(1);
  expect(withBelow("..Q./Q.../...Q/.Q..")).toHaveLength(2);
});
