import { parseInstances, range } from "@puzzle-kit/core";
import { drawText } from "@puzzle-kit/grid";
import sudoku from "@puzzle-kit/sudoku";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const read = (text) => [...parseInstances(sudoku, text)].map((instance) => sudoku.view(instance, []).line);
const fault = (message, line?) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringContaining(message), ...(line && { line }) });

const full = range(81)
  .map((cell) => ((Math.floor(cell / 9) * 3 + Math.floor(cell / 27) + cell) % 9) + 1)
  .join("");
// Its fifth row is empty, which a spreadsheet or dashes for blanks make look like padding or a ruled line.
const line = [...full].map((digit, cell) => (cell % 4 === 1 && Math.floor(cell / 9) !== 4 ? digit : ".")).join("");
const zeros = line.replaceAll(".", "0");
const rows = line.match(/.{9}/g) as string[];
const parted = (separator, blank = ".") =>
  rows.map((row) => [...row].map((cell) => (cell === "." ? blank : cell)).join(separator));
const boxed = (bar, rule, blank = ".") =>
  parted("", blank)
    .flatMap((row, index) => [...(index === 3 || index === 6 ? [rule] : []), row.match(/.../g)?.join(bar)])
    .join("\n");

describe("a 9x9", () => {
  it.each([
    ...[..."0*-_x"].map((blank) => [`a line with ${blank}`, line.replaceAll(".", blank)]),
    ["a line with a name and a rating", `${line} #12 ED=7.2/1.2`],
    ["a line after a name", `Puzzle 1: ${line}`],
    ["a line with its count and solution", `${line}:1:${full}`],
    ["a line of spaced rows", rows.join(" ")],
    ["a line of 81 fields", [...zeros].join()],
    ["a line of 81 fields, some empty", [...line].join().replaceAll(".", "")],
    ["slashes", rows.join("/")],
    [".sdk", `#A Me\n#D 123\n[Puzzle]\n${rows.join("\r\n")}`],
    [".ss", boxed("|", "-----------")],
    [".ss with a frame", `*-----------*\n${boxed("|", "---+---+---").replace(/^.+$/gm, "|$&|")}\n*-----------*`],
    ["dashes for blanks", parted("", "-").join("\n")],
    ["dashes for blanks, and ruled lines", boxed("|", "---+---+---", "-")],
    ["dashes for blanks, and plain ruled lines", boxed("|", "-----------", "-")],
    ["bands", boxed(" ", "")],
    ["a title", `Grid 01\n${parted("", "0").join("\n")}`],
    ["a date and a number", `2024-05-01\n12.\n${rows.join("\n")}`],
    ["spaces", parted(" ").join(" \n")],
    ["a spreadsheet", `Monday;;;;;;;;\n${parted(";", "").join("\n")}\n;;;;;;;;\n`],
    [
      "a spreadsheet with a spare column",
      parted(",", "")
        .map((row) => `${row},`)
        .join("\n"),
    ],
    ["a spreadsheet's number format", parted(",", "0").join("\n").replace(/\d/g, "$&.00E+00")],
    ["tabs", parted("\t", "").join("\n")],
    [
      "a program's array",
      `[${parted(", ", "0")
        .map((row) => `[${row}]`)
        .join(",\n ")}]`,
    ],
    ["a program's array on one line", JSON.stringify(rows.map((row) => [...row]))],
    ["CSV", `${zeros},${full}`],
    ["CSV with a header", `id,solution,Puzzle,rating\n7,"${full}","${zeros}",2.5\n,,,`],
    ["TSV with the solution first", `${full}\t${zeros}`],
    ["its own drawing", drawText(sudoku.view([...parseInstances(sudoku, line)][0], []).draw())],
  ])("is read from %s", (_, text) => {
    expect(read(text)).toEqual([line]);
  });

  it.each([
    [`${line}\n${line.slice(1)}`, "on one line needs 81 cells, but this one has 80", 2],
    [`${line}\n${line.slice(0, 40)}`, "but this one has 40", 2],
    [`${line}\n${line.slice(0, 78)}foo`, '"o" in column 80', 2],
    [rows.with(3, "1.......").join("\n"), "a Sudoku row needs 9 cells, but this one has 8", 4],
    [rows.with(0, "1.......").join("\n"), "a Sudoku row needs 9 cells, but this one has 8", 1],
    [rows.slice(1).join("\n"), "needs 9 rows, but this one has 8", 1],
    [`${rows.join("\n")}\n${rows[0]}`, "needs 9 rows, but this one has 1", 10],
    [rows.with(2, "..A......").join("\n"), 'uses 1 to 9, but row 3, column 3 has "A"', 3],
    [`puzzle,solution\n,${full}`, "but this one has 0", 2],
    [`puzzle,solution\n${zeros},${full}\nNaN,n/a`, "but this one has 3", 3],
    [`puzzle,solution\n${zeros.slice(1)},${full}`, "leading zeros", 2],
    ["puzzle,solution\n7.00E+79,6.79E+80", "exponent", 2],
    [`#N/A${parted(",", "").join("\n")}`, '"#N/A" in column 1', 1],
    ["5", "must be 4, 6, 8, 9, 10, 12, 16 or 25", undefined],
    ["8.5", "must be 4, 6, 8, 9, 10, 12, 16 or 25", undefined],
    ["abc", 'found "abc"', undefined],
  ])("is refused where it is bad (%#)", (text, message, at) => {
    expect(() => read(text)).toThrow(fault(message, at));
  });
});

