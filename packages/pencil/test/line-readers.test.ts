import { PuzzleKitError, parseInstances } from "@puzzle-kit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashi, nurikabe, slitherlink } from "../src/index.js";

const read = (puzzle, text) =>
  Array.from(parseInstances(puzzle, text), ({ spec }) =>
    spec.grid.map((row) => row.map((clue) => clue ?? "-").join(" ")).join("/"),
  );

// The addresses were written by pzpr 0.10.1 from these boards, and the IDs by Tatham's own generators.
const FOREIGN = [
  [slitherlink, "http://pzv.jp/p.html?slither/4/3/dch01.d", "3 - - 2/- - - -/0 1 - 3"],
  [hashi, "http://pzv.jp/p.html?hashi/5/3/2g3g.k1g8h", "2 - 3 - ?/- - - - -/1 - 8 - -"],
  [nurikabe, "https://puzz.link/p?nurikabe/4/3/+12cg.h-11k1", "300 - ? -/- 17 - -/- - - 1"],
  [slitherlink, "6x4t0:3a3a3d0b12b3b3a2a3", "3 - 3 - 3 -/- - - 0 - -/1 2 - - 3 -/- 3 - 2 - 3"],
  [
    hashi,
    "9x7m2:a3d5a32i3a3b4b3k4a4d1d3a23b5a4c",
    "- 3 - - - - 5 - 3/2 - - - - - - - -/- 3 - 3 - - 4 - -/3 - - - - - - - -/- - - 4 - 4 - - -/- 1 - - - - 3 - 2/3 - - 5 - 4 - - -",
  ],
];

test.each(FOREIGN)("another program's puzzle: %#", (puzzle, text, board) => {
  expect(read(puzzle, `Today's puzzle\n${text}\r\n1 3\n1 - 1\n${text}`)).toEqual([board, "1 - 1", board]);
});

const TABLES = [
  "2 3\n3 - 1\n- - 2",
  "\ufeff# Easy\r\n2x3\r\n3 . 1 \r\n\r\n. . 2\r\n",
  "Puzzle No. 7\n3.1\n..2\nby Ann",
  "2,3,\n3,,1\n,,2",
  '"3";"";"1"\n"";"";"2"',
  "3\t\t1\n\t\t2",
  "| 3 |   | 1 |\n|---|---|---|\n|   |   | 2 |",
  "+---+---+---+\n| 3 | . | 1 |\n+---+---+---+\n| . | . | 2 |\n+---+---+---+",
  "[[3, null, 1], [null, null, 2]]",
  "grid = [\n  [3, None, 1],\n  [None, None, 2],\n]",
  '[\n  "3.1",\n  "..2"\n]',
  "３ − １\n– – 2",
  "2024-01-05\n2 3\n3 - 1\n- - 2",
  "5.1.2024\n3.1\n..2",
  "12.\n3 - 1\n- - 2",
  "3.0,,1.0\n,,2.0",
];

test.each(TABLES)("a table, however it was saved: %j", (text) => {
  for (const puzzle of [slitherlink, hashi, nurikabe]) {
    expect(read(puzzle, `${text}\n\n${text.replace("\ufeff", "")}`)).toEqual(["3 - 1/- - 2", "3 - 1/- - 2"]);
  }
});

