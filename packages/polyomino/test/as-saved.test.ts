import { count, parseInstances } from "@puzzle-kit/core";
import polyomino from "@puzzle-kit/polyomino";
import { expect, test } from "vitest";

const read = (text, options = { pieces: "###,##/##" }) => [...parseInstances(polyomino, text, options)];
const rows = [".###", "##.#", "#..."];
const drawn = (square, hole) => rows.map((row) => row.replaceAll("#", square).replaceAll(".", hole)).join("\n");

test.each([
  drawn("⬜", "⬛"),
  drawn("⬛️", "⬜️"),
  drawn("🟩", "⬜"),
  drawn("🟦", "⬛").replace("⬛", "🟥"),
  drawn("■", "□"),
  `3 4\n${drawn("1 ", "0 ")}`,
  `4x3\n${drawn("#", ".")}`,
  `No. 4512\n12/25/2026\n${drawn("#", ".")}`,
  `  a b c d\n${rows.map((row, at) => `${at + 1} ${[...row].join(" ")}`).join("\n")}`,
  `board = ${JSON.stringify(rows.map((row) => [...row].map((cell) => Number(cell === "#"))))}`,
  `const board = ${JSON.stringify(rows.map((row) => [...row].map((cell) => cell === "#")))};`,
  `BOARD = [\n${rows.map((row) => `    "${row}",`).join("\n")}\n]`,
])("reads %j", (text) => {
  expect(read(text).map(({ spec }) => spec.board)).toEqual([rows]);
});

test("a size of ones and zeros is no row of the board that it measures", () => {
  expect(read(`10x10\n${"##########\n".repeat(10)}`)[0].spec.board).toHaveLength(10);
});

test("a calendar in emoji has its seven tilings", () => {
  const text =
    "⬜⬜⬜⬜⬜⬜⬛/⬜⬜⬜⬛⬜⬜⬛/⬜⬜⬜⬜⬜⬛⬜/⬜⬜⬜⬜⬜⬜⬜/⬜⬜⬜⬜⬜⬜⬜/⬜⬜⬜⬜⬜⬜⬜/⬜⬜⬜⬛⬛⬛⬛";
  const pieces = "###/###,#.#/###,##/##/#.,#../#../###,##./.#./.##,#./#./#./##,.#/##/.#/.#,.#/.#/##/#.";
  const [{ spec, notes }] = read(text, { pieces });
  expect([count(polyomino.model(spec)), notes]).toEqual([7n, ["⬛ was read as holes"]]);
});

test("black and white are not guessed at", () => {
  const dominoes = { pieces: "##", unlimited: true };
  expect(() => read(drawn("⬜", "⬛"), dominoes)).toThrow(/could be the squares to cover/);
  expect(read(drawn("🟩", "⬛"), dominoes)[0].spec.board).toEqual(rows);
});
