import { allDifferent, defineModel, definePuzzle, judge, parseInstances, range, solutions } from "@puzzle-kit/core";
import { drawText } from "@puzzle-kit/grid";
import nqueens from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

function verdict(puzzle, input, text, options = {}) {
  const [instance] = parseInstances(puzzle, input, options);
  return judge(puzzle, instance, text);
}

function tally({ valid, invalid, duplicate, missing }) {
  return [valid, invalid, duplicate, Number(missing)];
}

function viewsOf(puzzle, input, options = {}) {
  const [instance] = parseInstances(puzzle, input, options);
  return [...solutions(puzzle.model(instance.spec), { givens: instance.givens })].map((s) => puzzle.view(instance, s));
}

/** The permutations of a size, shown in any way, by a plugin that has no `readAnswer`. */
function permutations(view) {
  return definePuzzle({
    apiVersion: 1,
    name: "permutations",
    description: "Orders",
    examples: ["3"],
    parse: (text) => [{ spec: Number(text) }],
    model: (n) => defineModel({ domains: range(n).map(() => range(n)), constraints: [allDifferent(range(n))] }),
    view: (_, values) => view(values),
  });
}

describe("the two solutions of 4-queens", () => {
  test.each(
    Object.entries({
      "LeetCode's JSON": '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]',
      "indented JSON": JSON.stringify(
        [
          [".Q..", "...Q", "Q...", "..Q."],
          [2, 0, 3, 1],
        ],
        null,
        2,
      ),
      "a label": 'Output: [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]',
      "Python's lists": "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]\n",
      "a set of tuples": "{(1, 3, 0, 2), (2, 0, 3, 1)}",
      "a tuple a line": "(1, 3, 0, 2)\n(2, 0, 3, 1)\n(2 solutions)",
      "numbered lists": "Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]",
      "Java's lists": "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
      "NumPy's arrays": "[array([1, 3, 0, 2]), array([2, 0, 3, 1])]",
      "a NumPy matrix": "[[1 3 0 2]\n [2 0 3 1]]",
      "an object": '{"n": 4, "solutions": [[1,3,0,2],[2,0,3,1]]}',
      "smart quotes": "[[“.Q..”,“...Q”,“Q...”,“..Q.”],[‘..Q.’,‘Q...’,‘...Q’,‘.Q..’]]",
      "lists of characters": JSON.stringify(
        [".Q.. ...Q Q... ..Q.", "..Q. Q... ...Q .Q.."].map((board) => board.split(" ").map((row) => [...row])),
      ),
      "boards as strings": '[".Q..\\n...Q\\nQ...\\n..Q.", "..Q.\\nQ...\\n...Q\\n.Q.."]',
      "lines as strings": '["1 3 0 2", "2 0 3 1"]',
      "columns, with a mark and CRLF": "\ufeff1 3 0 2 \r\n2 0 3 1\r\n",
      "a spreadsheet": '"1";"3";"0";"2"\n;;;\n"2";"0";"3";"1"',
      "floating point": "[1. 3. 0. 2.]\n2.0e+00,0.0e+00,3.0e+00,1.0e+00",
      "a code fence and wide digits": "```text\n１ ３ ０ ２\n2 0 3 1\n```",
      "columns run together": "1302\n2031",
      "numbered columns and a total": "1. 1 3 0 2\n2. 2 0 3 1\n2",
      "boards with no gap": ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
      "titled, spaced boards":
        "Solution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n--------\n#2\n. . Q .\nQ . . .\n. . . Q\n. Q . .",
      "dashes for blanks": "-Q--\n---Q\nQ---\n--Q-\n\n--Q-\nQ---\n---Q\n-Q--",
      "empty cells": ",Q,,\n,,,Q\nQ,,,\n,,Q,\n\n| | |Q| |\n|Q| | | |\n| | | |Q|\n| |Q| | |",
      "boxed cells": "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n2 0 3 1",
      "ones and zeros": "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n[[0,0,1,0],[1,0,0,0],[0,0,0,1],[0,1,0,0]]",
      "boards copied from a screen": "    ♛\n          ♛\n ♛\n       ♛\n\n       ♛\n ♛\n          ♛\n    ♛",
    }),
  )("as %s", (_, text) => {
    expect(tally(verdict(nqueens, "4", text))).toEqual([2, 0, 0, 0]);
  });
});

