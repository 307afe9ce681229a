// Game IDs come from the generators of Simon Tatham's Keen and Pattern. The Kakuro and Rooms of Factors addresses were
// written by pzpr 0.10.1, which has no nonograms.
import { checkUniqueness, PuzzleKitError, parseInstances } from "@puzzle-kit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { kakuro, kenken, nonogram } from "../src/index.js";

const read = (puzzle, text) => [...parseInstances(puzzle, text)];
const solved = (puzzle, text) =>
  read(puzzle, text).map((instance) => {
    const { verdict, solutions } = checkUniqueness(puzzle.model(instance.spec), { givens: instance.givens });
    return verdict === "unique" ? puzzle.view(instance, solutions[0]).rows.join("/") : verdict;
  });

const KENKEN = "3 3\n6* 1- .\n. 2/ .\n4+ . 2\n1 2 2\n1 3 3\n4 4 5";
const KAKURO = "3 3\n- 4, 6,\n,3 0 0\n,7 0 0";
const NONOGRAM = "3 2\n1 1\n1\n2\n0\n1";
const NON = 'title "rows"\nwidth 2\nheight 3\n\nrows\n2\n0\n1\n\ncolumns\n1,1\n1\n';
const KEEN = "4:aa_3a5__a3,m32m9m2m12m16m3";
const FACTORS = "http://pzv.jp/p.html?factors/4/4/bqgkng-2092c-103";
const KAKURO_LINK = "http://pzv.jp/p.html?kakuro/6/6/lb079riclabn5hle0r.0alcPQ7fK6Jg";
const PATTERN = "7x5:1/3/3/2.2/2/2/3/4/4/2.1/3/4";

const SAME = [
  [kenken, KENKEN, "3 3\n6x 1− -\n- 2÷ -\n4+ - 2\n1 2 2\n1 3 3\n4 4 5"],
  [kenken, KENKEN, "Monday\n×6 -1 .\n. :2 .\n+4 . 2\n\nCages\nA B B\nA C C\nB B A"],
  [kenken, KENKEN, "3,3,\n,,1-\n6X,2/,\n,4+,2\n,,\n1,2,2\n1,3,3\n4,4,5"],
  [kenken, KENKEN, "6* 1- .\n. 2/ .\n4+ . 2\n\nabb\nacc\ndde"],
  [kenken, KEEN, FACTORS],
  [kenken, KEEN, KEEN.replace("4:", "https://example.org/keen.html#4dnm:")],
  [kakuro, KAKURO, "# 4\\ 6\\\n\\3 . .\n\\7 . ."],
  [kakuro, `${KAKURO.replace("3 3", "4 3")}\n- - -`, "# 4, 6,\n,3 0 0\n,7 0 0\n# # #"],
  [kakuro, KAKURO, "X 4\\- 6\\-\n-\\3 _ _\n0\\7 _ _"],
  [kakuro, KAKURO, '3,3,\n-,"4,","6,"\n",3",0,0\n",7",0,0'],
  [kakuro, KAKURO, ";4,;6,\n,3;0;0\n,7;0;0"],
  [kakuro, kakuro.examples[0], KAKURO_LINK],
  [kakuro, kakuro.examples[0], KAKURO_LINK.replace("b07", "b-7")],
  [nonogram, NONOGRAM, "Duck,,\n,,\n3,2,\n1,1,\n1,,\n2,,\n0,,\n1,,\n,,"],
  [nonogram, NONOGRAM, "3x2\n# columns\n[1, 1]\n[0, 1]\n\n# rows\n2\n-\n1"],
  [nonogram, NONOGRAM, "2x3:1.1/1/2//1"],
  [nonogram, NONOGRAM, "https://puzz.link/p?nonogram/2/3/111g2g1"],
  [nonogram, "1 4\n1\n1\n0\n1\n2 1", "https://puzz.link/p?nonogram/4/1/11g112"],
  [nonogram, NONOGRAM, NON],
  [nonogram, NONOGRAM, NON.replace("\n0\n", "\n\n")],
  [nonogram, NONOGRAM, NON.replaceAll("\n", "\n\n")],
  [nonogram, NONOGRAM, `${NON}goal "110010"`],
  [nonogram, NONOGRAM, 'width "2"\nheight "3"\ngoal 110010'],
  [nonogram, NONOGRAM, 'Columns:\n"1,1"\n1\nRows:\n2\n# none\n0\n1'],
  [nonogram, NONOGRAM, "color a #000000\nwidth 2\nheight 3\nrows\n2a\n0\n1a\ncolumns\n1a,1a\n1a"],
  [nonogram, "2 2\n1\n0\n1\n0", "width 2\nheight 2\nrows\n1\n\n\ncolumns\n1"],
];

