import type { GridFormat } from "../types.js";

/** A board written as an array in a program or in JSON. Offsets are into the whole text. */
export interface ArrayBoard {
  readonly start: number;
  readonly end: number;
  /** Each row as a line of CSV, or as the string that it was. */
  readonly rows: readonly { readonly start: number; readonly text: string; readonly afterGap: boolean }[];
}

interface Token {
  readonly text: string;
  readonly start: number;
  /** The spaces, commas and comments before it. */
  readonly lead: string;
}

/** What may stand between items, with the name of a row's constructor: `vec![`, `listOf(`, `new int[] {`. */
const LEAD =
  /(?:[\s,;]+|\/\/.*|#(?= |\w\w).*|\/\*[^*]{0,200}\*\/|(?:new )?[a-z][\w.!]{1,20}(?:\[\] ?)?(?=[[{(])){0,40}/iy;
const TOKEN = /"[^"\r\n]{0,1000}"|'[^'\r\n]{0,1000}'|[-\w.]{1,40}|\S|$/y;
const NOTHING = /^(none|null|nil|nan|undefined|-1|\s*)$/i;
const MOST_ITEMS = 300_000;

/** The boards that a text holds as arrays: lists of rows, lists of strings, and flat lists that are assigned or wrapped. */
export function* findArrays(text: string, format: GridFormat): Generator<ArrayBoard, undefined> {
  const opener = /[[{(]|^[ \t]*(?:#|\/\/|%).*/gm;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const board = match[0].length === 1 && /[[{(]/.test(match[0]) && readArray(text, match.index, format);
    if (!board) continue;
    yield board;
    opener.lastIndex = board.end;
  }
}

function readArray(text: string, start: number, format: GridFormat): ArrayBoard | undefined {
  let end = start + 1;
  let budget = MOST_ITEMS;
  const next = (): Token => {
    LEAD.lastIndex = end;
    const lead = LEAD.exec(text)?.[0] ?? "";
    const start = end + lead.length;
    TOKEN.lastIndex = start;
    const token = budget-- > 0 ? (TOKEN.exec(text)?.[0] ?? "") : "";
    end = start + token.length;
    return { text: token, start, lead };
  };
  const closes = (token: Token) => /^[\]})]$/.test(token.text);
  const opens = (token: Token) => /^[[{(]$/.test(token.text);
  const itemsFrom = (first: Token): Token[] | undefined => {
    const items: Token[] = [];
    let token = first;
    for (; /^[-\w.]|^["'].*["']$/.test(token.text); token = next()) items.push(token);
    // A spreadsheet's row in brackets may have empty cells, which the plain reader knows.
    const hasEmpty = (item: Token, index: number) => (index === 0 ? /^ *[,;\t]/ : /^ *[,;] *[,;]|^\t/).test(item.lead);
    if (!closes(token) || items.length === 0 || items.some(hasEmpty)) return undefined;
    return /^[,;\t] *$/.test(token.lead) || hasEmpty(token, 1) ? undefined : items;
  };
  const rowAt = ({ start, lead }: Token, text: string) => ({
    start,
    text,
    afterGap: Boolean(format.square) && /\n\s*\n/.test(lead),
  });
  const least = format.square ? 3 : 2;

  let token = next();
  if (opens(token)) {
    const rows = [];
    for (; opens(token); token = next()) {
      const items = itemsFrom(next());
      if (!items || (rows.length === 0 && items.length < least && contentOf(items[0]).length < 4)) return undefined;
      rows.push(rowAt(token, join(items, format)));
    }
    return closes(token) && rows.length >= least ? { start, end, rows } : undefined;
  }

  const items = itemsFrom(token) ?? [];
  const values = items.map(contentOf);
  const width = values[0]?.length;
  const isRow = (value: string, index: number) =>
    value !== items[index].text &&
    (!format.square || Math.abs(value.length - width) < 2) &&
    [...value].every((mark) => mark === " " || format.cell.test(mark));
  const isSound = width >= (format.square ? Math.min(items.length - 1, 16) : 2) && values.every(isRow);
  if (items.length >= least && (isSound || hasOneSlip(items, format))) {
    return { start, end, rows: items.map((item, index) => rowAt(item, values[index])) };
  }
  // A bare list on one line may be just one row of a board.
  const isWhole = /[=:(]\s*$/.test(text.slice(Math.max(start - 9, 0), start)) || /[\r\n]/.test(text.slice(start, end));
  const side = Math.sqrt(items.length);
  if (!format.square || !isWhole || side < 4 || side % 1 > 0) return undefined;
  const rowOf = (_: unknown, row: number) =>
    rowAt(items[row * side], join(items.slice(row * side, (row + 1) * side), format));
  return { start, end, rows: Array.from({ length: side }, rowOf) };
}

/** Strings that are all a board's rows but one, which is best reported as the faulty row that it is. */
function hasOneSlip(items: readonly Token[], { cell, square }: GridFormat): boolean {
  if (items.length < 4 || items.some((item) => contentOf(item) === item.text)) return false;
  const rows = items.map((item) => [...contentOf(item)]);
  const width = square ? items.length : rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
  const sound = rows.filter((row) => row.length === width && row.every((mark) => cell.test(mark)));
  return width > 1 && sound.length === rows.length - 1;
}

function contentOf({ text }: Token): string {
  return /^["']/.test(text) ? text.slice(1, -1) : text;
}

/** Wider spaces are kept, since they may mark boxes. */
function join(items: readonly Token[], { blank }: GridFormat): string {
  const fields = items.map((item, index) => {
    const value = contentOf(item)
      .replace(/^true$/i, "1")
      .replace(/^false$/i, "0");
    const field = blank?.test(".") && NOTHING.test(value) ? "." : /[,;"\t]/.test(value) ? `"${value}"` : value;
    return index === 0 ? field : `${/^,? {2,}$/.test(item.lead) ? ",  " : ", "}${field}`;
  });
  return fields.join("");
}
