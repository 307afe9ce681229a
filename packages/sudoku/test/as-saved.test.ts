import { checkUniqueness, hints, parseInstances, range } from "@puzzle-kit/core";
import sudoku from "@puzzle-kit/sudoku";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const instances = (text) => [...parseInstances(sudoku, text)];
const read = (text) => instances(text).map((instance) => sudoku.view(instance, []).line);
const solve = (text) =>
  instances(text).flatMap((instance) => {
    const { solutions } = checkUniqueness(sudoku.model(instance.spec), { givens: instance.givens });
    return solutions.map((solution) => sudoku.view(instance, solution).line);
  });
const fault = (message, line?) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringContaining(message), ...(line && { line }) });

const nine = "..7.5.24.....7...8...6.8...715..3..6...4.....2....71.5.54.26.....2...6.16..5..8..";
const solved = "867159243491372568523648917715283496936415782248967135154826379382794651679531824";
const cells = (blank, line = nine) => [...line].map((cell) => (cell === "." ? blank : cell));
const fold = (list, side = 9) => range(side).map((row) => list.slice(row * side, (row + 1) * side));
const rows = (gap, blank = ".", line = nine) => fold(cells(blank, line)).map((row) => row.join(gap));
const grid = rows("").join("\n");
const boxes = (list, gap, bar) =>
  fold(list).map((row) =>
    fold(row, 3)
      .map((part) => part.join(gap))
      .join(bar),
  );
const banded = (lines, rule) => lines.flatMap((line, row) => (row === 3 || row === 6 ? [rule, line] : line));
const framed = (blank) => {
  const rule = "+-------+-------+-------+";
  return [
    rule,
    ...banded(
      boxes(cells(blank), " ", " | ").map((row) => `| ${row} |`),
      rule,
    ),
    rule,
  ];
};
const labelled = (labels, lines, gap = " ") => lines.map((line, row) => labels[row] + gap + line);
const nested = (blank, [open, close] = "[]", gap = ", ") => rows(gap, blank).map((row) => open + row + close);
// pzpr 0.10.1 wrote this address.
const link = "https://puzz.link/p?sudoku/9/9/h7g5g24k7i8i6g8i715h3h6i4k2j71g5g54g26k2i6g16h5h8h";

