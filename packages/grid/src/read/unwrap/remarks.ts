import { fault } from "../../fault.js";
import { separatorOf } from "../cells.js";
import type { Cursor } from "../cursor.js";
import type { Line } from "../lines.js";
import type { GridFormat } from "../types.js";
import { LEAST_SIDE, MOST_SIDE } from "./sides.js";

/** Takes away a spreadsheet's columns of words, to the right of a board or in the one column to its left. */
export function dropRemarks(cursor: Cursor, format: GridFormat): void {
  const { text, fields } = cursor.peek() as Line;
  const separator = separatorOf(text, format);
  if (!separator || fields.length < LEAST_SIDE || fields.length > Math.min(format.max, MOST_SIDE) + 9) return;
  const isWord = (field = "") => /\p{L}.|.\p{L}/u.test(field) && !format.cell.test(field);
  const isCell = (field = "") => field !== "" && format.cell.test(field);
  const isTitle = (line: Line) => line.fields.slice(0, LEAST_SIDE).some(isWord) && !line.fields.some(isCell);
  const block = cursor.run(
    fields.length + 1,
    (line, index) => line.fields.length >= LEAST_SIDE && (index === 0 || !line.afterGap) && !isTitle(line),
  );
  if (!block.some((line) => /\p{L}/u.test(line.text))) return;
  const height = block.findLastIndex((line) => line.fields.some(isCell)) + 1;
  const column = (place: number) => block.map((line) => line.fields[place]);
  const from = Number(column(0).some(isWord) && !column(0).some(isCell));
  const widest = Math.max(...block.map((line) => line.fields.length));
  let to = from;
  while (to < widest && !column(to).some(isWord)) to++;
  // Where any side will do and a row may be empty, the sheet could be a board as it stands.
  const isSquare = format.square === true && format.blank && to - from === widest - 1 && block.length === widest;
  // A word within the board is a slip, which the reader reports.
  const isSlip = isSquare || to - from < height || (to - from < block.length && column(to).some(isCell));
  if (height < 2 || to - from < LEAST_SIDE || isSlip || (from === 0 && to === widest)) return;
  // Beside an empty remark, a row that has lost or gained a cell would still seem whole.
  const bare = block.slice(0, to - from).filter((line) => !line.fields.slice(to).some(isWord));
  const lengths = bare.map((line) => line.fields.length);
  const usual = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  const odd = bare.find((line) => line.fields.length !== usual);
  if (odd) {
    throw fault(`the other rows of this sheet have ${usual} columns, but this one has ${odd.fields.length}`, odd.line);
  }
  const cut = (line: Line) => line.fields.slice(from, to).join(separator);
  cursor.replace(
    block.length,
    block.map((line) => line.rewritten(cut(line))),
  );
}
