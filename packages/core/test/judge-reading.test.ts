import { defineModel, judge, parseInstances, range, solutions, table, verifySymmetries } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import { describe, expect, test } from "vitest";

function tally(puzzle, input, text, options = {}) {
  const [instance] = parseInstances(puzzle, input, options);
  const { valid, invalid, duplicate, missing } = judge(puzzle, instance, text);
  return [valid, invalid, duplicate, Number(missing)];
}

const pluginOf = (model, view) => ({
  apiVersion: 1,
  name: "one",
  description: "One model",
  examples: [],
  parse: () => [{ spec: 0 }],
  model: () => model,
  view: (_, values) => view(values),
});

const SIX = [
  [1, 3, 5, 0, 2, 4],
  [2, 5, 1, 4, 0, 3],
  [3, 0, 4, 1, 5, 2],
  [4, 2, 0, 5, 3, 1],
];
const each =
  (print, gap = "\n") =>
  (lists) =>
    lists.map(print).join(gap);
const pairs = (list, first, print) => list.map((column, row) => print(row + first, column + first));
const squares = (list, queen, blank) => list.map((column) => range(6).map((i) => (i === column ? queen : blank)));
const boxed = (rule, bar) => (list) =>
  [rule, ...squares(list, " Q ", "   ").flatMap((row) => [` ${bar}${row.join(bar)}${bar}`, rule])].join("\n");

describe.each(
  Object.entries({
    boxes: (lists) =>
      `Enter n: 6\n\n${each(boxed(` ${" ---".repeat(6)}`, "|"), "\n\n")(lists)}\n\nSolutions found for 6 queens: 4\n`,
    "boxes with corners": each(boxed(` ${"+---".repeat(6)}+`, "|"), "\n\n"),
    "boxes with barred rules": each(boxed(` ${"|---".repeat(6)}|`, "|"), "\n\n"),
    "boxes of light lines": each(boxed(` ${"┼───".repeat(6)}┼`, "│"), "\n\n"),
    "Lisp's pairs": each((list) => `(${pairs(list, 1, (r, c) => `(${r} ${c})`).join(" ")})`),
    "pairs in JSON": (lists) =>
      JSON.stringify(
        lists.map((list) => pairs(list, 0, (r, c) => [r, c])),
        null,
        1,
      ),
    "pairs in any order": each((list) =>
      pairs(list, 0, (r, c) => `(${r}, ${c})`)
        .reverse()
        .join(" "),
    ),
    "a pair a line": each((list) => pairs(list, 1, (r, c) => `${r},${c}`).join("\n"), "\n\n"),
    dictionaries: each((list) => `{${pairs(list, 0, (r, c) => `${r}: ${c}`).join(", ")}}`),
    "X for a queen": each(
      (list) =>
        squares(list, "X", "-")
          .map((row) => row.join(" "))
          .join("\n"),
      "\n\n",
    ),
    "labelled lines": each(
      (list, i) =>
        `Solution ${i}: ${squares(list, "Q", ".")
          .map((row) => row.join(""))
          .join("/")}`,
    ),
    "dated titles": each((list, i) => `Solution ${i} of 4, 2026-12-25 15:30:01, 0.25 s\n${list.join(" ")}`),
  }),
)("6-queens as %s", (_, print) => {
  test("is right and complete", () => expect(tally(nqueens, "6", print(SIX))).toEqual([4, 0, 0, 0]));
  test("is wrong where it is wrong", () => {
    expect(tally(nqueens, "6", print([SIX[0], range(6), SIX[0], SIX[1]]))).toEqual([2, 1, 1, 2]);
  });
});

test("pairs that are too few, repeated or off the board are wrong", () => {
  const text = "[[(0,1),(1,3),(2,0)], [(0,1),(0,1),(2,0),(3,2)], [(0,1),(1,4),(2,0),(3,2)], [(0,1),(1,3),(2,0),(3,2)]]";
  expect(tally(nqueens, "4", text)).toEqual([1, 3, 0, 1]);
  expect(tally(starBattle, "BABB/BBBB/CCDD/CCDD", "[(1,2),(2,4),(3,1),(4,3)]")).toEqual([1, 0, 0, 0]);
});

describe.each([
  ["spaced", (values) => ({ rows: [values.join(" ")] })],
  ["a row each", (values) => ({ rows: values.map(String) })],
  ["a formula", ([a, b, c]) => ({ rows: [`${a}² + ${b}² = ${c}²`] })],
  ["with a line", (values) => ({ rows: values.map((value) => `side ${value}`), line: values.join(",") })],
])("numbers stay whole where the view is %s", (_, view) => {
  test.each([[[119, 120, 169]], [[-119, 0, 12345]], [[1, 20, Number.MAX_SAFE_INTEGER]]])("%j", (values) => {
    const model = defineModel({ domains: values.map((value) => [value, 7]), constraints: [table(range(3), [values])] });
    const puzzle = pluginOf(model, view);
    for (const text of [JSON.stringify([values]), JSON.stringify(values), values.join(" "), `(${values.join(", ")})`]) {
      expect(tally(puzzle, "", text), text).toEqual([1, 0, 0, 0]);
      expect(tally(puzzle, "", text.replace(String(values[0]), "7")), text).toEqual([0, 1, 0, 1]);
    }
  });
});

test("a wrong answer of one number is no total", () => {
  const puzzle = pluginOf(defineModel({ domains: [[12345]], constraints: [] }), ([x]) => ({
    rows: [`${x}`],
    line: `${x}`,
  }));
  expect(tally(puzzle, "", "12345\n7")).toEqual([1, 1, 0, 0]);
});