const FORMS = {
  "a puzz.link address": link,
  "a named address": `name,link\nMonday,"${link}"`,
  "a SudokuWiki address": `https://www.sudokuwiki.org/sudoku.htm?bd=${cells(0).join("")}`,
  "a pzprv3 file with notes": `pzprv3.1\nsudoku\n9\n${rows(" ").join(" \n")}\n.[1,3,,] 6 . . . . . . . \n${". . . . . . . . . \n".repeat(8)}history:{\n "current": 1,\n "datas": [\n  [["CA",3,1,0,6]]\n ]\n}\n`,
  "a HoDoKu line": `:0000:x:+8+6${nine.slice(2)}:114 314::`,
  ...Object.fromEntries(
    [
      "9 9",
      "9x9",
      "9 × 9",
      "9,9",
      "3 3",
      "9",
      "No. 4512",
      "No.4512",
      "Nr. 17",
      "№ 4512",
      "4512",
      "12/25/2026",
      "25.12.2026",
      "25-12-26",
      "03:25",
      "1:03:25",
      "3:25 PM",
      "12/25/2026 03:25",
      "(17)",
      "★★★☆☆",
      "3/5",
      "Sudoku\n12/25/2026\n03:25",
    ].map((title) => [`the title ${title}`, `${title}\n${rows(" ", "-").join("\n")}`]),
  ),
  "a time below": `${grid}\n03:25`,
  "a size in a sheet": `9,9,,,,,,,\n${rows(",", "").join("\n")}`,
  labels: ["  1 2 3 4 5 6 7 8 9", ...labelled("ABCDEFGHJ", rows(" "))].join("\n"),
  "labels from 0": [",0,1,2,3,4,5,6,7,8", ...labelled("012345678", rows(",", 0), ",")].join("\n"),
  "labels in a sheet": ["\tA\tB\tC\tD\tE\tF\tG\tH\tI", ...labelled("123456789", rows("\t", ""), "\t")].join("\n"),
  "labels in R's CSV": [
    `"",${range(1, 10).map((at) => `"V${at}"`)}`,
    ...labelled(
      range(1, 10).map((at) => `"${at}"`),
      rows(",", 0),
      ",",
    ),
  ].join("\n"),
  "labels and boxes": [
    "   c1 c2 c3   c4 c5 c6   c7 c8 c9",
    ...banded(
      labelled(
        range(1, 10).map((at) => `r${at}`),
        boxes(cells("."), "  ", " | "),
      ),
      "---------+---------+--------",
    ),
  ].join("\n"),
  "labels around a frame": [
    "    1 2 3   4 5 6   7 8 9",
    ...labelled(" ABC DEF GHI ", framed(".")).map((line) => `${line} ${line[0]}`),
    "    1 2 3   4 5 6   7 8 9",
  ].join("\n"),
  "labels and spaces for blanks": ["    1 2 3   4 5 6   7 8 9", ...labelled(" ABC DEF GHI ", framed(" "))].join("\n"),
  "labels in Markdown": [
    "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |",
    `${"|---".repeat(10)}|`,
    ...labelled("ABCDEFGHI", rows(" | ", " "), " | ").map((row) => `| ${row} |`),
  ].join("\n"),
  "labels run together": ["  123456789", ...labelled("abcdefghi", rows(""))].join("\n"),
  "labels of rows alone": labelled(
    range(1, 10).map((at) => `Row ${at}:`),
    rows(" "),
  ).join("\n"),
  "numbered rows": labelled("123456789", rows("")).join("\n"),
  "labels of columns alone": ["A,B,C,D,E,F,G,H,I", ...rows(",", "")].join("\n"),
  "a Python list": `[\n    ${nested(0).join(",\n    ")}\n]`,
  "a Python program": `import solver\n\nboard = [  # Monday's\n  ${nested("None").join(",  # a row\n  ")},\n]\nprint(solver.solve(board))\n`,
  "Python tuples": `grid = (${nested(0, "()").join(",\n        ")})`,
  "NumPy's print": `[${nested(0, "[]", " ").join("\n ")}]`,
  "NumPy's array": `array([${nested(0).join(",\n       ")}], dtype=int8)`,
  C: `#include <stdio.h>\nint grid[9][9] = {\n  ${nested(0, "{}").join(",\n  ")}\n};`,
  Java: `char[][] board = {${nested(".", "{}").join(",").replace(/[.\d]/g, "'$&'")}};`,
  Rust: `let grid = vec![\n  ${nested(0, ["vec![", "]"]).join(",\n  ")},\n];`,
  MATLAB: `A = [${rows(" ", 0).join(";\n     ")}];`,
  "a flat array": `const puzzle = [\n  ${rows(", ", 0).join(",\n  ")}\n];`,
  "a list of strings": `rows = ${JSON.stringify(rows(""))}`,
  "indented JSON": JSON.stringify({ id: 7, puzzle: fold(cells(null)), level: "easy" }, null, 2),
  "JSON with its solution": JSON.stringify({ puzzle: fold(cells(0)), solution: fold([...solved]) }),
  "one cell to a line": `No. 4512\n${cells(".").join("\n")}\n03:25`,
  "one cell to a paragraph": cells(0).join("\r\n\r\n"),
  "one cell to a line, with empty lines for blanks": `${cells("").join("\n")}\n`,
  "the same, with no last line end": cells("\u00a0").join("\n"),
  ...Object.fromEntries([..."–—−□☐⬜"].map((blank) => [`${blank} for blanks`, rows(" ", blank).join("\n")])),
  "a line with long dashes": cells("–").join(""),
  keycaps: rows("", "⬜").join("\n").replace(/\d/g, "$&\ufe0f\u20e3"),
  "spaces in a frame": framed(" ").join("\n"),
  "spaces in drawn boxes": framed(" ").join("\n").replaceAll("|", "│").replaceAll("-", "─").replaceAll("+", "┼"),
  "spaces between bars": banded(boxes(cells(" "), " ", " | "), "------+-------+------").join("\n"),
  "spaces in wide boxes": banded(
    boxes(cells(" "), "  ", " | ").map((row) => ` ${row}`),
    "---------+---------+---------",
  ).join("\n"),
  "spaces between close bars": boxes(cells(" "), "", "|").join("\n"),
  "spaces and plain ruled lines": banded(boxes(cells(" "), " ", " | "), "-".repeat(21)).join("\n"),
  "spaces alone": rows("", " ").join("\n"),
  "spaced spaces": rows(" ", " ").join("\n"),
  "spaces in a line": `${cells(" ").join("")}\n`,
  "a name of two lines": `name,puzzle\r\n"Monday,\r\n""easy"" 1",${nine}\r\n`,
  "a remark of three lines": `puzzle;remark\n${nine};"see\n\n1. 2. 3."\n`,
  "a grid in one field": `name,puzzle\nMonday,"${grid}"\n`,
  "a tab in a name": `name,puzzle\n"Mon\teasy",${nine}`,
  remarks: rows(",", "")
    .map((row, at) => `${row},${["from the paper", "", '"hard; very, very"'][at] ?? ""}`)
    .join("\n"),
  "remarks past a spare column": rows(";", "")
    .map((row, at) => `${row};;${at === 4 ? "Rating;3" : ";"}`)
    .join("\n"),
  "remarks on the left": rows("\t", "")
    .map((row, at) => `${at === 0 ? "Monday" : ""}\t${row}`)
    .join("\n"),
};