test("cells that are run together are no decimal number, and no date", () => {
  expect(read(slitherlink, "3.0\n2.0\n1.0")).toEqual(["3 - 0/2 - 0/1 - 0"]);
  expect(read(slitherlink, "2021.02.11\n..3....2..")[0]).toMatch(/^2 0 2 1 - 0 2 - 1 1\//);
});

test("a 0 is an empty cell where it can be no clue", () => {
  for (const puzzle of [hashi, nurikabe]) expect(read(puzzle, "[[3, 0, 1], [0, 0, 2]]")).toEqual(["3 - 1/- - 2"]);
});

const BOARD = ["3 - 1 - -", "- - - - 2", "- 2 - - -", "- - - 1 -", "1 - - - 3"];
const numbered = (from, sign = "") => BOARD.map((row, at) => `${from + at}${sign} ${row}`);

test.each([
  [numbered(1)],
  [["0 1 2 3 4", ...BOARD]],
  [numbered(1, ":")],
  [["  A B C D E", ...numbered(1)]],
  [["  1 2 3 4 5", ...numbered(1, " |")]],
  [[",0,1,2,3,4", ...numbered(0).map((row) => row.replaceAll(" ", ",").replaceAll("-", ""))]],
])("labels beside a table are no clues: %j", (rows) => {
  for (const puzzle of [slitherlink, hashi, nurikabe]) {
    for (const header of ["", "5 5\n"]) {
      const text = header + rows.join("\n");
      expect(read(puzzle, text)).toEqual([BOARD.join("/")]);
      expect([...parseInstances(puzzle, text)][0].notes).toEqual(
        header ? undefined : [expect.stringMatching("labels")],
      );
    }
  }
});

test("a header tells clues that count up from labels", () => {
  expect(read(hashi, ["1 2 3 4 5", ...BOARD].join("\n"))).toEqual([BOARD.join("/")]);
  expect(read(hashi, ["6 5", "1 2 3 4 5", ...BOARD].join("\n"))).toEqual([`1 2 3 4 5/${BOARD.join("/")}`]);
  expect(read(hashi, "2 4\n1 2 3 4\n- - - 1\nNext")).toEqual(["1 2 3 4/- - - 1"]);
  expect(read(hashi, ["5 6", ...numbered(1)].join("\n"))).toEqual([numbered(1).join("/")]);
});

test("a spreadsheet's row that starts with two clues is no header", () => {
  expect(read(slitherlink, "2,2,,\n1,4,,\n,1,,")).toEqual(["2 2 - -/1 4 - -/- 1 - -"]);
});

test("what may be a spreadsheet's padding gets a note, unless a header settles it", () => {
  const notes = (text) => [...parseInstances(slitherlink, text)][0].notes?.[0];
  expect(notes("3,,3,\n,3,,")).toContain("read as 2 rows and 4 columns");
  expect(notes(",,\n3,,3")).toContain("read as 2 rows and 3 columns");
  expect([notes("2 3\n3,,3,\n,3,,"), notes("3,,3\n,3,")]).toEqual([undefined, undefined]);
});

test("a Nurikabe with fewer rows than its header says is read, with a note", () => {
  const [first, second] = parseInstances(nurikabe, "5 3\n2 - -\n- - 1\nNext\n1 3\n1 - -");
  expect(first.notes).toEqual(["line 1 says 5 rows, but the board was read with the 2 that follow"]);
  expect([second.spec.grid, second.notes]).toEqual([[[1, null, null]], undefined]);
});

test.each([
  [slitherlink, "2 3\n3 - 1\n- 5 2", 3, 'row 2, column 2 must be a number from 0 to 4, or "-", but is "5"'],
  [slitherlink, "3 oo 1\n- - 2", 1, "row 1, column 2 must be"],
  [slitherlink, "3 - 1\n- oo 2", 2, "row 2, column 2 must be"],
  [slitherlink, "about 3,1,1,2\n1,,,2", 1, "row 1, column 1 must be"],
  [slitherlink, "3 - 1\n- 2", 2, "needs 3 cells, but this one has 2"],
  [slitherlink, "3 3\n3 - 1\n- - 2", 3, "expected 3 rows, but found only 2"],
  [slitherlink, "1 3\n3 - 1\n- - 2", 3, "the board is complete"],
  [slitherlink, "101 5", 1, "1 to 100 rows and columns"],
  [slitherlink, "- - 1\n".repeat(101), 101, "1 to 100 rows and columns"],
  [slitherlink, "7", 1, "a size alone"],
  [slitherlink, "4x4t1:0_b02a0b12d120c01d21a0a20c", 1, "not on squares"],
  [slitherlink, "5x5:4a5c5b4a5b223b4a3344", 1, "another game"],
  [slitherlink, "7x7m2:3c5a3h2b3b3e3g3c2e2b3", 1, "Bridges, so read it with hashi"],
  [slitherlink, "6x4t0:3a3a3d0b", 1, "needs 24 cells, but this one has 12"],
  [slitherlink, "7x7t0dh#12345", 1, "random seed"],
  [slitherlink, "\nhttps://puzz.link/p?nurikabe/3/2/2j1", 2, 'a link to a "nurikabe" puzzle'],
  [hashi, "7x7m2L:4b2b2a1b3d2c4g6a5a3i3e3", 1, "forbids loops"],
  [hashi, "7x9m4:6cAa8a7a4n4c5d5m33g6b8a5", 1, "this game allows 4"],
  [hashi, "999x999m2:z", 1, "1 to 100 rows and columns"],
  [hashi, "https://puzz.link/p?hashi/2/1/19", 1, "row 1, column 2 of this link must be"],
  [hashi, "- - -", 1, "no island"],
  [nurikabe, "6x4t0:3a3a3d0b12b3b3a2a3", 1, "Loopy, so read it with slitherlink"],
  [nurikabe, "2 -3 -", 1, "row 1, column 2 must be"],
  [nurikabe, "2   1 3\n  4 1   2", 1, "spaces for its empty cells"],
  [hashi, "2 3 1\n    1 2 2", 2, "spaces for its empty cells"],
  [hashi, "about 3,,4,,6,,4\n,,,,,,\n3,,4,,6,,4", 1, "could be a row"],
  [hashi, "3,,4,,6,,4\n,,,,,,\nabout 3,,4,,6,,4", 3, "could be a row"],
  [hashi, "5  \n 1 \n   ", 2, "spaces for its empty cells"],
  [slitherlink, "2 \n3 \n", 1, "spaces for its empty cells"],
  [nurikabe, "6 1\n   \n  1", 3, "spaces for its empty cells"],
  [slitherlink, "3 - 1\n\n- - 2\n\n2 - -", 1, "an empty line ends a table"],
  [slitherlink, "32.\n3.1.\n..2.", 2, "needs 3 cells"],
  [nurikabe, "pzprv3\nnurikabe\n1\n3\n2 . .\n. . #", 1, "no pzprv3 file"],
])("a refusal says where and why: %#", (puzzle, text, line, message) => {
  expect(() => read(puzzle, text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(message) }),
  );
});

