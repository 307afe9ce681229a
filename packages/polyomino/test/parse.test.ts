import { parseInstances } from "@puzzle-kit/core";
import polyomino from "@puzzle-kit/polyomino";
import fc from "fast-check";
import { expect, test } from "vitest";
import { invalid, read } from "./helpers.js";

const options = { pieces: "#", unlimited: true };

test.each([
  ".###/##.#/##..",
  ".###/##.#/##",
  "\ufeffA small board\r\n\r\n. # # #\r\n# # . #\r\n# # . .\r\n",
  ",,,,\n,,x,x,x\n,x,x,,x\n,x,x,,\n",
  "0;1;1;1\n1;1;0;1\n1;1;0;0",
  "....../..###./.##.#./.##...",
])("reads %j", (text) => {
  const { spec, notes } = read(text, options);
  expect([spec.board, notes]).toEqual([[".###", "##.#", "##.."], undefined]);
});

test.each([" ###\n## #\n##", "    # # #\n  # #   #\n  # #"])("reads spaces as holes in %j, and says so", (text) => {
  const { spec, notes } = read(text, options);
  expect([spec.board, notes]).toEqual([[".###", "##.#", "##.."], ["spaces in the board were read as holes"]]);
});

test("an empty line parts two boards, unless only together they have the pieces' area", () => {
  const boards = (text, given) =>
    [...parseInstances(polyomino, text, given)].map(({ spec, notes }) => `${spec.board} ${notes ?? ""}`);
  const pieces = "##,##";
  expect(boards("##\n\n##\n\n####", { pieces })).toEqual([
    expect.stringMatching(/^##,## empty lines were skipped/),
    expect.stringMatching(/^#### line 5 starts a new board/),
  ]);
  expect(boards("###\n\n##\n##", { pieces }).map((text) => text.split(" ")[0])).toEqual(["###", "##,##"]);
  expect(boards("##\nSecond board\n##", { pieces })).toHaveLength(2);
  expect(boards("##\n\n##", options)[1]).toMatch(/line 3 starts a new board/);
});

test("boards before a bad one are still read", () => {
  const instances = parseInstances(polyomino, "##\n\n#?#\n")[Symbol.iterator]();
  expect(instances.next().value.spec.board).toEqual(["##"]);
  expect(() => instances.next()).toThrow(expect.objectContaining({ code: "INVALID_INPUT", line: 3 }));
});

test("a size is rows by columns", () => {
  expect(read("2x3", options).spec.board).toEqual(["###", "###"]);
});

test.each([
  ["abc", {}, /expected a size or a board/],
  ["0x5", {}, /from 1 to 500/],
  ["99999x99999", {}, /from 1 to 500/],
  [".../...", {}, /no squares/],
  ["###/#?#", {}, /"\?" in column 2/],
  ["500x500", { unlimited: true }, /at most 200000 placements/],
  ["4", { pieces: "" }, /piece 1 must be drawn/],
  ["4", { pieces: "##,.." }, /piece 2 must be drawn/],
  ["4", { pieces: "## ##" }, /piece 1 must be drawn/],
  ["4", { pieces: "#".repeat(501) }, /at most 500 rows/],
  ["4", { pieces: "#,".repeat(6000) }, /at most 10000 characters/],
])("refuses %j (case %#)", (text, given, message) => {
  expect(() => read(text, given)).toThrow(invalid(message));
});

test("any text gives a board that can be shown, or INVALID_INPUT", () => {
  const from = (marks) => fc.string({ unit: fc.constantFrom(...marks), maxLength: 16 });
  const texts = fc.oneof(fc.string({ unit: "binary" }), from("###../\n ,x\t"));
  fc.assert(
    fc.property(texts, fc.oneof(fc.string(), from("####./,")), fc.boolean(), (text, pieces, unlimited) => {
      try {
        const instance = read(text, { pieces, unlimited });
        const open = polyomino.model(instance.spec).domains.map(() => null);
        expect(polyomino.view(instance, open).rows).toEqual(instance.spec.board);
        polyomino.readMarks(instance, pieces);
      } catch (error) {
        if (error.code !== "INVALID_INPUT") throw error;
      }
    }),
    { numRuns: 1000 },
  );
});

const all = (text) => [...parseInstances(polyomino, text, options)].map(({ spec }) => spec.board.join("/"));

test.each([
  ["#### top row\n####", 1],
  ["### Top row\n###", 1],
  ["####\n## last row", 2],
  ["####\n# # # # bottom", 2],
  ["####\n#oo#\n####", 2],
  ["oooo\n####", 1],
  ["row one: ####\n####", 1],
  ["####\n// ####\n####", 2],
  ["####\n\nThe other tray: ##/##", 3],
  ["#1\n####\n####", 1],
  ["Pieces:\n##\n#.", 2],
])("does not skip or mistake a line of %j", (text, line) => {
  expect(() => all(text)).toThrow(expect.objectContaining({ code: "INVALID_INPUT", line }));
});

test.each([
  ["# A tray\n####", ["####"]],
  ["## Tray 10x10, of 10/11/01\n####\nThe end...", ["####"]],
  ["|#| |#|\n|#|#|#|", ["#.#/###"]],
  ["|#||#|\n|#|#|#|", ["#.#/###"]],
  [" |#|#\n#|#|#", [".##/###"]],
  ["##\n##\n-----\n###", ["##/##", "###"]],
  ["| # | # |\n|---|---|\n| # | . |", ["##/#."]],
])("keeps every cell of %j in its place", (text, boards) => {
  expect(all(text)).toEqual(boards);
});