describe("a Sudoku as people save it", () => {
  it.each(Object.entries(FORMS))("is read from %s", (_, text) => expect(read(text)).toEqual([nine]));

  it.each(
    Object.entries(FORMS).filter(
      ([name]) => !/paragraph|empty lines|last line end|spaces alone|spaced spaces/.test(name),
    ),
  )("is read twice from %s", (_, text) => expect(read(`${text}\n\n${text}`)).toEqual([nine, nine]));

  it.each([
    [`6 6\n${grid}`, 'the size here is "6 6"', 1],
    [FORMS.labels.replace("7 1 5", "7 1"), "row needs 9 cells, but this one has 8", 5],
    [FORMS["a Python list"].replace("7, 1, 5", "7, 1"), "row needs 9 cells, but this one has 8", 5],
    [cells(".").slice(1).join("\n"), "80 cells make no Sudoku", 1],
    [`Monday\n\n${cells("").join("\n")}`, "an empty line may be a blank cell or padding", 5],
    [rows("", " ", nine.replace(/(.{8})./g, "$1.")).join("\n"), "may be blank cells or padding", 1],
    [rows(",", "").with(3, "7,1,5,,,3,,,six").join("\n"), "", 4],
    [link.slice(0, -2), "ends before its board", 1],
    [link.replace("sudoku", "nurikabe"), '"nurikabe" puzzle', 1],
    [`${link} ${link}`, "second link", 1],
    [FORMS["a SudokuWiki address"].replace("sudoku.htm", "sudokux.htm"), "variant", 1],
  ])("is refused where it is damaged or ambiguous (%#)", (text, message, line) => {
    expect(() => parseInstances(sudoku, text)[Symbol.iterator]().next()).toThrow(fault(message, line));
  });

  it("is a jigsaw where a second array has its regions", () => {
    const grids = ["....2.......5.........316.4......5..", "111122113222333324553444555644566666"];
    const [clues, regions] = grids.map((line) =>
      JSON.stringify(fold(cells(0, line).map(Number), 6)).replaceAll("],", "],\n"),
    );
    expect(solve(`clues = ${clues}\nregions = ${regions}`)).toEqual(["315624421365543216256431634152162543"]);
  });

  it("keeps a first row or column that merely counts up", () => {
    const across = "123456789".padEnd(81, ".");
    const down = range(1, 10)
      .map((digit) => `${digit}........`)
      .join("");
    for (const gap of ["\n", "\n\n"]) {
      expect(read([across, down, across].map((line) => rows(" ", ".", line).join("\n")).join(gap))).toEqual([
        across,
        down,
        across,
      ]);
    }
  });

  it("is read with spaces for any blanks, or refused", () => {
    fc.assert(
      fc.property(
        fc.subarray(range(81), { minLength: 17, maxLength: 60 }),
        fc.constantFrom("", " "),
        fc.boolean(),
        (kept, gap, isBarred) => {
          const line = [...solved].map((digit, cell) => (kept.includes(cell) ? digit : ".")).join("");
          const text = boxes(cells(" ", line), gap, isBarred ? `${gap}|${gap}` : gap).join("\n");
          let lines = [line];
          try {
            lines = read(text);
          } catch (error) {
            expect([isBarred, error]).toEqual([false, fault("")]);
          }
          expect(lines).toEqual([line]);
        },
      ),
    );
  });
});