test("a tiling in its writer's own letters can be wrong", () => {
  for (const size of ["2x4", "2x3"]) {
    expect(tally(polyomino, size, "aaab\nccdb", { pieces: "##", unlimited: true }).slice(0, 2)).toEqual([0, 1]);
  }
});

test("a board of one column is no row", () => {
  expect(tally(polyomino, "4x1", '[["x","x","y","y"]]', { pieces: "##", unlimited: true })).toEqual([1, 0, 0, 0]);
});

test.each([
  ["b1 d2 a3 c4", 1, /cannot read "b1 d2 a3 c4"/],
  ["1 3 0 2\nb1 d2 a3 c4", 2, /cannot read/],
  ["1 3 0 2\n\nxoxx\nxxxo\noxxx\nxxox", 3, /no symbol of this puzzle/],
  ["4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .", 1, /cannot read/],
  [".Q..   ..Q.\n...Q   Q...\nQ...   ...Q\n..Q.   .Q..", 1, /cannot read/],
  ["\n0,1 1,3 2,0 3,2", 2, /needs 4 rows/],
  ["1->3->0->2", 1, /cannot read/],
  ['<svg xmlns="http://www.w3.org/2000/svg"></svg>', 1, /picture/],
  ...[
    "Solution 3 is 0 1 2 3",
    "0 1 2 3 (mirrored)",
    "# another 0 1 2 3",
    "Found 0123",
    range(4)
      .map((i) => `Queen at row ${i}, column ${i}`)
      .join("\n"),
    JSON.stringify(range(4).map((i) => ({ row: i, column: i }))),
    "Answer:0,1,2,3",
    "Solution three: a1 b2 c3 d4",
    "Board Q... .Q.. ..Q. ...Q",
    "Q . . . first row",
    "[1,3,0,2] 0 1 2 3",
    '{"board": "0 1 2 3"}',
    "[[1,3,0,2], 0, 1, 2, 3]",
  ].map((line) => [`1 3 0 2\n2 0 3 1\n${line}`, 3, /an answer or a remark/]),
])("%j is refused, and not called wrong or skipped", (text, line, message) => {
  expect(() => tally(nqueens, "4", text)).toThrow(
    expect.objectContaining({ code: "INVALID_INPUT", line, message: expect.stringMatching(message) }),
  );
});

test.each([
  [sudoku, "1.../..2./.3../...4", "1243342143122134\nmy other try 1234341221434321"],
  [sudoku, "1.../..2./.3../...4", "1243342143122134\nthen 1234 3412 2143 4321"],
  [polyomino, "2x4", "AABB/CCDD\nalso AABB CCDD", { pieces: "##", unlimited: true }],
])("no title hides an answer (%#)", (puzzle, input, text, options = {}) => {
  expect(() => tally(puzzle, input, text, options)).toThrow(
    expect.objectContaining({ code: "INVALID_INPUT", line: 2 }),
  );
});

describe("a symmetry that is only sampled", () => {
  const banning = (model, banned) => {
    const ban = { variables: range(banned.length), check: (values) => values.some((value, i) => value !== banned[i]) };
    return defineModel({ ...model, constraints: [...model.constraints, ban] });
  };
  const queens = (n, banned) => {
    const model = banning(nqueens.model({ n, variant: "queens" }), banned);
    return [{ ...nqueens, model: () => model }, { spec: { n, variant: "queens" } }];
  };
  const print = (lists) => lists.map((list) => list.join(" ")).join("\n");

  test("is named in a note, unless it is left unused", () => {
    const subject = queens(12, range(12));
    expect(judge(...subject, "[]")).toMatchObject({ missing: 14200n, notes: [expect.stringContaining("sampled")] });
    for (const options of [{ provedOnly: true }, { useSymmetry: false }]) {
      expect(judge(...subject, "[]", options)).toMatchObject({ missing: 14200n, notes: [] });
    }
    expect(judge(nqueens, subject[1], "[]").notes).toEqual([]);
  });

  test("never makes a non-solution missing", () => {
    const banned = [1, 7, 4, 11, 9, 0, 6, 10, 12, 2, 8, 5, 3];
    const [puzzle, instance] = queens(13, banned);
    const text = print([...solutions(nqueens.model(instance.spec))].filter((list) => `${list}` !== `${banned}`));
    expect(verifySymmetries(puzzle.model())).toEqual(["sampled", "sampled"]);
    expect(() => judge(puzzle, instance, text)).toThrow(expect.objectContaining({ code: "FALSE_SYMMETRY" }));
  });
});

test("a count that the answers disprove is refused", () => {
  const rule = { variables: [0], check: () => true, propagate: (domains) => domains.remove(0, 2) };
  const puzzle = pluginOf(defineModel({ domains: [range(3)], constraints: [rule] }), (x) => ({ rows: [`${x}`] }));
  expect(() => tally(puzzle, "", "0\n1\n2")).toThrow(/count of 2 solutions disagrees.*propagate/);
});

test.each([
  [{ timeout: 0 }],
  [{ required: [[0, 1]] }],
  [{ limit: 1 }],
  [{ upToSymmetry: true }],
  [{ timeoutMs: -1 }],
  [5],
])("the options %j are refused", (options) => {
  const [instance] = parseInstances(nqueens, "4");
  expect(() => judge(nqueens, instance, "[]", options)).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
});
