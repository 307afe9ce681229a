import { stripVTControlCharacters } from "node:util";
import { drawSvg, drawText } from "@puzzle-kit/grid";
import { expect, it } from "vitest";
import { LOOKS } from "./looks.js";

const text = (drawing, options) => `\n${drawText(drawing, options)}`;

it("draws each look for a terminal", async () => {
  const pictures = Object.entries(LOOKS).map(([name, drawing]) => `${name}${text(drawing, { columns: 80 })}\n`);
  await expect(pictures.join("\n")).toMatchFileSnapshot("looks.txt");
});

it.each(Object.entries(LOOKS))("keeps the %s within 80 columns, and the same shape in colour", (_, drawing) => {
  const widths = (colour) =>
    stripVTControlCharacters(drawText(drawing, { colour, columns: 80 }))
      .split("\n")
      .map((row) => row.trimEnd().length);
  expect(Math.max(...widths(false))).toBeLessThanOrEqual(80);
  expect(widths(true)).toEqual(widths(false));
  expect(drawSvg(drawing, { page: true })).not.toMatch(/NaN|undefined|style/);
});

it("points at the lines that offer a choice", () => {
  const highlight = [
    [0, 1],
    [24, 0],
    [8, 1],
  ];
  expect(drawText(LOOKS.slitherlink, { highlight }).split("\n").slice(0, 5)).toEqual([
    " ┏[━]━━━━┓ × ·",
    " ┃ 3 ×   ┃ 2",
    " ┗━━━╸ × ╹   ·",
    "[┆]  × 0 ×",
    " ·[┄]· × ·   ╻",
  ]);
  expect(drawSvg(LOOKS.hashi, { classes: { hinted: [[1, 0]] } }).match(/<g class="[^"]*hinted[^>]*>/g)).toEqual([
    '<g class="pk-bridge hinted" data-from="0,2" data-to="0,4" data-count="2" data-choices="[[1,0],[1,1]]">',
  ]);
});

it("leaves a finished board without its notes", () => {
  const { slitherlink, nurikabe } = LOOKS;
  const loop = { ...slitherlink, edges: slitherlink.edges.map((edge) => ({ ...edge, count: edge.count ?? 0 })) };
  const sea = { ...nurikabe, cells: nurikabe.cells.map((cell) => ({ ...cell, fill: cell.fill ?? "clear" })) };
  const notes = (drawing) => [/×/.test(drawText(drawing)), /pk-(cross|dot)"/.test(drawSvg(drawing, { page: true }))];
  expect([slitherlink, nurikabe].flatMap(notes)).toEqual([true, true, true, true]);
  expect([loop, sea].flatMap(notes)).toEqual([false, false, false, false]);
});

it("outlines a cage inside its cells, round an inner corner too", () => {
  const cells = LOOKS.nurikabe.cells.filter(({ row, column }) => row + column < 2);
  const [, path] = /d="([^"]*)"[^>]*dasharray/.exec(drawSvg({ height: 2, width: 2, cells, cages: [{ cells }] }));
  expect(path.split("M").slice(1).sort()).toEqual(["43 43h48", "43 43v48", "5 5h86", "5 5v86", "5 91h38", "91 5v38"]);
});

it("keeps the text of labels, clues and pencil marks as text", () => {
  const text = "<b>\x1b";
  const cells = [
    { row: 0, column: 0, split: { across: text, down: text } },
    { row: 0, column: 1, pencilMarks: [text] },
  ];
  const drawing = { height: 1, width: 2, cells, cages: [{ cells, label: text }] };
  expect(drawText(drawing)).not.toContain("\x1b");
  expect(drawSvg(drawing, { page: true }).match(/&#60;b&#62;\ufffd/g)).toHaveLength(4);
});
