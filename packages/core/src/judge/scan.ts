import { invalidInput } from "../support/errors.js";
import { LIMITS } from "../support/limits.js";
import { readList } from "./lists.js";
import { isNumber, type Shape, withoutPoint } from "./shape.js";
import type { Piece } from "./types.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours
const SHADED_BLANK = /\x1b\[[\d;]{1,40}m {3}\x1b\[0m/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours
const COLOUR = /\x1b\[[\d;]{0,40}m/g;

/** A list's first bracket, perhaps after a label such as "Output:", but not that of a remark such as "(92 boards)". */
const LIST_START = /[ \t,;]{0,200}(?:[\w #.]{0,40}[:=)] *|\d+\. +|\w*(?=\(\[))?(?=[[({])(?!\([\d ]*[a-z]{3})/iy;
/** For a puzzle whose own rows have brackets. */
const JSON_START = /[ \t]{0,200}(?=\[[\s[]{0,200}["\]])/y;
/** "Solution 3: " or "3. ", before a list of numbers or a board on one line. */
const LABEL = /^ *(?:[a-z #]{0,40}\d{1,9} *[:.)=]|[a-z ]{1,40}:)\s+(?=-?\d+[\s,]+-?\d|\d{4}|\S+\/\S+$)/i;
const BOXED_CELLS = /^ *(\[[^[\]]?\] ?){2,5000}$/;

/** Cuts a text of {@link plainLines} into pieces, lazily. */
export function* scan(raw: string, shape: Shape): Generator<Piece, void, void> {
  const text = normalise(raw, shape);
  const listStart = new RegExp([..."[({"].some((bracket) => shape.prints(bracket)) ? JSON_START : LIST_START);
  let lineEnd = -1;
  for (let at = 0, line = 1, isAfterList = false; at < text.length; ) {
    if (lineEnd < at) lineEnd = text.indexOf("\n", at);
    const rest = text.slice(at, lineEnd);
    listStart.lastIndex = at;
    if (!isBoxed(rest, shape) && listStart.test(text)) {
      [at, line] = yield* readList(text, listStart.lastIndex, line, shape);
      isAfterList = true;
      continue;
    }
    if (rest.length > shape.longestLine) throw invalidInput("this line is far too long to be an answer", line);
    if (!isAfterList) yield* readLine(rest, line, shape);
    else if (/[^\s,;]/.test(rest)) yield { kind: "skipped", line, text: rest.trim() };
    [at, line, isAfterList] = [lineEnd + 1, line + 1, false];
  }
}

/** The text with a plain line break added, and for each of its own. */
export function plainLines(raw: string): string {
  if (raw.length > LIMITS.inputLength) {
    throw invalidInput(`the answers are past the limit of ${LIMITS.inputLength} characters`);
  }
  return `${raw.replace(/^\ufeff/, "").replace(/\r\r?\n|\r/g, "\n")}\n`;
}

/** The text with no colours, and with plain digits and bars. */
function normalise(raw: string, shape: Shape): string {
  if (/^\s*<(svg|\?xml|html|!doctype)\b/i.test(raw)) {
    throw invalidInput("this is a picture or a web page; give the answers as text or JSON", 1);
  }
  const text = `${raw}\n`
    .replace(/[０-９，［］]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[│║−]/g, (sign) => (shape.prints(sign) ? sign : sign === "−" ? "-" : "|"));
  // A board with no frame shows an empty cell by its shade alone.
  return (text.includes("┃") ? text : text.replace(SHADED_BLANK, " · ")).replace(COLOUR, "");
}

/** Whether a line is a row drawn as `[ ][Q][ ]`, and so no list. */
function isBoxed(text: string, shape: Shape): boolean {
  return text.length < 20_000 && !shape.prints("[") && BOXED_CELLS.test(text);
}

function* readLine(full: string, line: number, shape: Shape): Generator<Piece, void, void> {
  const unboxed = isBoxed(full, shape) ? full.replace(/\[(.?)\] ?/g, (_, cell) => `${cell.trim() || "."} `) : full;
  const text = shape.prints(":") ? unboxed : unboxed.replace(LABEL, "");
  if (shape.isRuled(text)) return;
  const words = shape.words(text);
  if (words.length === 0) yield { kind: "gap" };
  else if (shape.isProse(text) || isTally(text, shape)) yield { kind: "skipped", line, text: text.trim() };
  else yield { kind: "row", line, text: (text.includes(".") && wholeNumbers(words)) || text };
}

function wholeNumbers(words: readonly string[]): string | undefined {
  if (words.length < 2 || !words.every((word) => word.includes("."))) return undefined;
  const numbers = words.map(withoutPoint);
  return numbers.every(isNumber) ? numbers.join(" ") : undefined;
}

/** Whether a line is the number of solutions or of seconds, which programs print before or after them. */
function isTally(text: string, { width, listLengths, hasNumericRows }: Shape): boolean {
  if (/^\d+\.\d+$/.test(text)) return !hasNumericRows && !listLengths.includes(1);
  return /^\d+$/.test(text) && text.length < Math.min(width, ...listLengths) - 1;
}
