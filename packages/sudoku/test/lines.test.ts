import { checkUniqueness, count, parseInstances } from "@puzzle-kit/core";
import { drawText } from "@puzzle-kit/grid";
import sudoku from "@puzzle-kit/sudoku";
import { describe, expect, it } from "vitest";

/** The instances that come before any fault, and the fault. */
function read(text: string) {
  const instances = [];
  const lines = () => instances.map((instance) => sudoku.view(instance, []).line);
  try {
    for (const instance of parseInstances(sudoku, text)) instances.push(instance);
  } catch (error) {
    if (error.code !== "INVALID_INPUT") throw error;
    return { instances, lines: lines(), fault: `${error.line}: ${error.message}` };
  }
  return { instances, lines: lines() };
}
const rowsOf = (line, gap = "") =>
  line.match(new RegExp(`.{${Math.sqrt(line.length)}}`, "g")).map((row) => [...row].join(gap));
const gridOf = (line, gap = "") => rowsOf(line, gap).join("\n");

const nine = "..7.5.24.....7...8...6.8...715..3..6...4.....2....71.5.54.26.....2...6.16..5..8..";
const solved = "867159243491372568523648917715283496936415782248967135154826379382794651679531824";
const loose = ".......4.....7...8...6.8...715..3..6...4.....2....71.5.54.26.....2...6.16..5..8..";
const [four, fourSolved, clash] = ["1.....2..3.....4", "1243342143122134", "1..1............"];

describe("a puzzle in a line that looks like a title or a comment", () => {
  it("is read from a link", () => {
    const { instances } = read(`${nine}\nhttps://www.sudokuwiki.org/sudoku.htm?bd=${loose.replaceAll(".", "0")}`);
    expect(instances.map(({ spec, givens }) => count(sudoku.model(spec), { givens }))).toEqual([1n, 326n]);
  });

  it.each([
    [`${nine}\nhttps://example.org/a/very/long/path/to/the/player/${loose}?mode=play`, [nine, loose]],
    [`${nine}\nthe_second_puzzle_of_the_day=${loose}`, [nine, loose]],
    [`${four}\nMonday ${clash}`, [four, clash]],
    [`${four}\n{"title": "Monday", "cells": "${clash}"}`, [four, clash]],
    [`${four}\nMonday's own (${clash.replaceAll(".", "_")})`, [four, clash]],
    [`name,puzzle\n#1,${clash}\nTwo,${four}`, [clash, four]],
    [`name;puzzle\nOne;${four}\n"#2";${clash}`, [four, clash]],
    [`#,solution,puzzle\n#1,${fourSolved},${clash}`, [clash]],
    [`#1 ${nine}\n# 2: ${loose}\n#hard\t${nine}`, [nine, loose, nine]],
    [`name,puzzle\n"Say ""hi"", all",${four}\nMon; easy,${clash}`, [four, clash]],
    [`name,solution,puzzle\nMon; easy,${solved},${nine}`, [nine]],
  ])("is read from %j", (text, lines) => {
    expect(read(text)).toEqual({ instances: expect.anything(), lines });
  });

  it.each([
    `# ${loose}`,
    `#${loose}`,
    `#${loose.replaceAll(".", "0")}`,
    `// too hard: ${loose}`,
    `% ${clash}`,
    `#1 ${clash.slice(0, -1)}`,
    loose.replaceAll(".", "o"),
    `Monday's puzzle from the paper: ${rowsOf(four).join(" ")}`,
    `Monday's puzzle from the paper: ${rowsOf(four).join("/")}`,
    `Monday's puzzle from the morning paper: ${[...four].join(" ")}`,
    "https://puzz.link/p?sudoku/9/9/h7g5g24k7i8i6g8i715h3h6",
    "3x3:b7a5a2_4e7c8c6a8c7_1_5b3b6",
    gridOf(loose).replace(/^/gm, "# "),
    "w..z\n.yw.\nz..y\n.wy.".replaceAll(".", "o"),
  ])("is refused with its line in %j", (text) => {
    expect(read(`${nine}\n${text}`).fault).toMatch(/^2: /);
    expect(read(`${text}\n${nine}`)).toMatchObject({ lines: [], fault: expect.stringMatching(/^1: /) });
  });

  it.each([
    [`name,puzzle\nOne,1..1.....\nTwo,${four}`, 2],
    [`name,puzzle\nOne,missing\nTwo,${four}`, 2],
    [`name,puzzle\nOne,${four}\n#2,`, 3],
  ])("is refused as a damaged record in %j", (text, line) => {
    expect(read(text).fault).toMatch(`${line}: a Sudoku on one line needs`);
  });

  it.each([
    "# from https://example.org/puzzles/2024/easy?page=2",
    "Source: https://example.org/the-daily-puzzle-for-the-first-of-may",
    "# 2024-01-01 2024-01-02",
    "# ---------------- 1 ----------------",
    "# -.-.-.-.-.-.-.-.-.-.-.-.-",
    `# solution: ${solved}`,
    "Sudoku, easy\nMonday, the first of May",
    "# Day 1\n# Day 2\n# Day 3\n# Day 4",
  ])("is not seen in %j", (text) => {
    expect(read(`${text}\n${gridOf(nine)}\n${text}`)).toEqual({ instances: expect.anything(), lines: [nine] });
  });
});

