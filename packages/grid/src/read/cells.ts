import { splitFields } from "./fields.js";
import type { GridFormat } from "./types.js";

/** One visible character: a flag, or a base with its accents, skin tones and joined emoji. */
const CHARACTER = /\p{RI}{2}|\S(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\S)*/gu;
const BOX_BAR = /[│┃║╎╏┆┇┊┋]/g;

/** Splits a line at the first of these that it has: tabs, semicolons, commas, bars, spaces, or else nothing. */
export function splitCells(text: string, format: GridFormat): string[] {
  const { cell } = format;
  const isSyntax = (mark: string) => text.includes(mark) && !cell.test(mark);
  const separator = separatorOf(text, format);
  if (separator) {
    // A row of a program's array is in brackets, and may end in a comma.
    const fields = splitFields(isSyntax("[") ? text.replace(/\[|\](,$)?/g, "") : text, separator).map(plainField);
    const filled = fields.filter(Boolean);
    // A row that is merely indented, quoted or ended by a separator is all in one field.
    return filled.length === 1 && !cell.test(filled[0]) ? splitPlain(filled[0], format) : fields;
  }
  return splitPlain(isSyntax('"') ? text.replaceAll('"', "") : text, format);
}

/** A mark within a quoted field or a remark parts nothing, so one that parts a row's worth of fields comes first. */
export function separatorOf(text: string, { cell, unwrap }: GridFormat): string | undefined {
  const present = ["\t", ";", ","].filter((mark) => text.includes(mark) && !cell.test(mark));
  if (!unwrap || present.length < 2 || !/\p{L}{2}/u.test(text)) return present[0];
  const bare = text.replace(/"[^"]*"/g, "");
  return present.find((mark) => bare.split(mark, 4).length > 3) ?? present[0];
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
