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

/** Whether a line is a title, a comment, or what a program wraps a table in. */
export function isRemark({ text }: Line): boolean {
  return (
    /^[\s"]*(#|\/\/|%|```)/.test(text) || /\p{L}{2}|^\P{N}*\p{L}\P{N}*$/u.test(text.replace(/null|none|nan|x/gi, ""))
  );
}

/** A cursor over a text's lines. It undoes what editors do to them: line ends, wide digits, "…" and invisible marks. */
export class Lines {
  readonly #source: Iterator<Line, undefined>;
  readonly #ahead: (Line | undefined)[] = [];
  /** The line that was taken last. */
  last: Line | undefined;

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
      else if (!/^ *(\w+ *= *)?[[\]][,;]? *$/.test(text)) {
        yield { line, text, afterGap };
        afterGap = false;
      }
    }
  }
}