describe.each([
  ["nqueens", nqueens, "1"],
  ["nqueens", nqueens, "6"],
  ["nqueens", nqueens, "11", { given: "a2,b4,c6" }],
  ["sudoku", sudoku, "4"],
  ["sudoku", sudoku, `${"123456789456789123789123456214365897365897214897214365531642978"}${".".repeat(18)}`],
  ["star-battle", starBattle, "AABB/AABB/CCDD/CCDD"],
  [
    "star-battle",
    starBattle,
    range(8)
      .map((row) => "ABCDEFGH"[row].repeat(8))
      .join("\n"),
    { stars: 2 },
  ],
  ["polyomino", polyomino, "3x20"],
  ["polyomino", polyomino, "2x4", { pieces: "##,##,##,##" }],
  ["polyomino", polyomino, "1x4", { pieces: "#,###" }],
  ["polyomino", polyomino, "###\n#.#\n###", { pieces: "##,##,##,##" }],
  ["numbers", permutations((values) => ({ rows: [values.map((value) => value + 1).join(" ")] })), "4"],
  [
    "inverses",
    permutations((values) => ({
      rows: [
        range(3)
          .map((value) => values.indexOf(value))
          .join(""),
      ],
    })),
    "3",
  ],
  [
    "words",
    permutations((values) => ({ rows: values.map((value, i) => `house ${i}: ${["red", "green", "blue"][value]}`) })),
    "3",
  ],
  ["indents", permutations((values) => ({ rows: values.map((value) => `${" ".repeat(value)}R`) })), "3"],
  [
    "brackets",
    permutations((values) => ({ rows: values.map((value, i) => `(${i}, ${value})`), line: values.join("<") })),
    "3",
  ],
  ["look-alikes", permutations((values) => ({ rows: ["first", `is ${values[0]}`] })), "3"],
])("%s reads what it prints (%#)", (_, puzzle, input, options = {}) => {
  test.each([
    ["text", (views) => views.map((view) => view.rows.join("\n")).join("\n\n")],
    ["json", (views) => JSON.stringify(views.map((view) => view.rows))],
    ["jsonl", (views) => views.map((view) => JSON.stringify(view.rows)).join("\n")],
    ["line", (views) => views.map((view) => view.line ?? view.rows.join("/")).join("\n")],
    ...(puzzle.readAnswer ? [false, true] : []).map((colour) => [
      colour ? "a coloured drawing" : "a drawing",
      (views) => views.map((view) => drawText(view.draw(), { colour })).join("\n\n"),
    ]),
  ])("as %s", (_, print) => {
    const views = viewsOf(puzzle, input, options);
    expect(views.length).toBeGreaterThan(0);
    expect(tally(verdict(puzzle, input, print(views), options))).toEqual([views.length, 0, 0, 0]);
    expect(tally(verdict(puzzle, input, print(views.slice(1)), options))).toEqual([views.length - 1, 0, 0, 1]);
  });
});

test("any mixture of column lists is tallied as an independent check tallies it", () => {
  const isSafe = (q) => q.every((a, i) => q.every((b, j) => j <= i || (a !== b && Math.abs(a - b) !== j - i)));
  const right = range(10).map((i) => range(5).map((row) => ((i % 5) + (i < 5 ? 2 : 3) * row) % 5));
  const answer = fc.oneof(fc.constantFrom(...right), fc.array(fc.nat(4), { minLength: 5, maxLength: 5 }));
  const print = fc.constantFrom(
    JSON.stringify,
    (lists) => lists.map((list) => list.join(" ")).join("\n"),
    (lists) => lists.map((list) => list.map((column) => `${".".repeat(column)}Q`.padEnd(5, ".")).join("\n")).join("\n"),
  );
  fc.assert(
    fc.property(fc.array(answer, { maxLength: 20 }), print, (lists, print) => {
      const safe = lists.filter(isSafe).map(String);
      const valid = new Set(safe).size;
      const result = verdict(nqueens, "5", print(lists));
      expect(tally(result)).toEqual([valid, lists.length - safe.length, safe.length - valid, 10 - valid]);
      expect(result.examples.missing).toHaveLength(Math.min(5, 10 - valid));
      expect(result.examples.missing.filter((list) => !isSafe(list) || safe.includes(String(list)))).toEqual([]);
    }),
  );
});

test("faults are shown with their place and their reason", () => {
  const { examples } = verdict(nqueens, "4", "1 3 0 2\n\n0 2 3 1\n1 3 0\n1 3 0 2\n1 3 0 9");
  expect(examples.invalid).toMatchObject([
    { position: 2, line: 3, rows: ["0 2 3 1"], reason: expect.stringMatching(/diagonal.*row 2.* and .*row 3/) },
    { position: 3, line: 4, reason: expect.stringMatching(/4.*3/) },
    { position: 5, line: 6, reason: expect.stringContaining("9") },
  ]);
  expect(examples.duplicate).toEqual([{ position: 4, line: 5, sameAs: 1 }]);
  expect(examples.missing).toEqual([[2, 0, 3, 1]]);
});

test("an answer must keep the givens", () => {
  expect(verdict(sudoku, "2...............", "1234341221434321").examples.invalid[0].reason).toMatch(/given.*2/);
  expect(verdict(nqueens, ".#..\n....\n....\n....", "1 3 0 2").examples.invalid[0].reason).toMatch(/rule out/);
});

