import { existsSync, readFileSync } from "node:fs";
import { checkUniqueness, judge, parseInstances, range } from "@puzzle-kit/core";
import { drawText } from "@puzzle-kit/grid";
import sudoku from "@puzzle-kit/sudoku";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const read = (text, variant?) => [...parseInstances(sudoku, text, { variant })];
const fault = (message, line?) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringContaining(message), ...(line && { line }) });
const decide = ({ spec, givens }) => checkUniqueness(sudoku.model(spec), { givens });
const lines = (...grids) => grids.join("/").replaceAll("/", "\n");

const [clues, regions] = ["1 . . ./. . 2 ./. . . ./. 3 . .", "a a a b/c a b b/c c d b/c d d d"];
const [sums, cages] = ["4 6 . 8/. 9 . ./6 . 7 ./. . . .", "1 2 2 3/1 4 4 3/5 4 6 3/5 5 6 6"];
const jigsaw = { regions: [..."0001201122312333"].map(Number) };
const killer = {
  cages: [
    { cells: [0, 4], sum: 4 },
    { cells: [1, 2], sum: 6 },
    { cells: [3, 7, 11], sum: 8 },
    { cells: [5, 6, 9], sum: 9 },
    { cells: [8, 12, 13], sum: 6 },
    { cells: [10, 14, 15], sum: 7 },
  ],
};
const ids = readFileSync(new URL("fixtures/solo.txt", import.meta.url), "utf8");

describe.each([
  ["a jigsaw", [clues, regions], jigsaw, 3],
  ["a Killer", [sums, cages], killer, 0],
  ["a Killer with clues", [clues, sums, cages], killer, 3],
  ["a jigsaw Killer", [sums, cages, regions], { ...jigsaw, ...killer }, 0],
])("%s", (_, grids, rules, given) => {
  const spaced = lines(grids.join("//"));
  it.each([
    ["no gaps", lines(...grids)],
    ["gaps", spaced],
    ["slashes", grids.join("/")],
    ["a size, and dashes", lines("4 4", ...grids).replaceAll(".", "-")],
    ["zeros", spaced.replaceAll(".", "0")],
    ["cells run together", spaced.replaceAll(" ", "")],
    ["a line for each grid", lines(...grids.map((grid) => grid.replace(/[ /]/g, "")))],
    ["titles", `\ufeff${lines("Monday's", ...grids.flatMap((grid) => ["Grid", grid])).replaceAll("\n", "\r\n")}`],
    ["CSV", spaced.replaceAll(" ", ",")],
    ["a spreadsheet", lines("4 4 . .", grids.join("//")).replaceAll(" ", ";").replaceAll(".", "")],
  ])("is read untold from %s", (form, text) => {
    const instances = read(text);
    expect(instances.map(({ spec }) => spec)).toStrictEqual([{ symbols: [..."1234"], ...rules }]);
    expect(instances[0].givens.required).toHaveLength(given);
    if (form !== "slashes") expect(read(`${text}\n\n${text.replace("\ufeff", "")}`)).toHaveLength(2);
  });

  it("takes marks from its own picture", () => {
    const [instance] = read(spaced, "diagonal");
    const board = drawText(sudoku.view(instance, [null, 2]).draw());
    expect(sudoku.readMarks(instance, board)).toEqual({ required: [[1, 2]] });
  });
});

it.each([
  ["123./..../..../....", "", 0],
  ["..../123./..../....", "", 4],
  ["..../..../..../123.", "", 12],
  ["..../..../..../123.", "Regions", 12],
])("takes a row that looks like a serial number for a row: %s %s", (rows, title, first) => {
  const [{ givens }] = read(lines(rows, title, regions.replaceAll(" ", "")));
  expect(givens.required).toEqual([1, 2, 3].map((digit, at) => [first + at, digit]));
});

it("lets cages that do not touch share a label, and takes a sum in every cell", () => {
  expect(read(lines(sums, cages.replaceAll("6", "1")), "killer")[0].spec).toMatchObject(killer);
  expect(read(lines("4 6 6 8/4 9 9 8/6 9 7 8/6 6 7 7", cages), "killer")[0].spec).toMatchObject(killer);
});

it("takes a Killer whose sums leave gaps only when told", () => {
  const text = lines(sums.replace("9", "."), cages);
  expect(() => read(text)).toThrow(fault("row 2, column 2 has no sum; to read them as one, give --variant killer"));
  expect(read(text, "killer")[0].spec.cages[3]).toEqual({ cells: [5, 6, 9] });
  const partial = lines("4 6 . ./. . . ./. . . ./. . . .", "a b b ./a . . ./. . . ./. . . .");
  expect(read(partial, "killer")[0].spec.cages).toEqual(killer.cages.slice(0, 2));
});

it("suggests the diagonal rule, until it is given", () => {
  expect(read(lines(sums, cages))[0].caveats).toEqual([expect.stringContaining("--variant diagonal")]);
  expect(read(lines(sums, cages), "diagonal")[0].caveats).toBeUndefined();
  expect(read(lines("Killer Sudoku X", sums, cages))[0].notes).toEqual([expect.stringContaining("--variant diagonal")]);
});