describe("pencil marks", () => {
  const candidatesOf = (line) => {
    const unit = (cell) => [
      cell % 9,
      9 + Math.floor(cell / 9),
      18 + Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
    ];
    const seen = (cell) => [...line].filter((_, other) => unit(other).some((each) => unit(cell).includes(each)));
    return [...line].map((digit, cell) =>
      digit.replace(".", [..."123456789"].filter((each) => !seen(cell).includes(each)).join("")),
    );
  };
  const drawn = (candidates) =>
    banded(
      boxes(
        candidates.map((each) => each.padEnd(6)),
        " ",
        " | ",
      ).map((row) => `| ${row} |`),
      `|${"-".repeat(22)}+${"-".repeat(22)}|`,
    ).join("\n");
  const inPlaces = (digits) => "123456789".replace(/./g, (digit) => (digits.includes(digit) ? digit : "."));
  const candidates = candidatesOf(nine);

  it.each([
    `*${"-".repeat(68)}*\n${drawn(candidates)}\n*${"-".repeat(68)}*`,
    fold(candidates).join("\n"),
    candidates.join(" "),
    drawn(candidates).replaceAll("+", "-"),
    JSON.stringify(fold(candidates)),
    fold(candidates.map((each) => (each.length > 1 ? `{${each}}` : each)))
      .map((row) => row.join(" "))
      .join("\n"),
    candidates.map(inPlaces).join(""),
    fold(candidates.map(inPlaces))
      .map((row) => row.join(" ").replaceAll(".", "0"))
      .join("\n"),
  ])("give the puzzle (%#)", (text) => expect(solve(text)).toEqual([solved]));

  it("are the clues of a Sukaku, which has no digit placed", () => {
    const pairs = [...solved].map((digit, cell) => inPlaces(digit + (((Number(digit) + (cell % 7)) % 9) + 1)));
    const [{ givens, notes }] = instances(pairs.join(""));
    expect([givens.required.length, givens.forbidden.length, notes.length]).toEqual([0, 81 * 7, 1]);
    expect(() => read(`2${pairs.join("").slice(1)}`)).toThrow(fault("row 1, column 1"));
  });

  const locked = "7.3..9...2......94..9...38.....8....4.1.75....3..41........4..11....3.7.....57.42";
  const reached = "78346912521..38.94.49.1238.....8641.4.1.75.6..3..41.5......4.311.4..3.7.3..157.42";
  const [instance] = instances(locked);
  const next = (text) => {
    const [hint] = hints(sudoku.model(instance.spec), {
      givens: instance.givens,
      marks: sudoku.readMarks(instance, text),
    });
    return `${hint.action} ${hint.choice}`;
  };

  it.each([
    drawn(candidatesOf(reached).with(51, "279")),
    fold([...reached].with(51, "279"))
      .map((row) => row.join(" "))
      .join("\n"),
    `:0000:x:${[...reached].map((digit, cell) => (digit === locked[cell] ? digit : `+${digit}`)).join("")}:867::`,
  ])("record an elimination (%#)", (text) => {
    expect(next(reached)).toBe("remove 51,8");
    expect(sudoku.readMarks(instance, text).forbidden).toEqual([[51, 8]]);
    expect(next(text)).not.toBe("remove 51,8");
  });

  it("come from a saved game's second grid", () => {
    const [puzzle] = instances(nine);
    expect(sudoku.readMarks(puzzle, FORMS["a pzprv3 file with notes"])).toEqual({ required: [[1, 6]] });
    expect(sudoku.readMarks(puzzle, `[Puzzle]\n${grid}\n[State]\n8${grid.slice(1)}`)).toEqual({ required: [[0, 8]] });
  });
});

it("gives instances or an input error for any slip in those forms", () => {
  const slip = fc.constantFrom("", "\n", " ", ...'1A.,"[]{|/:+?');
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(FORMS)), fc.nat(), fc.nat(9), slip, (text, at, length, put) => {
      try {
        read([...text].toSpliced(at % text.length, length, put).join(""));
      } catch (error) {
        expect(error).toEqual(fault(""));
      }
    }),
    { numRuns: 400 },
  );
});
