import { fault, quote } from "../fault.js";
import type { Line } from "./lines.js";
import type { GridFormat } from "./types.js";

/** Smaller squares turn up in ordinary words and numbers. */
const LEAST_SIDE = 4;
const WORD = /[^\s,;:|/"'=&()[\]{}<>]+/g;
const DATE = /\b\d{4}[-.]\d\d[-.]\d\d\b/g;
/** A puzzle packed into a link or a game's id: `?sudoku/9/9/g7h…`, `?load=N4Ig…`, `3x3:b7a5…`. */
const PACKED = /\?\w+\/\d+\/\d+\/|:\/\/\S{0,200}[?=#/][^\s/?=#&-]{32}|\b\d\d?x\d\d?\w{0,4}[:.]\w{12}/;

/** Refuses titles and comments that could be a board, since skipping one would lose a puzzle without a word. */
export function checkSkipped(lines: readonly Line[], format: GridFormat): void {
  const culprit =
    findSquare(lines) ?? lines.find((line) => holdsBoard(line, format) || (!line.isComment && PACKED.test(line.text)));
  if (culprit) throw unread(culprit, format);
}

/** Refuses a title that could be a row of a free shape, whose height cannot show that a row is missing. */
export function checkNotRow(title: Line, neighbour: Line | undefined, format: GridFormat): void {
  const { cells, text } = title;
  const width = neighbour?.cells.length;
  const strange = new Set(cells.filter((cell) => cell && !format.cell.test(cell)));
  const isMistyped = strange.size === 1 && (cells.length > 2 || cells.length === width);
  // Hashes also start a heading in Markdown, which has a capital and a length of its own.
  const hashes = /^(#{1,4}) +\p{Lu}/u.exec(text)?.[1];
  const rest = hashes && hashes.length !== width ? text.replaceAll("#", "") : text;
  const words = rest.replace(/(?<=(?:^| )\S) (?=\S(?: |$))/g, "").match(WORD) ?? [];
  const hasRow = words.some((word) => word.length > 1 && isDrawn(word, format));
  if (isMistyped || hasRow) throw unread(title, format);
}

/** Refuses a title that is as wide as a sheet and has a clue in it, where the board would be larger with it. */
export function checkNotEdge(title: Line | undefined, width: number, format: GridFormat): void {
  const isClue = (field: string) => field !== "" && format.cell.test(field) && !format.blank?.test(field);
  if (title?.fields.length === width && title.fields.some(isClue)) throw unread(title, format);
}

function unread({ text, line, isComment }: Line, { name }: GridFormat): Error {
  const fix = isComment ? "it is marked as a comment; remove the mark" : "it cannot be read as one; write only cells";
  return fault(`${quote(text.trim())} could belong to a ${name}, but ${fix}, or delete it`, line);
}

/** Cells and nothing else, and not just a number, a size or a row of dots. */
function isDrawn(word: string, { cell, blank }: GridFormat): boolean {
  const marks = [...word.replace(/^(\d+)x(?=\d+$)/, "$1")];
  return marks.every((mark) => cell.test(mark)) && marks.some((mark) => !blank?.test(mark) && !/\d/.test(mark));
}

function bodyOf({ text, isComment }: Line): string {
  return isComment ? text.replace(/^[\s"]*(#+|\/\/+|%+)/, "") : text;
}

/** Whether a line has a whole board in it: equally long words that are all cells, with no more symbols than rows. */
function holdsBoard(line: Line, format: GridFormat): boolean {
  const body = bodyOf(line);
  if (!format.square) {
    const drawings = line.isComment ? [body.replace(/[\s/,;|]/g, "")] : (body.match(/[^\s:,;"]+/g) ?? []);
    return drawings.some(
      (word) => (line.isComment || word.includes("/")) && word.length > 1 && isDrawn(word.replaceAll("/", ""), format),
    );
  }
  if (format.blank && (isRowWithRemark(line, format) || body.split(/[\s,;:"]+/).some((word) => isDotted(word, format))))
    return true;
  if (body.length < LEAST_SIDE ** 2 - 1) return false;
  const undated = body.replace(DATE, "");
  const list = /[[{(].*/.exec(undated)?.[0].match(WORD) ?? [];
  const words = format.blank ? undated.split(/[\s,;:"=&]+/) : [];
  if ([list, ...words.map((word) => [...word])].some((items) => isDamagedBoard(items, format))) return true;
  let run: string[] = [];
  let width = 0;
  for (const word of undated.match(WORD) ?? []) {
    const cells = format.cell.test(word) ? [word] : [...word];
    if (cells.length !== width) {
      if (isBoard(run, format)) return true;
      [run, width] = [[], cells.length];
    }
    if (cells.every((cell) => format.cell.test(cell))) for (const cell of cells) run.push(cell);
    else if (isInOtherSymbols(word)) return true;
    else width = 0;
  }
  return isBoard(run, format);
}

/** A spreadsheet's row, with words in a column beyond the board. */
function isRowWithRemark({ fields, isComment }: Line, { cell, blank }: GridFormat): boolean {
  const end = fields.findIndex((field) => field && !cell.test(field));
  const row = fields.slice(0, Math.max(end, 0));
  return (
    !isComment && row.length >= LEAST_SIDE && row.includes("") && row.some((field) => field && !blank?.test(field))
  );
}

/** A board that is drawn with dots, even a small or a damaged one. */
function isDotted(word: string, { cell }: GridFormat): boolean {
  const isLong = word.length >= 12 && /\.[^.]+\.\./.test(word);
  return (
    word.includes("..") && (isLong || /\/.+\//.test(word)) && [...word].every((mark) => mark === "/" || cell.test(mark))
  );
}

/** Nearly all cells, as a board is that has lost, gained or mistyped one. */
function isDamagedBoard(items: readonly string[], format: GridFormat): boolean {
  const cells = items.filter((item) => format.cell.test(item));
  return cells.length > 0.75 * items.length && isBoard(cells, format, LEAST_SIDE ** 2 - 1);
}

function isInOtherSymbols(word: string): boolean {
  const side = Math.sqrt(word.length);
  return side > LEAST_SIDE && side % 1 === 0 && /^[\w.]+$/.test(word) && new Set(word).size <= side + 1;
}

/** A line of one or two stretches is an ornament, and a board with no blank is a solution. */
function isBoard(cells: readonly string[], { blank }: GridFormat, least = LEAST_SIDE ** 2): boolean {
  if (cells.length < least || new Set(cells).size > Math.ceil(Math.sqrt(cells.length)) + 1) return false;
  if (blank && new Set(cells.map((cell) => blank.test(cell))).size < 2) return false;
  const changes = cells.filter((cell, index) => index > 0 && cell !== cells[index - 1]).length;
  return changes > 2 || (changes > 0 && cells.includes("."));
}

/** The first of n lines that have n items each, from an alphabet as small as a board's, whatever its symbols are. */
function findSquare(lines: readonly Line[]): Line | undefined {
  if (lines.length < LEAST_SIDE) return undefined;
  let open = new Map<string, string[][]>();
  for (const [index, line] of lines.entries()) {
    const words = bodyOf(line).match(WORD) ?? [];
    const readings = [
      words,
      words.filter((word) => word.length < 3),
      [...line.text.replace(/\s/g, "")],
      ...[0, -1].map((place) => [...(words.at(place) ?? "")]),
    ];
    const before = open;
    open = new Map();
    for (const [way, row] of readings.entries()) {
      const side = row.length;
      if (side < LEAST_SIDE || side > Math.min(lines.length, 100)) continue;
      const rows = [...(before.get(`${way} ${side}`) ?? []), row].slice(-side);
      open.set(`${way} ${side}`, rows);
      // Numbered remarks differ in one place only.
      const varies = () => row.filter((item, column) => rows.some((other) => other[column] !== item)).length > 1;
      if (rows.length === side && varies() && new Set(rows.flat()).size <= side + 1) return lines[index + 1 - side];
    }
  }
  return undefined;
}