it.each([
  [lines(clues, regions.replace("c d d d", "c c d d")), "the one at row 3, column 3 has 3", 7],
  [lines(clues, regions.replace("c d d d", "c d d e")), "the one at row 4, column 4 has 1", 8],
  [lines(clues, regions.replace("c d d d", "c d d .")), "row 4, column 4 is in no region", 8],
  [lines(clues, regions.replace("c d d d", "c d d")), "needs 4 cells, but this one has 3", 8],
  [lines(clues.replace("3", "5"), regions), 'row 4, column 2 has "5"', 4],
  [lines(sums.replace("9", "12"), cages), "row 2, column 2 must add up to between 6 and 9", 2],
  [lines(sums.replace("9 .", "8 1"), cages), "second sum, in row 2, column 3", 2],
  [lines(sums.replace("9", "8"), cages), "add up to 39, where a full grid's digits make 40", 1],
  [lines(cages), "needs a grid of sums", 1],
  ["2x2:1e2b3e", "clues for 16 cells, but this has 15", 1],
  ["2x2:1e2b3e5", "row 4, column 4 has 5", 1],
  ["2x2k:p,aaa__baa__a__a_,3a8a4_6c9_6c4a", "walls", 1],
  ["2x2:1e2b3e4\n2x2k:p", "needs 3 parts", 2],
  ["2x2:1e2b3e4\n1.....2..3.....4", "expected a title, or a Solo game ID", 2],
  ["3x3#12345", "random seed", 1],
  ["3x5:abcdef", "but this is 15", 1],
  ["99j:abcde,abc", "from 4 to 25", 1],
  ["4:_a_7a4_a3,a5m6s1d2a3m4", "another puzzle", 1],
  ["5x5t0:a2a01a1c30c3c3b22a", "not one of Solo's", 1],
])("refuses %j", (text, message, line) => {
  expect(() => read(text)).toThrow(fault(message, line));
});

it("reads Solo's game IDs, each of which has one solution under its own rules", () => {
  const instances = read(ids);
  expect(instances.map((instance) => decide(instance).verdict)).toEqual(range(14).map(() => "unique"));
  const id = ids.split("\n")[8];
  const link = `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#${encodeURIComponent(id)}`;
  expect(read(link)).toEqual([instances[7]]);
  expect(instances[0].spec).toStrictEqual({ symbols: [..."123456789"] });
});

describe("other sides", () => {
  const alphabet = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const forms = (side) => [
    range(1, side + 1).map(String),
    ...[0, 1, 10].map((first) => alphabet.slice(first, first + side)),
  ];
  const filled = (side, height) =>
    range(side).map((row) =>
      range(side).map((column) => ((row % height) * (side / height) + Math.floor(row / height) + column) % side),
    );

  it.each([
    [8, 2],
    [10, 2],
    [12, 3],
    [25, 5],
  ])("are read, solved and judged at %i", (side, height) => {
    for (const symbols of forms(side).slice(0, side > 9 ? 4 : 1)) {
      const full = filled(side, height).map((row) => row.map((value) => symbols[value]));
      const written = (blank, gap) => full.map((row, at) => row.with(at, blank).join(gap)).join("\n");
      const texts = [
        written(".", " "),
        written(symbols[0] === "0" ? "." : "", ","),
        ...(symbols.includes("10") ? [] : [written(".", "")]),
      ];
      const [instance] = read(texts[0]);
      for (const text of texts) expect(read(text)).toEqual([{ spec: { symbols }, givens: instance.givens }]);
      const { rows, line } = sudoku.view(instance, decide(instance).solutions[0]);
      expect(line.replaceAll(" ", "")).toBe(full.flat().join(""));
      for (const answer of [rows, [line]])
        expect(sudoku.readAnswer(instance, answer)).toEqual(
          filled(side, height)
            .flat()
            .map((value) => value + 1),
        );
      if (side < 25) expect(judge(sudoku, instance, rows.join("\n")).isRight).toBe(true);
    }
  });

  it.each([
    [8, 4],
    [10, 5],
    [12, 2],
    [12, 4],
  ])("keep drawn boxes at %i, %i high", (side, boxHeight) => {
    const spec = { symbols: forms(side)[0], boxHeight };
    const values = filled(side, boxHeight)
      .flat()
      .map((value) => value + 1);
    expect(read(drawText(sudoku.view({ spec }, values).draw()))[0].spec).toEqual(spec);
  });

  const data = new URL("../../../../shared/data/as-saved/", import.meta.url);
  it.skipIf(!existsSync(data)).each(["sudoku-8", "sudoku-25"])("solve %s", (name) => {
    const [text, solution] = ["txt", "solution"].map((end) => readFileSync(new URL(`${name}.${end}`, data), "utf8"));
    expect(decide(read(text)[0]).solutions).toEqual([solution.trim().split(" ").map(Number)]);
  });
});

it("gives instances that have a model and a picture, or an input error, for any text", () => {
  const good = fc.constantFrom(
    lines(clues, regions),
    lines("4 4", clues, sums, cages, regions),
    ...ids.split("\n").slice(8, 15),
  );
  const piece = fc.string({ unit: fc.constantFrom(..."\n 0129azZ.-_,:#xjk%", "99999"), maxLength: 3 });
  const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(3), piece), { minLength: 1, maxLength: 3 });
  const mutated = fc
    .tuple(good, edits)
    .map(([text, all]) =>
      all.reduce(
        (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
        text,
      ),
    );
  const variant = fc.constantFrom("", "", "killer", "jigsaw");
  fc.assert(
    fc.property(fc.oneof({ arbitrary: mutated, weight: 5 }, fc.string({ unit: "binary" })), variant, (text, told) => {
      try {
        for (const instance of read(text, told)) {
          sudoku.model(instance.spec);
          drawText(sudoku.view(instance, []).draw());
        }
      } catch (error) {
        expect(error).toEqual(fault(""));
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 1000) },
  );
});

it.each(["    \n    \n 2  \n    ", "1 3 \n2   \n    \n4  3", "3   \n    \n    \n2   "])(
  "sparse clues with spaces for blanks are never skipped as titles: %j",
  (clues) => {
    expect(() => [...parseInstances(sudoku, `${clues}\n\nAAAA\nBBCC\nBBCC\nDDDD\n`)]).toThrow(
      "could be a row of clues",
    );
  },
);