test.each([slitherlink, hashi, nurikabe])("$name gives a result or a PuzzleKitError for any text", (puzzle) => {
  const [instance] = parseInstances(puzzle, puzzle.examples[0]);
  const { length } = puzzle.model(instance.spec).domains;
  const board = puzzle.view(instance, Array(length).fill(null)).rows.join("\n");
  const piece = fc.string({ unit: fc.constantFrom(..."0123489 \n\t-.,;|+=x?#/:[]\"'aHt█┃%"), maxLength: 4 });
  const mutated = fc
    .tuple(
      fc.constantFrom(board, board, board, ...TABLES, ...FOREIGN.map(([, text]) => text)),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { maxLength: 3 }),
    )
    .map(([good, edits]) =>
      edits.reduce((text, [place, cut, put]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + put + text.slice(at + cut);
      }, good),
    );
  const uses = [
    (text) =>
      Array.from(parseInstances(puzzle, text), (each) =>
        puzzle.view(
          each,
          puzzle.model(each.spec).domains.map(() => null),
        ),
      ),
    (text) => puzzle.readMarks(instance, text),
    (text) => expect(puzzle.readAnswer(instance, text.split("\n"))).toHaveLength(length),
  ];
  fc.assert(
    fc.property(fc.oneof(mutated, mutated, fc.string({ unit: "binary" })), (text) => {
      for (const use of uses) {
        try {
          use(text);
        } catch (error) {
          if (!(error instanceof PuzzleKitError)) throw error;
        }
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 200) },
  );
});