test.each(SAME)("another way to write a puzzle gives the same one: %#", (puzzle, clean, other) => {
  const expected = read(puzzle, clean);
  expect(read(puzzle, other)).toEqual(expected);
  expect(read(puzzle, `\ufeff${other.replaceAll("\n", " \r\n")}\r\n`)).toEqual(expected);
  expect(read(puzzle, `${other}\n\n${other.includes("idth") ? "====\n" : ""}${other}`)).toEqual([
    ...expected,
    ...expected,
  ]);
});

test("each notation has its meaning", () => {
  expect(solved(kenken, KENKEN.replace("1-", "2-").replace("4+ . 2", "3+ . 3"))).toEqual(["2 3 1/3 1 2/1 2 3"]);
  expect(solved(kenken, "5:__a_4a_4a__aa_b_aa__a_ab,a7a7a8s3m3d2s1m30d2s2d2m20")[0]).toMatch(/^[1-5 /]{49}$/);
  expect(solved(kakuro, KAKURO_LINK)[0].split("/")[2]).toBe("- 3 8 4 7 6 2");
  expect(solved(kakuro, "- 5, 5,\n,5 0 0\n,5 0 0\n\n- 5, 5,\n,5 2 0\n,5 0 0")).toEqual([
    "multiple",
    "- - -/- 2 3/- 3 2",
  ]);
  expect(solved(nonogram, "2x2:1/1/2/".replaceAll("/", "\n"))).toEqual(["##/.."]);
  expect(solved(nonogram, PATTERN)).toEqual(["...####/...####/.##...#/.###.../####..."]);
  expect(solved(nonogram, "2x2:1/1/1/1\n2x2:1/1/1/1,Ad\n2x2:1/1/1/1,Bc\n2x2:1/1/1/1,d")).toEqual([
    "multiple",
    "#./.#",
    ".#/#.",
    ".#/#.",
  ]);
  const [{ spec }] = read(
    kenken,
    "pzv.jp/p.html?factors/7/7/008cvvvvovvq7vvvvo=3b0%328*1e50$11a20+12c7123567123467123457123456",
  );
  expect(spec.cages.slice(0, 6).map(({ target }) => target)).toEqual([5040, 9000, 20000, 150000, 300, 7]);
  expect(read(kenken, "6:ye_30,a21a21a21a21a21a21")[0].spec.cages[5].cells).toEqual([30, 31, 32, 33, 34, 35]);
});

test("what is doubtful is noted, and a goal is never trusted", () => {
  expect(read(nonogram, `${NON}goal 110001`)[0].notes).toEqual(["the goal does not fit the clue of column 1"]);
  expect(solved(nonogram, `${NON}goal 110001`)).toEqual(["##/../#."]);
  expect(read(nonogram, `${NON}goal 11`)[0].notes).toEqual(["the goal has 2 cells, but the board has 6"]);
  const uneven = `40x40:${"1/".repeat(79)}`;
  expect(read(nonogram, uneven)[0].notes).toEqual(["the rows' clues fill 39 cells, but the columns' 40"]);
  expect(solved(nonogram, uneven)).toEqual(["none"]);
  expect(read(kakuro, KAKURO.replace("6,", "7,"))[0].notes).toEqual([
    "the sums across add up to 10, but those down to 11",
  ]);
  expect(read(kakuro, KAKURO.replace("6,", "-"))[0].caveats).toEqual(["the run down from row 1, column 3 has no sum"]);
});

