import { PuzzleKitError } from "@puzzle-kit/core";

/** Far above any board's row or address, and low enough that no pattern takes long over a line. */
const LONGEST_LINE = 50_000;

export function fault(message: string, line?: number): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", message, { line });
}

/** A short quotation of a user's text, with nothing in it that a terminal would obey. */
export function quote(text: string): string {
  const plain = text.slice(0, 40).replaceAll("\t", " ");
  return `"${plain.replace(/[\p{C}\u2028\u2029]/gu, "\ufffd")}${text.length > 40 ? "…" : ""}"`;
}

/** A line that is not empty. */
export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  /** Whether an empty line comes just before it. */
  readonly afterGap: boolean;
}

export const LINK = /(?:\bp(?:\.html)?|^)\?[\w=&-]{1,100}(\/|%2F)/i;
export const GAME_ID = /^\s*(?:\S+\.html#)?(\d+(?:x\d+)?(?:[a-z][a-z\d]*)?)(:|#|%23)(\S*)\s*$/i;
/** A bracket that an array's rows stand between, or the frame of a table. Dashes alone are a row of empty cells. */
const WRAPPING = /^ *((\w+ *= *)?[[\]][,;]?|\+[-=+]*[-=]\+|\|?( ?:?-{3,}:? ?\|)+( ?:?-{3,}:?)?|={3,}) *$/;

export function isComment({ text }: Line): boolean {
  return /^[\s"]*(#|\/\/|%|```)/.test(text);
}

/** Whether a line is a title or a comment. A lone letter among numbers is more likely a slip in a row. */
export function isRemark(line: Line): boolean {
  const text = line.text.replace(/^ *\w+ *= *(?=\[)|null|none|nan|x/gi, "");
  return isComment(line) || /\p{L}{2}|^[^\p{L}\p{N}.-]*\p{L}[^\p{N}.-]*$/u.test(text);
}

/** Whether a line is a whole puzzle in another program's notation. */
export function isElsewhere(line: Line): boolean {
  return !isComment(line) && (LINK.test(line.text) || GAME_ID.test(line.text));
}

/** A cursor over a text's lines. It undoes what editors do to them: line ends, wide digits, "…" and invisible marks. */
export class Lines {
  readonly #source: Iterator<Line, undefined>;
  readonly #ahead: (Line | undefined)[] = [];
  /** The line that was taken last. */
  last: Line | undefined;
  /** What was assumed about the puzzle that is being read. */
  readonly notes: string[] = [];

  constructor(text: string) {
    this.#source = split(text);
  }

  peek(distance = 0): Line | undefined {
    while (this.#ahead.length <= distance) this.#ahead.push(this.#source.next().value);
    return this.#ahead[distance];
  }

  take(): Line | undefined {
    const line = this.peek();
    this.#ahead.shift();
    this.last = line ?? this.last;
    return line;
  }
}

function* split(whole: string): Generator<Line, undefined> {
  let line = 0;
  let afterGap = false;
  for (const [, raw] of whole.matchAll(/([^\r\n\u2028\u0085]*)(?:\r{0,2}\n|[\r\u2028\u0085]|$)/g)) {
    line++;
    if (raw.length > LONGEST_LINE) {
      throw fault(`a line may have ${LONGEST_LINE} characters, but this one has ${raw.length}`, line);
    }
    const plain = /[^ -~]/.test(raw) ? raw.normalize("NFKC").replace(/\ufeff|\u200b|\ufe0f/g, "") : raw;
    // An array that was printed on one line has a row in each pair of brackets.
    for (const text of plain.replace(/[−–—]/g, "-").split(/(?<=\]),? ?(?=\[)/)) {
      // A row of tabs is a spreadsheet's empty row.
      if (/^ *$/.test(text)) afterGap = true;
      else if (!WRAPPING.test(text)) {
        yield { line, text, afterGap };
        afterGap = false;
      }
    }
  }
}