test("a board with a row too few or too many spoils no other", () => {
  const good = ".Q..\n...Q\nQ...\n..Q.";
  expect(tally(verdict(nqueens, "4", `..Q.\nQ...\n\n${good}\n\n${good}\n....\n\n${good}`))).toEqual([1, 2, 1, 1]);
  expect(tally(verdict(nqueens, "4", "[[], [1], [0,0,0,0], [1,3,0,2]]"))).toEqual([1, 3, 0, 1]);
});

test("a Sudoku may be a matrix, or be drawn in bands", () => {
  const text =
    '[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]\n1 2 | 3 4\n3 4 | 1 2\n\n2 1 | 4 3\n4 3 | 2 1\n[["1","2","3","4"],["3","4","1","2"],["2","1","4","3"],["4","3","2","1"]]';
  expect(tally(verdict(sudoku, "4", text))).toEqual([1, 0, 2, 287]);
});

test("with no hook, numbers are the variables' values, and other rows must be a solution's", () => {
  const puzzle = permutations((values) => ({ rows: values.map((value) => "x".repeat(value + 1)) }));
  const result = verdict(puzzle, "3", "0 1 2\n0 0 1\n0 1 7\n0 1\nx\nxx\nxxx\n\nx\nx\nx");
  expect(tally(result)).toEqual([1, 4, 1, 5]);
  expect(result.examples.invalid.map((example) => example.reason)).toEqual([
    expect.stringMatching(/breaks.*variable 0 = 0 and variable 1 = 0/),
    "variable 2 cannot be 7",
    "it needs 3 values, but has 2",
    "no solution looks like this",
  ]);
});

test("columns counted from 1 are named as the cause", () => {
  const result = verdict(nqueens, "4", "[[2,4,1,3],[3,1,4,2]]");
  expect(tally(result)).toEqual([0, 2, 0, 2]);
  expect(result.notes).toEqual([expect.stringContaining("1-based")]);
});

test.each(["BABB/BBBB/CCDD/CCDD", "[*[[/[[[[/((77/((77", "🟥🟦🟥🟥/🟥🟥🟥🟥/🟩🟩⬛⬛/🟩🟩⬛⬛"])(
  "the regions' names on a drawn board are no part of the answer: %s",
  (input) => {
    const drawing = viewsOf(starBattle, input)[0].draw();
    for (const colour of [false, true]) {
      expect(tally(verdict(starBattle, input, drawText(drawing, { colour })))).toEqual([1, 0, 0, 0]);
    }
  },
);

test("nothing is skipped in silence", () => {
  expect(verdict(nqueens, "4", "1 3 0 2\nthat was hard").notes).toEqual([expect.stringMatching(/line 2.*was hard/)]);
  expect(verdict(nqueens, "4", "[[1,3,0,2], null]").notes).toEqual([expect.stringContaining("null")]);
});

test("no answers are right where there is no solution", () => {
  for (const text of ["", "[]", "no solutions"]) expect(tally(verdict(nqueens, "3", text))).toEqual([0, 0, 0, 0]);
  expect(tally(verdict(nqueens, "4", "[]"))).toEqual([0, 0, 0, 2]);
});

test.each([
  ["[[1,3,0,2],\n[2,0", 2, /never closed/],
  ["[\n[1,3,0,2],\n... 9 more items\n]", 3, /cut short/],
  ["\nTraceback (most recent call last):", 2, /only text/],
  ["[".repeat(100_000), 1, /nested/],
])("a text that cannot be judged is refused (%#)", (text, line, message) => {
  expect(() => verdict(nqueens, "4", text)).toThrow(
    expect.objectContaining({ code: "INVALID_INPUT", line, message: expect.stringMatching(message) }),
  );
});

test("it can be stopped", () => {
  const [instance] = parseInstances(nqueens, "24");
  expect(() => judge(nqueens, instance, "[]", { timeoutMs: 100 })).toThrow(
    expect.objectContaining({ code: "STOPPED" }),
  );
});

test.each([
  [nqueens, "4"],
  [sudoku, "12..34.........."],
  [starBattle, "AABB/AABB/CCDD/CCDD"],
  [polyomino, "2x2", { pieces: "##,##" }],
  [permutations((values) => ({ rows: values.map(String) })), "3"],
])("any text gives a judgement or INVALID_INPUT (%#)", (puzzle, input, options = {}) => {
  const fragment = fc.oneof(
    fc.constantFrom(..."[](){}\"',;:|/\\ \n\n\n\r\t.Q*#-01234┃♛", "1 3 0 2", ".Q..\n", "1234\n"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(fragment, { size: "medium" }), (fragments) => {
      let code = "INVALID_INPUT";
      try {
        expect(verdict(puzzle, input, fragments.join(""), options).missing).toBeGreaterThanOrEqual(0n);
      } catch (error) {
        code = error.code ?? error.stack;
      }
      expect(code).toBe("INVALID_INPUT");
    }),
    { numRuns: 300 },
  );
});
