import { fault } from "../fault.js";
import type { GridFormat } from "./types.js";
import { findArrays } from "./unwrap/arrays.js";

/** Far above any board's row, and low enough that splitting a line into cells takes little memory. */
const LONGEST_ROW = 100_000;
const LINE_END = /\r{0,2}\n|[\r\u2028\u0085]/g;
/** A line of CSV that ends inside a quoted field, and the rest of that field. */
const OPEN_FIELD = /^[^"]*(?:"[^"]*"[^"]*){0,99}(?<=^ *|[,;\t] *|")"[^"]*$/;
const FIELD_END = /(?:[^"]{0,2000}""){0,20}[^"]{0,2000}"(?= *(?:[,;\t\r\n]|$))[^\r\n]*/y;
/** The plain properties that follow an array in its object. */
const PROPERTIES = /\s*,[^[\]{}()]{0,500}(?:,|(?=\}))/y;
const CODE = /^[,;]?[[\]{}()][\s[\]{}()]*[,;]?$|^["']?[a-z_]\w*["']?(,$| ?[=:(])|^[a-z}]+ .*[;{(]$/i;

/** A line as it was written, or one of the parts that an array cuts it into. */
export interface SourceLine {
  readonly line: number;
  readonly text: string;
  /** Whether it is a part of the program around an array. */
  readonly isCode?: boolean;
}

/** Every line of a text, the empty ones too. In a text of one line, `/` stands for a line break. */
export function splitSource(text: string, format: GridFormat): Iterable<SourceLine> {
  const joinsFields = Boolean(format.unwrap) && !format.cell.test('"') && text.includes('"');
  if (format.unwrap && !format.cell.test("[") && /[[{(]/.test(text) && !findArrays(text, format).next().done) {
    return splitCode(text, format);
  }
  // A slash in a link, or in a remark after a whole Sudoku such as its rating "7.2/1.2", is no line break.
  const keepsSlashes = /[\n\r]|^[^/]{81,200}\/.{0,40}$|https?:\/\/|\bp(\.html)?\?\w/.test(text.trim());
  return splitLines(text, keepsSlashes ? LINE_END : /[/\n\r]/g, 1, joinsFields);
}

function* splitLines(text: string, end: RegExp, first: number, joinsFields: boolean): Generator<SourceLine> {
  for (let start = 0, line = first; start < text.length; line++) {
    end.lastIndex = start;
    const match = end.exec(text);
    const own = text.slice(start, match?.index);
    if (own.length > LONGEST_ROW) {
      throw fault(`a line of a board may have ${LONGEST_ROW} characters, but this one has ${own.length}`, line);
    }
    start += own.length;
    const rest = joinsFields && hasOddQuotes(own) ? restOfRecord(own, text, start) : "";
    yield { line, text: rest ? own + rest.replace(LINE_END, " ") : own };
    if (rest) {
      line += countLines(rest);
      start += rest.length;
      start += /^\r{0,2}\n/.exec(text.slice(start, start + 3))?.[0].length ?? 1;
    } else start += match?.[0].length ?? 0;
  }
}

function hasOddQuotes(text: string): boolean {
  let isOdd = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) isOdd = !isOdd;
  return isOdd;
}

/** What the lines below add to a record of CSV whose quoted field has line breaks in it. */
function restOfRecord(own: string, text: string, start: number): string {
  let rest = "";
  for (let fields = 0; fields < 9 && own.length < 2000 && OPEN_FIELD.test(own + rest); fields++) {
    FIELD_END.lastIndex = start + rest.length;
    const more = FIELD_END.exec(text)?.[0];
    if (!more || more.length > 4000) return "";
    rest += more;
  }
  // With no other field, it is merely a board in quotes.
  return rest && /[,;\t]\s*[^\s,;]|[^\s,;]\s*[,;\t]/.test((own + rest).replace(/"[^"]*[\r\n][^"]*"/, "")) ? rest : "";
}

function* splitCode(text: string, format: GridFormat): Generator<SourceLine> {
  let [at, line] = [0, 1];
  const lineAt = (offset: number): number => {
    line += countLines(text.slice(at, offset));
    at = offset;
    return line;
  };
  /** `shared` has the lines that an array is on too. */
  function* around(part: string, first: number, shared: readonly number[]): Generator<SourceLine> {
    for (const each of splitLines(part, LINE_END, first, false)) {
      yield { ...each, isCode: shared.includes(each.line) || CODE.test(each.text.trim()) };
    }
  }
  for (const { start, end, rows } of findArrays(text, format)) {
    const [before, first] = [text.slice(at, start), line];
    yield* around(before, first, [at > 0 ? first : 0, lineAt(start)]);
    const lines = rows.map((row) => lineAt(row.start));
    // They speak of this board, so they join its heading, and not the next one's.
    PROPERTIES.lastIndex = end;
    const properties = PROPERTIES.exec(text)?.[0] ?? "";
    yield* around(properties, lineAt(end), [line]);
    lineAt(end + properties.length);
    for (const [index, row] of rows.entries()) {
      if (index === 0 || row.afterGap) yield { line: lines[index], text: "" };
      yield { line: lines[index], text: row.text };
    }
    yield { line, text: "" };
  }
  yield* around(text.slice(at), line, [line]);
}

function countLines(text: string): number {
  return text.match(LINE_END)?.length ?? 0;
}