it("tells 4x4 lines from the rows of a 16x16", () => {
  const small = "1.....2..3.....4";
  expect(read(`${small}\n`.repeat(16))).toEqual(range(16).map(() => small));
  expect(read(`${small}\n`.repeat(15) + "G".padEnd(16, "."))).toEqual([small.repeat(15) + "G".padEnd(16, ".")]);
  expect(read(`puzzle,solution\n${small},1243342143122134`)).toEqual([small]);
  expect(read(`${small},1243342143122134`)).toEqual([small]);
});

it.each([
  [[..."0123456789ABCDEF"], "."],
  [[..."123456789ABCDEFG"], "0"],
  [[..."ABCDEFGHIJKLMNOP"], "-"],
  [range(1, 17).map(String), "0"],
])("keeps a 16x16's own symbols (%#)", (symbols, blank) => {
  const text = range(16).map((row) => symbols.map((symbol, column) => (row === column ? symbol : blank)).join(" "));
  const required = range(16).map((index) => [index * 17, index + 1]);
  expect([...parseInstances(sudoku, text.join("\n"))]).toEqual([{ spec: { symbols }, givens: { required } }]);
});

it("reads a long file lazily, into one shared spec", () => {
  const [first, second] = parseInstances(sudoku, `${`${line}\n`.repeat(100_000)}123`);
  expect(second.spec).toBe(first.spec);
});

it("reads answers and marks", () => {
  const [instance] = parseInstances(sudoku, "1.../..2./.3../...4");
  const values = [..."1243342143122134"].map(Number);
  for (const answer of [values, ["1243", "3421", "4312", "2134"], ["1243342143122134"]]) {
    expect(sudoku.readAnswer?.(instance, answer)).toEqual(values);
  }
  expect(() => sudoku.readAnswer?.(instance, [1, 2])).toThrow(fault("needs 16 cells"));
  expect(() => sudoku.readAnswer?.(instance, values.with(3, 7))).toThrow(fault("uses 1 to 4"));
  expect(sudoku.readMarks?.(instance, "12..\n..2.\n....\n...4")).toEqual({ required: [[1, 2]] });
  expect(() => sudoku.readMarks?.(instance, line)).toThrow(fault("has 4 rows"));
});

it("gives instances or an input error for any text", () => {
  const unit = fc.constantFrom(line, "1.2.", "....", "\n", "puzzle", ...'\n01G-,;\t|" /#');
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit, maxLength: 30, size: "max" }), fc.string({ unit: "binary" })), (text) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toEqual(fault(""));
      }
    }),
    { numRuns: 1000 },
  );
});
