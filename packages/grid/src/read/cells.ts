import type { GridFormat } from "./types.js";

/** One visible character: a flag, or a base with its accents, skin tones and joined emoji. */
const CHARACTER = /\p{RI}{2}|\S(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\S)*/gu;
const BOX_BAR = /[│┃║╎╏┆┇┊┋]/g;

/** Splits a line at the first of these that it has: tabs, semicolons, commas, bars, spaces, or else nothing. */
export function splitCells(text: string, { cell }: GridFormat): string[] {
  const isSyntax = (mark: string) => text.includes(mark) && !cell.test(mark);
  const separator = ["\t", ";", ","].find(isSyntax);
  if (separator) {
    // A row of a program's array is in brackets, and may end in a comma.
    const fields = splitFields(isSyntax("[") ? text.replace(/\[|\](,$)?/g, "") : text, separator);
    const filled = fields.filter(Boolean);
    // A row that is merely indented, quoted or ended by a separator is all in one field.
    return filled.length === 1 && !cell.test(filled[0]) ? splitPlain(filled[0], cell) : fields;
  }
  return splitPlain(isSyntax('"') ? text.replaceAll('"', "") : text, cell);
}

function splitFields(text: string, separator: string): string[] {
  const fields = [""];
  let quoted = false;
  for (const character of text) {
    if (character === '"') quoted = !quoted;
    else if (character === separator && !quoted) fields.push("");
    else fields[fields.length - 1] += character;
  }
  // A spreadsheet may write 2 as 2.0 or 2.00E+00.
  return fields.map((field) => field.trim().replace(/^'(.+)'$|^(\d+)(?:\.0+)?(?:E\+00)?$/i, "$1$2"));
}

function splitPlain(text: string, cell: RegExp): string[] {
  const barred = text.replace(BOX_BAR, "|").trim();
  const parts = cell.test("|") ? [barred] : barred.replace(/^\||\|$/g, "").split(cell.test("!") ? "|" : /[|!]/);
  const boxes = parts.filter(Boolean).map((part) => part.trim());
  // A table has a bar after every cell, so spaces between two bars are an empty cell.
  if (boxes.length > 3 && boxes.every((box) => !box || cell.test(box))) return boxes;
  const joined = boxes.join(" ");
  const words = joined.split(/\s+/);
  return words.length > 3 && words.every((word) => cell.test(word)) ? words : (joined.match(CHARACTER) ?? []);
}