it("says that a variant's rules are not applied", () => {
  expect(read(`Killer Sudoku\n${nine}`).instances[0].notes).toEqual([
    expect.stringContaining("line 1 names a variant"),
  ]);
});

describe("a second grid on a line", () => {
  it.each([
    ...[" ", ",", ";", "\t", ":", " | "].map((gap) => four + gap + clash),
    `${nine} ${loose}`,
    `${nine},${solved},${loose}`,
    `${nine} ${four}`,
    `${four} ${clash.slice(0, -1)}`,
    `${nine} ${rowsOf(loose).join(" ")}`,
    `${clash} ${fourSolved}`,
    `${solved} ${[...solved].reverse().join("")}`,
    [...(nine + loose)].join(),
    `puzzle,other\n${nine},${loose}`,
    `puzzle,solution\n${four},${clash}`,
  ])("is refused in %j", (text) => {
    expect(read(text)).toMatchObject({ lines: [], fault: expect.stringContaining("second grid") });
  });

  it.each([
    [`${fourSolved} ${four}`, four],
    [`${nine} 7.2 1.2 1.2 3.4 10.5 2024-05-01`, nine],
    [[...(nine + solved)].join(), nine],
    [`puzzle,solution\n,-\n${nine},8.${solved.slice(1)}E+80`, nine],
    [`550E8400-E29B-41D4-A716-446655440000,${nine}`, nine],
    [`puzzle,state\n${nine},8${nine.slice(1)}`, nine],
  ])("is not seen in %j", (text, line) => {
    expect(read(text)).toEqual({ instances: expect.anything(), lines: [line] });
  });
});

