// A jigsaw or a Killer is written in layers: grids of clues and sums, and maps whose labels group the cells.
import { range } from "@puzzle-kit/core";
import type { GridFormat, GridLine } from "@puzzle-kit/grid";
import type { Ahead } from "./format.js";

type Rows = readonly (readonly string[])[];

/** In a map, `0` and `x` are labels. */
export const UNLABELLED = /^[-.*_?·•]?$/;
const CAPTION = /sudoku|killer|jigsaw|regions|cages|sums|clues|givens|puzzle|solution|answer|^\W*n[or°º]\.? ?\d+\W*$/i;
/** Room for titles, and for the three grids of the largest side that may come before a map. */
const OPENING = { characters: 20_000, lines: 130 };

export const LAYER: GridFormat = {
  name: "Sudoku",
  cell: /^(\d{1,3}|[-.*_?·•A-Za-z])$/,
  blank: /^[-.0*_?·•]?$/,
  square: true,
  max: 25,
  unwrap: true,
  recognise: (line, ahead) => (isHeading(line, ahead(1)) ? "heading" : wholeLayer(line, ahead)),
};

/** The two numbers that may head a puzzle, as in `9 9`. */
export function isSizeLine({ text }: GridLine): boolean {
  return /^[\s"]*(\d\d?)"?\s*[\sx×,;]\s*"?\1[\s,;"]*$/.test(text);
}

/** Letters are labels, so a word is told from a map's row by how little it is like the row below. */
function isHeading(line: GridLine, next: GridLine | undefined): boolean {
  const { text, cells } = line;
  if (isSizeLine(line)) return cells.length < 4 || /^\s*\d+\s*[ x×]/.test(text) || Number(cells[0]) === cells.length;
  if (CAPTION.test(text) || /^\W*\d{4}([-./])\d\d\1\d\d\W*$/.test(text)) return true;
  // A serial number, unless it is a row of a 4x4, as "123." may be.
  const mayBeRow = /^[1-4]{3}\.$/.test(text) && (!next || next.cells.length === 4 || CAPTION.test(next.text));
  if (/^\d{1,3}[.):]?$/.test(text)) return !mayBeRow;
  if (!/([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]/i.test(text) || /^[-.*_\dA-Y]{10,}$/.test(text.trim())) return false;
  if (!next || cells.length !== next.cells.length) return /[\s,;]/.test(text.trim()) || cells.length < 16;
  return cells.filter((cell, at) => cell && (cell === cells[at + 1] || cell === next.cells[at])).length < 2;
}

/** A layer on one line. A line of 16 or 25 cells may be a row instead, and then it and the next have many symbols. */
function wholeLayer({ cells }: GridLine, ahead: Ahead): readonly string[] | undefined {
  const side = Math.sqrt(cells.length);
  if (side < 4 || side % 1 > 0 || (cells.includes("") && side < 6)) return undefined;
  if (side > 5) return cells;
  const rows = cells.map((_, distance) => ahead(distance)?.cells ?? []).filter((row) => row.length === cells.length);
  const symbols = new Set(rows.flat()).size;
  return rows.length >= cells.length - 1 && (symbols > 2 * side + 1 || symbols === 1) ? undefined : cells;
}

/** Whether equal labels mostly touch, as no digits of a Sudoku do. It allows for slips, so that they get reported. */
export function isMap(rows: Rows, allowsStripes = false): boolean {
  const sizes = new Map<string, number>();
  let [labelled, across, down] = [0, 0, 0];
  rows.forEach((row, at) => {
    row.forEach((label, column) => {
      if (UNLABELLED.test(label)) return;
      labelled++;
      sizes.set(label, (sizes.get(label) ?? 0) + 1);
      if (label === row[column + 1]) across++;
      if (label === rows[at + 1]?.[column]) down++;
    });
  });
  const areBlanks = ["0", "x", "X"].some((label) => (sizes.get(label) ?? 0) > rows.length + 1);
  // Stripes would add no rule, so they are a wrongly filled grid.
  const areStripes = !allowsStripes && across * down === 0 && sizes.size <= rows.length;
  return !areBlanks && !areStripes && across + down >= Math.max(0.7 * (labelled - sizes.size), labelled / 5, 2);
}

/** Whether a text starts with what the plain reader cannot take: a puzzle that has a map, or a 25x25 in letters. */
export function needsLayers(text: string): boolean {
  const opening = text.slice(0, OPENING.characters);
  // A map has a label beside itself somewhere, and most plain texts have neither that nor a capital.
  if (!/[A-Y]|([^-\s0.*_,;"|]\d{0,2})(\.0+)?[ \t,;"|]*\1/.test(opening)) return false;
  const lines = opening.split(/[\r\n/]+/, OPENING.lines).filter((line) => /[^\W_]/.test(line));
  // Most lines show at once that they have blanks, which a map has not.
  const rows = lines.map((line) => (/\.\.|[-.] [-.]|(0\W?){17}|null|None/.test(line) ? [] : labelsOf(line)));
  const startsMap = (first: readonly string[], at: number) => {
    const side = Math.sqrt(first.length);
    if (side >= 4 && side % 1 === 0 && isFullMap(range(side).map((row) => first.slice(row * side, (row + 1) * side))))
      return true;
    return first.length >= 4 && first.length <= 30 && isFullMap(rows.slice(at, at + first.length));
  };
  return rows.some(startsMap) || lines.filter(isLetteredRow).length > 12 || /^[-.*_\dA-Y]{625}$/.test(lines[0]);
}

function isLetteredRow(line: string): boolean {
  if (line.length > 110 || !/[A-Y]/.test(line)) return false;
  const cells = line.replace(/[\s,;|"│┃]/g, "");
  return /^[-.*_·\dA-Y]*$/.test(cells) && (cells.length === 25 || line.split(/[\t,;]/).length === 25);
}

function isFullMap(rows: Rows): boolean {
  const side = rows[0].length;
  const labelled = rows.flat().filter((label) => !UNLABELLED.test(label) && label.length < 4).length;
  return labelled >= side * (side - 1) && rows.every((row) => Math.abs(row.length - side) < 3) && isMap(rows);
}

function labelsOf(line: string): string[] {
  const words =
    line
      .normalize("NFKC")
      .replace(/\.0+\b/g, "")
      .match(/\w+|[-.*?]/g) ?? [];
  return words.length > 3 ? words : [...words.join("")];
}
