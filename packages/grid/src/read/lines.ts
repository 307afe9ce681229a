import { splitCells } from "./cells.js";
import { type SourceLine, splitSource } from "./source.js";
import type { GridFormat, GridLine } from "./types.js";

/** A line that holds something. It is split only when asked, since most lines of a long file never need it. */
export class Line implements GridLine {
  #fields: string[] | undefined;
  #cells: string[] | undefined;
  readonly #format: GridFormat;
  readonly line: number;

  constructor(
    readonly source: SourceLine,
    readonly text: string,
    /** Whether an empty line comes just before it. */
    readonly afterGap: boolean,
    readonly above: string | undefined,
    format: GridFormat,
  ) {
    this.#format = format;
    this.line = source.line;
  }

  /** The same line with other text. */
  rewritten(text: string): Line {
    return new Line({ line: this.line, text }, text, this.afterGap, this.above, this.#format);
  }

  /** A row that starts on this line, with nothing drawn above it. */
  alone(text: string): Line {
    return new Line({ line: this.line, text }, text, false, undefined, this.#format);
  }

  /** Its cells, with the empty ones even where the format has no blank. */
  get fields(): string[] {
    this.#fields ??= splitCells(this.text, this.#format);
    return this.#fields;
  }

  get cells(): string[] {
    this.#cells ??= this.#format.blank ? this.fields : this.fields.filter(Boolean);
    return this.#cells;
  }

  get isComment(): boolean {
    // A spreadsheet's "#N/A," or "#REF!," starts a damaged row, not a comment.
    const sign = /^[\s"]*(#(?![A-Z/0]{3,5}[!?]?"?[,;\t])|\/\/|%|```\w*$|sep=)/.exec(this.text)?.[1];
    return sign !== undefined && (sign.length > 3 || !this.#format.cell.test(sign[0]));
  }

  /** Bare separators or dashes: a row of blanks, or else padding or a ruled line. Only its board can tell. */
  get isHollow(): boolean {
    return this.cells.every((cell) => !cell || (cell === "-" && this.#format.blank?.test(cell)));
  }

  /** Dashes run together, which are a ruled line in a board whose rows are written otherwise. */
  get isDashed(): boolean {
    return /^[-| ]+$/.test(this.text) && this.text.includes("---");
  }

  /** Words, as opposed to a row with a slip in it, which must be reported rather than skipped. */
  get isTitle(): boolean {
    if (this.source.isCode) return true;
    const { cell } = this.#format;
    const filled = this.cells.filter(Boolean);
    const foreign = filled.filter((text) => !cell.test(text));
    if (!foreign.some((text) => /\p{L}/u.test(text))) return false;
    const hasWord = /\p{L}{3}/u.test(this.text) && foreign.every((text) => text.length < 3);
    return (
      foreign.length * 2 >= filled.length || (hasWord && (filled.length < 16 || foreign.length * 5 > filled.length))
    );
  }
}

/** The lines of a text but the empty and the ruled ones. It ends with the number of the text's last line. */
export function* readLines(text: string, format: GridFormat): Generator<Line, number> {
  let afterGap = false;
  let above: string | undefined;
  let last = 0;
  for (const source of splitSource(text, format)) {
    const content = tidy(source.text, format);
    last = source.line;
    if (!content) [afterGap, above] = [true, above ?? ""];
    else if (isRuled(content, format)) above = content;
    else {
      // A bare rule may part two free shapes, as an empty line does. One in a table has bars around it.
      if (above && !format.square && /^[-=─━═\s]+$/.test(above) && !/[|│┃║]/.test(content)) afterGap = true;
      yield new Line(source, content, afterGap, above, format);
      [afterGap, above] = [false, undefined];
    }
  }
  return last;
}

/** Undoes what editors do to text: wide digits, "…" for three dots, invisible marks. Trailing tabs end empty cells. */
function tidy(text: string, format: GridFormat): string {
  const plain = /[^ -~]/.test(text) ? plainMarks(text, format) : text;
  let length = plain.length;
  while (length > 0 && plain[length - 1] !== "\t" && plain[length - 1].trim() === "") length--;
  return plain.slice(0, length);
}

function plainMarks(text: string, { cell, blank, unwrap }: GridFormat): string {
  const plain = text.normalize("NFKC").replace(/\ufeff|\u200b|\ufe0f/g, "");
  if (!unwrap || !blank) return plain;
  const written = (usual: string) => (mark: string) => (cell.test(mark) || !cell.test(usual) ? mark : usual);
  return plain
    .replace(/[‐‒–—―−]/g, written("-"))
    .replace(/[□▢▫◻◽☐⬜○◦∙⋅・•]/g, written("."))
    .replaceAll("\u20e3", "");
}

function isRuled(text: string, { cell }: GridFormat): boolean {
  if (/^[\s\u2500-\u257f]*$/.test(text)) return /[^\s│┃║]/.test(text);
  // A drawn board has its regions' names in its walls.
  if (/^\s*[┏┣┃].*[━┓┫]/.test(text) && !cell.test("━")) return true;
  if (!/^[-=+*|!:.'\s]*$/.test(text) || !/[-=]/.test(text)) return false;
  const marks = [...text.replace(/[\s|!]/g, "")];
  // Corners may be stars or dots, which are cells elsewhere.
  const cornered = !cell.test("+") && /^\s*[*.](-{9,}[*.]|(-{5,}[*.]){2,})$/.test(text);
  return cornered || (/[-=] ?[-=+|]/.test(text) && marks.some((mark) => !cell.test(mark)));
}
