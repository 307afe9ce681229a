import { readGrids } from "@puzzle-kit/grid";
import { describe, expect, it } from "vitest";

const digits = { name: "board", cell: /^[.\da-g]$/, blank: /^[.0]?$/, square: true, max: 30, unwrap: true };
const queens = { ...digits, cell: /^[.Q#]$/, blank: /^\.?$/ };
const regions = { name: "board", cell: /^[A-Z\d]$/, square: true, max: 30, unwrap: true };
const read = (text, format) =>
  [...readGrids(text, format)].map(({ rows }) => rows.map(({ cells }) => cells.map((cell) => cell || ".").join("")));
const fault = (message, line) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringContaining(message), line });

const clues = [".645..", ".51...", "..3.5.", ".4...1", "..516.", "12...."];
const map = ["122223", "112223", "411333", "415333", "465333", "466633"];
const csv = (row) => [...row].join(",").replaceAll(".", "");
const labelled = (rows) => [",A,B,C,D,E,F", ...rows.map((row, at) => `${at + 1},${csv(row)}`)].join("\n");
const remarked = (rows) => rows.map((row, at) => `${csv(row)},${at === 1 ? "a hard one" : ""}`).join("\n");
const strings = (rows) => `const b = [\n${rows.map((row) => `  "${row}",\n`).join("")}];\n`;

describe("a damaged board is never read as another", () => {
  it("holds a labelled board to its header", () => {
    expect(read(labelled(clues), digits)).toEqual([clues]);
    expect(() => read(labelled(clues.map((row) => row.slice(1))), digits)).toThrow(fault("5 cells", 1));
    expect(() => read(labelled([map[0], ...map]), regions)).toThrow(fault("7 rows", 1));
  });

  it("takes no labelled row for a title", () => {
    const text = labelled([".Q....", "......", ".#....", "......", "......", "......"]).replace("\n1,", "\n1,oops");
    expect(() => read(text, queens)).toThrow(fault("oops", 2));
  });

  it("takes no word in a sheet's first or last row for a remark or a title", () => {
    const rest = ["......", ".#....", "......", "......", "......"].map(csv);
    expect(() => read(["oops,Q,,,,", ...rest].join("\n"), queens)).toThrow(fault("oops", 1));
    expect(() => read([",Q,,,,oops", ...rest].join("\n"), queens)).toThrow(fault("oops", 1));
    expect(() => read([...rest, "oops,Q,,,,"].join("\n"), queens)).toThrow(fault("oops", 6));
  });

  it.each([".3.5.", "1..3.5."])("refuses the row %s beside a column of remarks", (row) => {
    expect(read(remarked(clues), digits)).toEqual([clues]);
    expect(() => read(remarked(clues.with(2, row)), digits)).toThrow(fault("7 columns", 3));
  });

  it("refuses an array with a row too many", () => {
    expect(read(strings(map), regions)).toEqual([map]);
    expect(() => read(strings([map[0], ...map]), regions)).toThrow(fault("rows", 8));
  });

  it("adds up no small boards, one cell to a line, to a large one", () => {
    const small = ["1...", "..2.", ".3..", "...4"];
    const column = [...small.join("")].join("\n");
    expect(read(Array(4).fill(column).join("\n\n"), digits)).toEqual(Array(4).fill(small));
    expect(() => read(`${column}\n.\n.\n.\n4\n\n${column}`, digits)).toThrow(fault("20 cells", 1));
  });
});

describe("a damaged board is never skipped", () => {
  const flat = [...clues.join("").replaceAll(".", "0")];

  it.each([
    `b = [${flat.slice(1)}]`,
    `b = [${flat.with(18, "#")}]`,
    `see https://example.org/play?bd=${flat.with(18, "#").join("")}`,
    "Monday's is 1.....2..l.....4",
  ])("refuses %s", (line) => {
    expect(() => read(`b = [${flat}]\n\n${line}`, digits)).toThrow(expect.objectContaining({ line: 3 }));
  });

  it("reports a slip in an array of strings", () => {
    expect(() => read(strings(map) + strings(map.with(2, "41%333")), regions)).toThrow(fault('"%"', 12));
  });
});
