import { fault, type Line } from "./lines.js";

/** Refuses a table that has no empty cell, but holes in its layout: rows with equally many clues would pass for it. */
export function checkNoHoles(rows: readonly Line[]): void {
  if (rows.some(({ text }) => /[\t,;|]/.test(text))) return;
  const ends = rows.map(({ text }) => Array.from(text.matchAll(/\S+/g), (word) => word.index + word[0].length));
  if (ends.every((row) => row.length === 1)) return;
  const pitch = Math.min(...ends.flatMap((row) => row.slice(1).map((end, at) => end - row[at])));
  const margin = Math.min(...ends.map(([first]) => first));
  const holed = ends.findIndex((row) => row.some((end, at) => end - (row[at - 1] ?? margin - pitch) >= 2 * pitch));
  if (holed < 0) return;
  throw fault('this row seems to have spaces for its empty cells; write "-" in each', rows[holed].line);
}
