import { invalidInput } from "../support/errors.js";
import { LIMITS } from "../support/limits.js";
import { isNumber, type Shape, withoutPoint } from "./shape.js";
import type { Piece } from "./types.js";

const TOKEN =
  /"(?:[^"\\\n]|\\.){0,10000}"|'(?:[^'\\\n]|\\.){0,10000}'|“[^“”\n]*”|‘[^‘’\n]*’|[[\](){}\n]|[^\s[\](){},;"]+/g;
const DEEPEST = 32;

interface List {
  readonly line: number;
  readonly items: string[];
  /** Whether it holds other lists, or is an object. */
  isContainer: boolean;
}

/**
 * Reads the list that opens at `start`, in JSON or as Python, Java, Go and Node print theirs. Only the innermost lists
 * hold answers. Gives the place and the line at which it ended.
 */
export function* readList(
  text: string,
  start: number,
  firstLine: number,
  shape: Shape,
): Generator<Piece, [end: number, line: number], void> {
  const tokens = new RegExp(TOKEN);
  tokens.lastIndex = start;
  const open: List[] = [];
  let line = firstLine;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token] = match;
    const list = open[open.length - 1];
    if (token === "\n") line++;
    else if (token === "[" || token === "(" || token === "{") {
      if (list && !list.isContainer) yield { kind: "gap" };
      if (list) list.isContainer = true;
      if (open.push({ line, items: [], isContainer: false }) > DEEPEST) {
        throw invalidInput("these lists are nested too deeply to be answers", line);
      }
    } else if (token === "]" || token === ")" || token === "}") {
      open.pop();
      yield* close(list, open.length === 0, shape);
      if (open.length === 0) return [tokens.lastIndex, line];
    } else if (token === "more" && list.items.at(-2) === "...") {
      throw invalidInput('the list was cut short with "... more items"; print it with JSON.stringify', line);
    } else {
      if (token.startsWith(":") || (token.endsWith(":") && !shape.prints(":"))) list.isContainer = true;
      if (list.items.push(unquote(token)) > LIMITS.variables) throw invalidInput("this list is too long", list.line);
    }
  }
  throw invalidInput("the list that opens here is never closed", open[open.length - 1].line);
}

function* close({ line, items, isContainer }: List, isOutermost: boolean, shape: Shape): Generator<Piece, void, void> {
  if (
    isContainer &&
    shape.onlyMark &&
    items.length > 5 &&
    items.every((item, i) => (i % 2 ? /^\d+$/ : /^\d+:$/).test(item))
  ) {
    // A dictionary from rows to columns.
    for (let i = 0; i < items.length; i += 2)
      yield { kind: "row", line, text: `${items[i].slice(0, -1)} ${items[i + 1] ?? ""}` };
    yield { kind: "gap" };
  } else if (isContainer) {
    const strays = items.filter((item) => !/^(array|list|tuple|set|frozenset)$/.test(item));
    if (strays.length > 0) yield { kind: "skipped", line, text: strays.join(" ") };
    yield { kind: "gap" };
  } else if (items.length === 0) {
    if (!isOutermost) yield { kind: "board", line, rows: [] };
  } else if (isBoard(items, shape)) {
    yield { kind: "board", line, rows: items };
  } else if (items.every((item) => isCell(item, shape))) {
    yield { kind: "row", line, text: items.map((item) => item.trim() || ".").join(" ") };
  } else {
    for (const item of items) {
      yield item.includes("\n") ? { kind: "board", line, rows: item.split("\n") } : { kind: "row", line, text: item };
    }
    yield { kind: "gap" };
  }
}

function isCell(item: string, shape: Shape): boolean {
  if (!isNumber(item)) return [...item].length <= 1;
  return shape.hasLongNumbers || item.length < shape.width || shape.width <= 2 || item.length < 3;
}

/** Whether the items are one board's rows, rather than one row's cells or several whole answers. */
function isBoard(items: readonly string[], shape: Shape): boolean {
  if (items.every((item) => isCell(item, shape))) return shape.width === 1 && !items.every(isNumber);
  if (shape.height === 1) return items.length === 1;
  const isWhole = (item: string): boolean =>
    item.includes("\n") || shape.isLineSized(item) || (!shape.hasNumericRows && shape.cells(item).every(isNumber));
  return !isWhole(items[0]) || !items.every(isWhole);
}

function unquote(token: string): string {
  if (!/^["'“‘].*["'”’]$/.test(token)) return withoutPoint(token);
  return token.slice(1, -1).replace(/\\(u[\da-f]{4}|.)/gi, (_, escaped: string) => {
    if (escaped.length > 1) return String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return escaped === "n" ? "\n" : escaped === "t" ? "\t" : escaped;
  });
}