describe("drawn boxes", () => {
  const six = "2.......54.1...1......523......21.3.";
  const drawn = (gap, bar, width, rule, height, line = six) =>
    rowsOf(line)
      .map((row) => [...row].map((cell, at) => (at === 0 ? "" : at % width ? gap : bar) + cell).join(""))
      .flatMap((row, at) => (at > 0 && at % height === 0 ? [rule, row] : [row]))
      .join("\n");
  const tall = drawn(" ", " | ", 2, "----+-----+----", 3);

  it.each([
    tall,
    tall.replaceAll("\n", "/"),
    drawn("", "|", 2, "", 6),
    drawn("", "", 6, "------", 3),
    drawn("", " ", 2, "", 3),
    drawn(" ", "  ", 2, "", 6),
    drawn(" ", " ", 6, "", 3),
    drawn(",", ",,", 2, ",,,,,,,", 3),
    drawn(" | ", " || ", 2, "", 6),
    drawn(" │ ", " ┃ ", 2, "━━━━━━━━━━", 3).replace(/(?<=[.\d])\n(?=[.\d])/g, "\n──────────\n"),
    drawText(sudoku.view(read(tall).instances[0], []).draw()),
  ])("are 3 rows by 2 columns in %j", (text) => {
    const [instance] = read(text).instances;
    const { verdict, solutions } = checkUniqueness(sudoku.model(instance.spec), { givens: instance.givens });
    expect([verdict, sudoku.view(instance, solutions[0]).line]).toEqual([
      "unique",
      "213645635421542163164352356214421536",
    ]);
  });

  it("leave the transposed grid as many solutions", () => {
    expect(count(sudoku.model(read(tall).instances[0].spec))).toBe(28200960n);
  });

  it.each([
    six,
    drawn(" ", " | ", 3, "------+------", 2),
    drawn(" | ", "", 6, "--+---+--", 1),
    drawn(" | ", "", 6, "", 6).replace("\n", "\n---|---|---\n"),
    drawn("", " ", 3, "", 3),
  ])("keep the usual spec in %j", (text) => {
    expect(read(text).instances.map(({ spec }) => spec)).toStrictEqual([{ symbols: [..."123456"] }]);
  });

  it.each([
    drawn(" ", " | ", 2, "----+-----+----", 2),
    drawn(" ", " | ", 3, "------+------", 3),
    drawn("", "|", 4, "", 9, nine),
    drawn("", "|", 3, "---+---+---", 3, nine).replace("715|..3", "71|5..3"),
  ])("are refused where they fit no shape in %j", (text) => {
    expect(read(text)).toMatchObject({ lines: [], fault: expect.stringContaining("do not make boxes") });
  });
});

describe("a second grid below a puzzle", () => {
  const pzpr = `pzprv3\nsudoku\n9\n${gridOf(nine, " ")}\n${gridOf(".".repeat(81), " ")}`;

  it.each([
    pzpr,
    `[Puzzle]\n${gridOf(nine)}\n[State]\n${gridOf(`1${nine.slice(1)}`)}`,
    `[Puzzle]\n${gridOf(nine)}\n[State]\n${gridOf("8".padEnd(81, "."))}\n[Solution]\n${gridOf(solved)}`,
    `${gridOf(nine)}\n\nSolution:\n${gridOf(solved)}`,
  ])("is the player's in %j", (text) => {
    expect(read(text)).toEqual({ instances: expect.anything(), lines: [nine] });
    expect(read(`${text}\n${text}\n${gridOf(loose)}`).lines).toEqual([nine, nine, loose]);
  });

  it("is a puzzle if it does not carry the first one on", () => {
    expect(read(`${gridOf(nine)}\nAnswer this\n${gridOf(loose)}`).lines).toEqual([nine, loose]);
    expect(read(`${gridOf(nine)}\n[State]\n${gridOf(nine.replace("7", "3"))}`).fault).toMatch(/^11: .* disagrees/);
    expect(read(pzpr.replace("sudoku", "nanro"))).toMatchObject({ lines: [], fault: expect.stringMatching(/^2: /) });
  });

  const [clues, map] = ["....2.......5.........316.4......5..", "111122113222333324553444555644566666"];
  const relabelled = (labels) => map.replace(/./g, (digit) => labels[digit - 1]);
  it.each([
    ...["123456", "012345", "ABCDEF", "uvwxyz"].map((labels) => `${gridOf(clues)}\n\n${gridOf(relabelled(labels))}`),
    `${gridOf(clues, ",")}\nRegions\n${gridOf(map, ",")}`,
    `${gridOf(map)}\n${gridOf(clues)}`,
    `${clues}\n${map}`,
  ])("is a jigsaw's regions in %j", (text) => {
    const regions = [...map].map((label) => "123456".indexOf(label));
    expect(read(text)).toMatchObject({ lines: [clues], instances: [{ spec: { regions } }] });
  });
});
