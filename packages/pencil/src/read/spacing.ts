import { splitFields } from "@puzzle-kit/grid";
import { fault, type Line, quote } from "./lines.js";

/**
 * Refuses a table that has no empty cell, but holes in its layout: rows with equally many clues would pass for it. So
 * would a few stray clues, as a strip of one row or column; `isDoubtful` says that it is one, and no header says so.
 */
export function checkNoHoles(rows: readonly Line[], isDoubtful: boolean): void {
  if (rows.some(({ text }) => /[\t,;|]/.test(text))) return;
  const ends = rows.map(({ text }) => Array.from(text.matchAll(/\S+/g), (word) => word.index + word[0].length));
  const pitch = Math.min(...ends.flatMap((row) => row.slice(1).map((end, at) => end - row[at])));
  const margin = Math.min(...ends.map(([first]) => first));
  const isHoled = (row: number[]): boolean =>
    row.length === 1 ? row[0] > margin : row.some((end, at) => end - (row[at - 1] ?? margin - pitch) >= 2 * pitch);
  const holed = rows[ends.findIndex(isHoled)] ?? (isDoubtful ? rows.find(({ text }) => text.includes(" ")) : undefined);
  if (holed) throw fault('this row seems to have spaces for its empty cells; write "-" in each', holed.line);
}

/** Refuses a title that touches a sheet, is as wide as its `row` and has a clue in it: it may be a row with a slip. */
export function checkNotEdge(title: Line, row: Line, read: (token: string) => unknown): void {
  const separator = /[\t;,|]/.exec(row.text)?.[0];
  if (!separator) return;
  const fields = splitFields(title.text, separator);
  const hasClue = fields.some((field) => /\d/.test(field) && read(field.trim()) !== undefined);
  if (!hasClue || fields.length !== splitFields(row.text, separator).length) return;
  throw fault(`${quote(title.text)} could be a row of the board, but has words in it; mend or delete it`, title.line);
}
