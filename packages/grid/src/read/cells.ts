import { splitFields } from "./fields.js";
import type { GridFormat } from "./types.js";

/** One visible character: a flag, or a base with its accents, skin tones and joined emoji. */
const CHARACTER = /\p{RI}{2}|\S(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\S)*/gu;
const BOX_BAR = /[│┃║╎╏┆┇┊┋]/g;

/** Splits a line at the first of these that it has: tabs, semicolons, commas, bars, spaces, or else nothing. */
export function splitCells(text: string, format: GridFormat): string[] {
  const { cell } = format;
  const isSyntax = (mark: string) => text.includes(mark) && !cell.test(mark);
  const separator = ["\t", ";", ","].find(isSyntax);
  if (separator) {
    // A row of a program's array is in brackets, and may end in a comma.
    const fields = splitFields(isSyntax("[") ? text.replace(/\[|\](,$)?/g, "") : text, separator).map(plainField);
    const filled = fields.filter(Boolean);
    // A row that is merely indented, quoted or ended by a separator is all in one field.
    return filled.length === 1 && !cell.test(filled[0]) ? splitPlain(filled[0], format) : fields;
  }
  return splitPlain(isSyntax('"') ? text.replaceAll('"', "") : text, format);
}

/** A spreadsheet may write 2 as 2.0 or 2.00E+00. */
function plainField(field: string): string {
  return field.replace(/^'(.+)'$|^(\d+)(?:\.0+)?(?:E\+00)?$/i, "$1$2");
}

function splitPlain(text: string, { cell, square }: GridFormat): string[] {
  const barred = text.replace(BOX_BAR, "|").trim();
  const parts = cell.test("|") ? [barred] : barred.replace(/^\||\|$/g, "").split(cell.test("!") ? "|" : /[|!]/);
  // A free shape has no width that would show a lost cell, and no boxes for a double bar to mark.
  if (!square && parts.length > 1 && /^ +\|.*[^|]$/.test(text)) parts.unshift(" ");
  const boxes = parts.filter((part) => part || !square).map((part) => part.trim());
  // A table has a bar after every cell, so spaces between two bars are an empty cell.
  const isTable = boxes.length > 3 || (boxes.length > 1 && boxes.includes(""));
  if (isTable && boxes.every((box) => !box || cell.test(box))) return boxes;
  const joined = boxes.join(" ");
  const words = joined.split(/\s+/);
  return words.length > 3 && words.every((word) => cell.test(word)) ? words : (joined.match(CHARACTER) ?? []);
}
