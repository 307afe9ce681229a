import { fault, quote } from "../../fault.js";
import type { Cursor } from "../cursor.js";
import type { Line } from "../lines.js";
import type { GridFormat } from "../types.js";

const SIZE = /^[\s"]*(\d{1,3})(?: ?[x×] ?|[\s",;]+)(\d{1,3})[\s",;]*$/i;
/** A serial number, a date, a time, a score or a row of stars. */
const PART =
  /(?:n[or°º]?\.? ?|[#a-z])?\d{1,8}(?![\d.:/-])|\d{1,4}([-./])\d\d?\1\d{1,4}\b|\d\d?(?::\d\d){1,2}(?: ?[ap]m)?|\d{1,3}\/\d{1,4}|[★☆⭐]+/gi;

/** Whether the line at the cursor is a size, or a title with no word in it. */
export function isNumberedTitle(cursor: Cursor, format: GridFormat): boolean {
  const line = cursor.peek() as Line;
  const text = line.text.replace(/^[\s",;]+/, "");
  if (text.length > 60 || text.includes("..")) return false;
  const parts = text.match(PART) ?? [];
  const rest = text.replace(PART, "");
  if (!SIZE.test(text) && (parts.length === 0 || parts.length > 3 || /[^-\s,;"|·()]/.test(rest))) return false;
  const [next, third] = [cursor.peek(1), cursor.peek(2)];
  const cells = line.cells.filter(Boolean);
  const width = next?.cells.length ?? 0;
  const isRow = cells.every((cell) => format.cell.test(cell));
  // A row with one slip in it must still be reported.
  if (!isRow && (/[:/]|n[or°º]/i.test(text) || line.cells.length !== width)) return true;
  if (!format.square) {
    const [, height, wide] = SIZE.exec(text)?.map(Number) ?? [];
    const block = cursor.run(height + 2, (row, index) => index < 2 || (!row.afterGap && !row.isTitle));
    return SIZE.test(text) && (!isRow || (height > 1 && width === wide && block.length === height + 1));
  }
  if (!next || /-.*-.*-|^-/.test(rest)) return false;
  // A spreadsheet pads a size to the board's width, where only its being the board's own size tells it from a row.
  if (line.cells.includes("")) {
    const isSize = SIZE.test(text) && line.cells[0] === line.cells[1] && Number(cells[0]) === width;
    return isSize && cursor.run(width + 2, (row, index) => index < 2 || !row.afterGap).length === width + 1;
  }
  if (SIZE.test(text)) return cells.length !== width;
  const slack = /^\d\d?([-.])\d\d?\1(\d\d){1,2}$/.test(text) ? 0 : 1;
  return Math.abs(width - cells.length) > slack && (width >= 16 || third?.cells.length === width || next.isTitle);
}

/** A board that is not of the size written above it has lost or gained rows. The size may be that of its boxes. */
export function checkStatedSize({ text, line }: Line, rows: number): void {
  const [, height, width] = SIZE.exec(text)?.map(Number) ?? [];
  if (height !== undefined && ![height, width, height * width].includes(rows)) {
    throw fault(`the size here is ${quote(text.trim())}, but the board below it has ${rows} rows`, line);
  }
}