test.each([
  [kenken, KENKEN.replace("2/", "2%"), 3, 'row 2, column 2 must be a clue such as "12+"'],
  [kenken, KENKEN.replace("2/", "."), 3, "cage 3, at row 2, column 2, has no clue"],
  [kenken, KENKEN.replace("4+ .", "4+ 3"), 4, "has clues in both row 3, column 1 and row 3, column 2"],
  [kenken, KENKEN.slice(0, 25), 4, "a table of the cages must follow"],
  [kenken, "3 4\n", 1, "a KenKen is square"],
  [kenken, "17 17", 1, "1 to 16 rows"],
  [kenken, "99:_999999999,a1", 1, "1 to 16 rows"],
  [kenken, "4:_99999999999999999999999,a1", 1, "too many walls"],
  [kenken, KEEN.replace("a3,", ","), 1, "too few walls"],
  [kenken, `${KEEN}a1`, 1, "6 cages, but 7 clues"],
  [kenken, KEEN.replace("m9", "x9"), 1, "clue 2 must be a, s, m or d"],
  [kenken, PATTERN, 1, "a game ID of Pattern"],
  [kenken, KAKURO_LINK, 1, '"kakuro"'],
  [
    kakuro,
    KAKURO.replace(",7", ",18"),
    4,
    "the sum across from row 3, column 1 is 18, but its 2 cells add up to 3 to 17",
  ],
  [kakuro, KAKURO.replace("- 4,", "5, 4,"), 2, "the sum of 5 down from row 1, column 1 has no white cell"],
  [kakuro, KAKURO.replace("4,", "14"), 2, "row 1, column 2 must be"],
  [kakuro, `,45${" 0".repeat(10)}`, 1, "has 10 cells, but there are only 9 digits"],
  [kakuro, "1 2 3\n. . .", 1, "needs sums"],
  [kakuro, "101 5", 1, "1 to 100 rows"],
  [kakuro, KAKURO_LINK.slice(0, -1), 1, "ends before its board"],
  [kakuro, FACTORS, 1, '"factors"'],
  [kakuro, KEEN, 1, "a game ID of Keen"],
  [nonogram, NONOGRAM.replace("\n2\n", "\n1 1\n"), 4, 'the clue "1 1" of row 1 needs 3 cells, but there are 2'],
  [nonogram, NONOGRAM.replace("1 1", "1 ?"), 2, 'the clue of column 1 must be whole numbers, but has "?"'],
  [nonogram, NONOGRAM.replace("\n0\n", "\n\n"), 6, "need 5 clues, but there are 4; write 0"],
  [nonogram, `${NONOGRAM}\n1`, 7, "is its header right?"],
  [nonogram, "999 5", 1, "rows and columns, but this one has 999 by 5"],
  [nonogram, NON.replace("width 2", "width 999"), 2, "rows and columns, but this one has 3 by 999"],
  [nonogram, NON.replace("1,1", "1a,1b"), 11, "a colour nonogram"],
  [nonogram, "width 2\nheight 1\ngoal ab", 3, "a colour nonogram"],
  [nonogram, NON.replace("0\n1\n", "0\n"), 5, 'expected 3 clues under "rows", but found 2'],
  [nonogram, NON.replace("0\n", "0\n1\n"), 5, 'expected 3 clues under "rows", but found 4'],
  [nonogram, NON.slice(0, NON.indexOf("columns")), 2, 'no "columns" line'],
  [nonogram, "rows\n2\n\n1\ncolumns\n1,1\n1", 4, "write 0 for it, or state the height"],
  [nonogram, `${PATTERN}/1`, 1, "need 12 clues, but there are 13"],
  [nonogram, "2x2:1/1/1/1,A", 1, "cover 1 cells, but the board has 4"],
  [nonogram, KEEN, 1, "a game ID of Keen"],
  [nonogram, KAKURO_LINK, 1, '"kakuro"'],
])("a fault is refused with its line: %#", (puzzle, text, line, message) => {
  expect(() => read(puzzle, text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(message) }),
  );
});

test.each([kenken, kakuro, nonogram])("$name's readers give a result or a PuzzleKitError", (puzzle) => {
  const scrap = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.string({ unit: fc.constantFrom(...'0123456789 \n\n,,.-/\\:"_azx{}[]#┃█'), maxLength: 4 }),
    fc.constantFrom("rows\n", "goal ", "width ", "====\n", "999999999999999999999"),
  );
  const mutated = (texts) =>
    fc
      .tuple(fc.constantFrom(...texts), fc.array(fc.tuple(fc.nat(), fc.nat(3), scrap), { maxLength: 3 }))
      .map(([text, edits]) =>
        edits.reduce(
          (now, [at, cut, put]) =>
            now
              .split("")
              .toSpliced(at % (now.length + 1), cut, put)
              .join(""),
          text,
        ),
      );
  const anything = fc.array(scrap).map((scraps) => scraps.join(""));
  const survives = (action) => {
    try {
      action();
    } catch (error) {
      expect(error).toBeInstanceOf(PuzzleKitError);
      expect(error.code).toBe("INVALID_INPUT");
    }
  };
  const texts = [...SAME.filter(([each]) => each === puzzle).flatMap(([, ...both]) => both), "2x2:1/1/1/1,Ad"];
  fc.assert(
    fc.property(fc.oneof(anything, mutated(texts), mutated(texts)), (text) => {
      let instances = [];
      survives(() => (instances = read(puzzle, text)));
      for (const instance of instances) {
        const { length } = puzzle.model(instance.spec).domains;
        expect(puzzle.view(instance, []).draw().cells).toHaveLength(length);
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 400) },
  );
  const [instance] = read(puzzle, puzzle.examples[1]);
  fc.assert(
    fc.property(fc.oneof(anything, mutated([puzzle.view(instance, []).rows.join("\n")])), (text) => {
      survives(() => puzzle.readMarks(instance, text));
      survives(() => puzzle.readAnswer(instance, text.split("\n")));
    }),
  );
});

test("a KenKen's one cage with no operator gets a caveat, since its sign may have been taken for a row's end", () => {
  const caveats = (clues) => [...parseInstances(kenken, `${clues}\n. .\nA B\nA B`)][0].caveats;
  expect(caveats("3+ 2")).toEqual([expect.stringContaining("row 1, column 2 has no operator")]);
  expect([caveats("3+ 2/"), caveats("3x 2:"), caveats("2 2\n3 2")]).toEqual([undefined, undefined, undefined]);
});
