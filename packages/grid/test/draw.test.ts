import { stripVTControlCharacters } from "node:util";
import { drawSvg, drawText } from "@puzzle-kit/grid";
import { expect, it } from "vitest";

const regions = (...rows) => ({
  height: rows.length,
  width: rows[0].length,
  shading: "regions" as const,
  cells: rows.flatMap((text, row) =>
    [...text].flatMap((label, column) => (label === " " ? [] : [{ row, column, region: Number(label) }])),
  ),
});

it("parts regions and holes by heavy lines, and brackets highlights", () => {
  expect(drawText(regions("001", "0 1"), { highlight: [{ row: 1, column: 2 }] }).split("\n")).toEqual([
    "┏━━━━━━━┳━━━┓",
    "┃ ·   · ┃ · ┃",
    "┃   ┏━━━┫   ┃",
    "┃ · ┃   ┃[·]┃",
    "┗━━━┛   ┗━━━┛",
  ]);
});

it("draws straight boxes compactly", () => {
  expect(drawText(regions("0011", "0011")).split("\n")).toEqual([
    "┏━━━━━━┳━━━━━━┓",
    "┃ ·  · ┃ ·  · ┃",
    "┃ ·  · ┃ ·  · ┃",
    "┗━━━━━━┻━━━━━━┛",
  ]);
});

it("names each connected part of a region", () => {
  const drawing = { ...regions("010", "022"), regionNames: ["a", "🇫🇷", "12"] };
  expect(drawText(drawing).split("\n")).toEqual([
    "┏━a━┳━🇫🇷┳━a━┓",
    "┃ · ┃ · ┃ · ┃",
    "┃   ┣━12┻━━━┫",
    "┃ · ┃ ·   · ┃",
    "┗━━━┻━━━━━━━┛",
  ]);
  expect(drawSvg(drawing).match(/(?<=>)[^<\n]+(?=<\/text>)/g)).toEqual(["a", "🇫🇷", "a", "12"]);
});

it("adds only colour when asked for colour", () => {
  const drawing = regions("001", "021");
  const coloured = drawText(drawing, { colour: true });
  expect(stripVTControlCharacters(coloured)).toBe(drawText(drawing));
  expect(new Set(coloured.match(/48;5;\d+/g)).size).toBe(3);
});

it("puts marks on edges and in margins, and keeps wide glyphs in line", () => {
  const cells = [
    { row: 0, column: 0, text: "Q", glyph: "👑" },
    { row: 0, column: 1, blocked: true },
  ];
  const marks = [
    { row: 0, column: 0, side: "right", text: "<" },
    { row: 0, column: 0, side: "left", text: "12" },
    { row: 0, column: 1, side: "top", text: "3" },
  ] as const;
  expect(drawText({ height: 1, width: 2, cells, marks }).split("\n")).toEqual(["          3", "12  👑 <  ×"]);
  expect(drawSvg({ height: 1, width: 2, cells, marks }).match(/(?<=>)[^<\n]+(?=<\/text>)/g)).toEqual([
    "👑",
    "&#60;",
    "12",
    "3",
  ]);
});

it("keeps a user's text as text", () => {
  const text = '<b a="1">&\x1b[31m';
  const drawing = {
    height: 1,
    width: 1,
    cells: [{ row: 0, column: 0, text, region: 0 }],
    regionNames: [text],
    marks: [{ row: 0, column: 0, side: "top", text } as const],
  };
  expect(drawText(drawing)).not.toContain("\x1b");
  const svg = drawSvg(drawing, { title: text });
  for (const raw of ["<b", '"1"', "\x1b"]) expect(svg).not.toContain(raw);
  expect(svg.match(/&#60;b a=&#34;1&#34;&#62;&#38;/g)).toHaveLength(4);
});

it("draws one SVG wall for each edge of a region", () => {
  const svg = drawSvg(regions("00", "01"), { highlight: [{ row: 0, column: 0 }] });
  expect(svg.match(/M\d+ \d+[hv]48/g)).toHaveLength(10);
  expect(svg.match(/rx="7"/g)).toHaveLength(1);
});

it("gives a page its cells' coordinates, choices and classes, and nothing that a strict policy forbids", () => {
  const choices = (cell) => ["1", "2", "3", "4"].map((text) => ({ choice: [cell, Number(text)], text }));
  const cells = [
    { row: 0, column: 1, pencilMarks: ["4"], choices: choices(1) },
    { row: 0, column: 0, text: "3", given: true },
  ];
  const classes = { selected: [{ row: 0, column: 0 }], '"><b': [[1, 2]], none: undefined };
  const svg = drawSvg({ height: 1, width: 2, cells }, { classes });
  expect(svg.match(/<g class[^>]*>/g)).toEqual([
    '<g class="pk-cell pk-given selected" data-row="0" data-column="0">',
    '<g class="pk-cell &#34;&#62;&#60;b" data-row="0" data-column="1" data-choices="[[1,1],[1,2],[1,3],[1,4]]">',
  ]);
  expect(svg).toMatch(/<text x="82" y="34"[^>]*pk-pencil-mark">4</);
  expect(svg).not.toMatch(/style|\bid=|(fill|stroke)="#/);
  expect(drawSvg({ height: 1, width: 2, cells })).not.toMatch(/var\(|class=|data-/);
});
