import type { Model } from "../model/types.js";
import type { View } from "../plugin/view.js";

const WORD = /\p{L}\p{Ll}{2,}/gu;
const TITLE = /^\W*(solutions?|boards?|answers?|size|instance|total|found|output)\b/i;
/** A Markdown fence, or the line with which a spreadsheet names its separator. */
const WRAPPING = /^(```\w*|sep=.)\s*$/;
const RULED = /^[\s|]*[-+=_\u2500-\u257f][-+=_|\s\u2500-\u257f]*$/;
/** A drawn board has its regions' names in its walls. */
const NAMED_WALL = /^\s*[┏┣┃].*[━┓┫]/;

export function isNumber(cell: string): boolean {
  return /^-?\d{1,16}$/.test(cell);
}

/** Whether people write this for an empty square. */
export function isBlank(cell: string): boolean {
  return /^([-._·]{1,3}|[0□⬜])$/.test(cell);
}

/** `3` for `3.0`, `3.` or `3.0e+00`, which is how NumPy and spreadsheets write it. Anything else is unchanged. */
export function withoutPoint(cell: string): string {
  return /^-?\d{1,9}\.\d*(e[-+]?\d{1,2})?$/i.test(cell) && Number.isInteger(Number(cell)) ? String(Number(cell)) : cell;
}

/** What a puzzle's answers look like, learned from one of its own views, since the judge knows no puzzle. */
export class Shape {
  /** The rows of a board, less its empty and ruled ones. */
  readonly height: number;
  /** The cells in its widest row. */
  readonly width: number;
  /** The cells in an answer that is written on one line. */
  readonly lineCells: number;
  /** The cells in all its rows. */
  readonly boardCells: number;
  /** How many numbers an answer may have, as a list. */
  readonly listLengths: readonly number[];
  /** Whether the puzzle has a `readAnswer` hook. */
  readonly hasReader: boolean;
  /** Whether digits that stand together are one number, and never cells that are run together. */
  readonly hasLongNumbers: boolean;
  /** Whether the rows are those of its drawing, or at least a rectangle of cells. */
  readonly isPlainBoard: boolean;
  /** Whether an answer is drawn as edges or bridges, which the plugin reads itself. */
  readonly hasLines: boolean;
  /** Whether the rows hold words. */
  readonly isWordy: boolean;
  /** Whether the rows hold letters, of which other answers may have others. */
  readonly hasLetters: boolean;
  /** Whether a row of numbers is part of a board, as in a Sudoku, rather than a list of columns or values. */
  readonly hasNumericRows: boolean;
  /** The one thing that a cell can hold, in a puzzle where it is either there or not. */
  readonly onlyMark: string | undefined;
  /** How many cells hold that mark, and what the others show. */
  readonly marked: number;
  readonly blank: string | undefined;
  /** No line of an answer is longer, however it is padded. */
  readonly longestLine: number;
  readonly #rows: readonly string[];
  readonly #rowLengths: readonly number[];
  readonly #lineLength: number;
  /** The line's pattern, if no row has it too. */
  readonly #linePattern: string | undefined;
  readonly #alphabet: ReadonlySet<string>;
  readonly #separator: RegExp;
  readonly #rowAlphabet: ReadonlySet<string>;
  /** Whether cells are run together, are parted by spaces, or stand in places that matter. */
  readonly #spacing: "none" | "between" | "exact";
  readonly #textOfGlyph = new Map([
    ["·", "."],
    ["×", "."],
  ]);
  /** The columns that have a cell, row by row. */
  readonly #columns: number[][] = [];

  constructor(sample: View, { domains }: Model, hasReader: boolean) {
    const variables = domains.length;
    this.hasReader = hasReader;
    const printed = `${sample.rows.join("")}${sample.line ?? ""}`;
    const drawing = printed.length < 50_000 ? sample.draw?.() : undefined;
    const cells = drawing?.cells ?? [];
    this.hasLines = hasReader && Boolean(drawing?.edges ?? drawing?.bridges);
    const marks = new Set(cells.flatMap((cell) => (cell.choices ?? []).map((choice) => choice.text)));
    const offered =
      marks.size === 1 ? cells.flatMap((cell) => (cell.choices ?? []).map(({ choice }) => `${choice}`)) : [];
    const isOneCellEach =
      new Set(offered).size === offered.length && cells.every(({ text }) => !text || marks.has(text) || isBlank(text));
    this.onlyMark = marks.size === 1 && isOneCellEach ? [...marks][0] : undefined;
    this.#alphabet = new Set(printed + [...marks].join(""));
    this.#rowAlphabet = new Set(sample.rows.join("") + [...marks].join(""));
    this.hasLetters = this.onlyMark === undefined && /\p{L}/u.test(printed);
    for (const character of this.#alphabet) this.#textOfGlyph.delete(character);
    for (const { row, column, glyph, text } of cells) {
      if (glyph && text) this.#textOfGlyph.set(glyph, text);
      this.#columns[row] ??= [];
      this.#columns[row].push(column);
    }
    const frame = /[\u2500-\u257f]/.test(printed) ? "" : "\u2500-\u257f";
    this.#separator = new RegExp(`[\\s${frame}${[...',;|"'].filter((mark) => !this.prints(mark)).join("")}]+`);
    const listed = this.words(sample.line ?? sample.rows.join(" "));
    const isList = listed.every(isNumber) && (listed.length > 1 || variables === 1);
    const hasLongValues = domains.some((domain) => domain.some((value) => value < 0 || value > 9));
    const isDrawnInDigits = cells.length > 0 && sample.rows.some((row) => /^\d\d+$/.test(row));
    this.hasLongNumbers = hasLongValues && (isList || !hasReader) && !isDrawnInDigits;
    this.longestLine = 100_000 + 10 * printed.length;
    this.#rows = sample.rows.filter((row) => row.trim() !== "" && !this.isRuled(row));
    this.#rowLengths = [...new Set(this.#rows.map((row) => this.#lengthOf(row)))];
    this.#lineLength = this.#lengthOf(sample.line ?? this.#rows.join(" "));
    const pattern = patternOf(sample.line ?? "");
    this.#linePattern =
      this.#rows.some((row) => patternOf(row) === pattern) || pattern.length < 2 ? undefined : pattern;
    this.isWordy =
      this.#rows.some((row) => /\s/.test(row.trim()) || /^\p{Lu}?\p{Ll}+$/u.test(row)) && hasWord(printed, () => true);
    const takesNoLists = hasReader && /[\p{L}/]/u.test(sample.line ?? "");
    this.hasNumericRows = takesNoLists || this.#rows.some((row) => this.cells(row).every(isNumber));
    const isAligned = !this.hasNumericRows && this.#rows.some((row) => /^\s|\s\s|\s$/.test(row));
    this.#spacing = isAligned ? "exact" : this.#rows.some((row) => /\s/.test(row)) ? "between" : "none";
    this.height = Math.max(1, this.#rows.length);
    this.width = this.#rows.reduce((width, row) => Math.max(width, this.cells(row).length), 0);
    this.lineCells = sample.line === undefined ? variables : this.cells(sample.line).length;
    this.listLengths = hasReader ? [this.lineCells || variables] : [variables, this.lineCells || variables];
    const shown = this.#rows.flatMap((row) => this.cells(row));
    const others = new Set(shown.filter((cell) => cell !== this.onlyMark));
    this.boardCells = shown.length;
    this.isPlainBoard =
      cells.length > 0 || (shown.length === this.height * this.width && this.height > 1 && !this.isWordy);
    this.marked = shown.filter((cell) => cell === this.onlyMark).length || this.height;
    this.blank = others.size === 1 ? [...others][0] : undefined;
  }

  /** Whether the puzzle's own output has this character. */
  prints(character: string): boolean {
    return this.#alphabet.has(character);
  }

  /** Whether its rows have this character. */
  rowsPrint(character: string): boolean {
    return this.#rowAlphabet.has(character);
  }

  /** Whether a line is only part of a frame. `----` is an empty row instead, if it is as long as one. */
  isRuled(text: string): boolean {
    if (this.hasLines) return false;
    if (!RULED.test(text)) return NAMED_WALL.test(text) && !this.prints("━");
    if (/[\u2500-\u257f+=]/.test(text)) return !text.includes("+") || !this.prints("+") || text.includes("-");
    const cells = this.cells(text);
    if (cells.length > 1 && cells.every((cell) => cell.length > 1)) return true;
    return !this.prints("-") && !this.prints("_") && cells.length !== this.width;
  }

  /** Whether a line is a title or a comment. */
  isProse(text: string): boolean {
    if (WRAPPING.test(text)) return true;
    if (TITLE.test(text) && !this.#rows.some((row) => TITLE.test(row))) return true;
    if (this.isWordy) return false;
    if (/^\s*(#|\/\/)\s*(\d+\s*)?$/.test(text) && !this.prints("#")) return this.cells(text).length !== this.width;
    const couldBeRow = /^\S+$/.test(text) && text.split("/", 1)[0].length === this.width;
    return !couldBeRow && hasWord(text, (letter) => !this.prints(letter));
  }

  words(text: string): string[] {
    return text.split(this.#separator).filter((word) => word !== "");
  }

  /** A line's words; or, where it has only one, its characters. */
  cells(text: string): string[] {
    const words = this.words(text);
    return words.length === 1 && !(this.hasLongNumbers ? /^-?\d+$/ : /^-\d+$/).test(words[0]) ? [...words[0]] : words;
  }

  /** Whether a line is more like a whole answer than like any row, in its pattern or in its length. */
  isLineSized(text: string): boolean {
    if (patternOf(text) === this.#linePattern) return true;
    const length = this.#lengthOf(text);
    return this.#rowLengths.every((row) => Math.abs(length - this.#lineLength) < Math.abs(length - row));
  }

  #lengthOf(text: string): number {
    return this.words(text).join("").length;
  }

  tidyRows(rows: readonly string[]): string[] {
    const kept = rows.filter((row) => row.trim() !== "" && !this.isRuled(row));
    if (!this.lacksOnlyHoles(kept)) return kept.map((row, index) => this.tidy(row, index));
    return this.#rows.map((holes, index) => (this.#columns[index] ? this.tidy(kept.shift() ?? "", index) : holes));
  }

  /** Whether these are a framed drawing's rows, less those that are all holes and so show as blank. */
  lacksOnlyHoles(rows: readonly string[]): boolean {
    if (!rows[0]?.includes("┃") || rows.length >= this.height) return false;
    return rows.length === this.#rows.filter((_, index) => this.#columns[index]).length;
  }

  /** A row as the puzzle would print it, without the frame, the separators and the glyphs of a drawn one. */
  tidy(text: string, row?: number): string {
    if (this.#spacing === "none" && /^[^\s,;|"\x80-\uffff]*$/.test(text)) return text;
    if (this.#spacing === "exact") return text.trimEnd();
    const cells = this.#fields(text) ?? this.words(text);
    const plain = cells.map((cell) => cell.replace(/[^ -~]/gu, (glyph) => this.#textOfGlyph.get(glyph) ?? glyph));
    if (this.#spacing === "between") {
      return (plain.length === 1 && plain[0].length === this.width ? [...plain[0]] : plain).join(" ");
    }
    const columns = row === undefined ? undefined : this.#columns[row];
    if (row !== undefined && columns?.length === plain.length && plain.length < this.#rows[row]?.length) {
      // A drawing leaves its holes out.
      const ordered = [...columns].sort((a, b) => a - b);
      return [...this.#rows[row]].map((hole, column) => plain[ordered.indexOf(column)] ?? hole).join("");
    }
    return plain.join(plain.length === this.width && plain.some((cell) => [...cell].length > 1) ? " " : "");
  }

  /** The cells of a row in which empty ones are left blank: a spreadsheet's, or a shaded board copied from a screen. */
  #fields(text: string): string[] | undefined {
    const delimited = text.replace(/^ *\|(.*)\| *$/, "$1").split(/[,;|\t]/);
    if (delimited.length === this.width && this.width > 1 && !this.prints(",") && !this.prints("|")) {
      return delimited.map((field) => this.words(field).join("") || ".");
    }
    const shaded = text.padEnd(3 * this.width);
    if (shaded.length !== 3 * this.width || !/^( [^!-~] )+$/.test(shaded)) return undefined;
    return Array.from({ length: this.width }, (_, column) => shaded[3 * column + 1].trim() || ".");
  }
}

function patternOf(text: string): string {
  return text.replace(/\d+/g, "0");
}

/** Whether the text has a word of at least three different letters, one of which `isTelling`. */
function hasWord(text: string, isTelling: (letter: string) => boolean): boolean {
  return (text.match(WORD) ?? []).some((word) => new Set(word).size >= 3 && [...word].some(isTelling));
}
