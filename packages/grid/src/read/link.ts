import { fault, quote } from "../fault.js";

/** A puzz.link address, with a cursor over its body. Each method moves past what it reads, and may throw `INVALID_INPUT`. */
export interface PuzzleLink {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** What has not been read yet. */
  readonly rest: string;
  /** Takes this many characters as they are. */
  take(length: number): string;
  /** Numbers in base 16 with runs of blanks, one for each cell unless told. A blank is `null`. */
  numbers(count?: number): (number | "?" | null)[];
  /** Slitherlink's packed clues from 0 to 4, one for each cell. */
  smallNumbers(): (number | "?" | null)[];
  /** The walls between cells, as each cell's region, numbered from 0 in reading order. */
  regions(): number[];
  /** Refuses anything that is left unread. */
  end(): void;
}

const ADDRESS =
  /(?:\bp(?:\.html)?|^\s*)\?(?:\w+=\w*&){0,4}([a-z][a-z\d-]*)(?:_edit|_play)?\/((?:[a-z:]*\/){0,3})(\d+)\/(\d+)(?:\/([^\s&#"'<>()[\],;|]*))?/;
/** The signs of numbers with more than one digit, and how many digits follow. */
const DIGITS: Readonly<Record<string, number>> = { "-": 2, "+": 3 };

/**
 * Finds a puzz.link address in a line of text, or gives `undefined`. Any host will do, so pzv.jp and pzplus are read too.
 *
 * @param format - `name` names the puzzle in messages, `genres` has its names in an address, `max` is the longest side
 * allowed, and `line` is the line that errors carry.
 * @throws `INVALID_INPUT` for an address of another genre, of a board past the limit, or with a flag for other rules.
 * @example
 * ```ts
 * import { readLink } from "@puzzle-kit/grid";
 *
 * const link = readLink("https://puzz.link/p?nurikabe/3/2/2j1", { name: "Nurikabe", genres: ["nurikabe"], max: 50 });
 * console.log(link?.numbers().map((clue) => clue ?? ".").join("")); // 2....1
 * ```
 */
export function readLink(
  text: string,
  format: {
    readonly name: string;
    readonly genres: readonly string[];
    readonly max: number;
    readonly line?: number | undefined;
  },
): PuzzleLink | undefined {
  // Mail and chat programs escape the signs in an address.
  const match = ADDRESS.exec(text.replace(/%(2[BDEF]|3[AF])/gi, decodeURIComponent));
  if (!match) return undefined;
  const { name, genres, max, line } = format;
  const [, genre, flags, columns, rows, body = ""] = match;
  if (!genres.includes(genre)) throw fault(`this is a link to a ${quote(genre)} puzzle, not to a ${name}`, line);
  const flag = flags.split("/").find(Boolean);
  if (flag) throw fault(`the link has the flag ${quote(flag)}, so its rules are not those of a plain ${name}`, line);
  const [width, height] = [Number(columns), Number(rows)];
  if (Math.min(width, height) < 1 || Math.max(width, height) > max) {
    throw fault(
      `a ${name} may have 1 to ${max} rows and columns, but the link has ${quote(`${rows}x${columns}`)}`,
      line,
    );
  }
  return new Body(width, height, body.replace(/\/$/, ""), line);
}

class Body implements PuzzleLink {
  readonly #line: number | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    public rest: string,
    line: number | undefined,
  ) {
    this.#line = line;
  }

  take(length: number): string {
    if (this.rest.length < length) throw fault("the link ends before its board does; copy the whole of it", this.#line);
    const taken = this.rest.slice(0, length);
    this.rest = this.rest.slice(length);
    return taken;
  }

  numbers(count = this.width * this.height): (number | "?" | null)[] {
    return this.#clues(count, (sign) => {
      const digits = sign in DIGITS ? this.take(DIGITS[sign]) : sign;
      return [Number.parseInt(this.#expect(digits, /^[\da-f]+$/), 16), 0];
    });
  }

  smallNumbers(): (number | "?" | null)[] {
    return this.#clues(this.width * this.height, (sign) => {
      const packed = Number.parseInt(this.#expect(sign, /[\da-e]/), 16);
      return [packed % 5, Math.floor(packed / 5)];
    });
  }

  regions(): number[] {
    const { width, height } = this;
    const right = this.#bits((width - 1) * height);
    const below = this.#bits(width * (height - 1));
    const regions = new Array<number>(width * height).fill(-1);
    let count = 0;
    for (let start = 0; start < regions.length; start++) {
      if (regions[start] >= 0) continue;
      regions[start] = count;
      const reached = [start];
      for (const cell of reached) {
        const [row, column] = [Math.floor(cell / width), cell % width];
        const open = [
          column > 0 && !right[cell - row - 1] && cell - 1,
          column < width - 1 && !right[cell - row] && cell + 1,
          row > 0 && !below[cell - width] && cell - width,
          row < height - 1 && !below[cell] && cell + width,
        ];
        for (const next of open) {
          if (next === false || regions[next] >= 0) continue;
          regions[next] = count;
          reached.push(next);
        }
      }
      count++;
    }
    return regions;
  }

  end(): void {
    // A full stop may end the sentence that the link stands in.
    if (!/^\/?\.?$/.test(this.rest))
      throw fault(`the link goes on past its board, with ${quote(this.rest)}`, this.#line);
  }

  /** `read` gives the number that starts with a sign, and how many blanks it carries after it. */
  #clues(count: number, read: (sign: string) => [clue: number, blanks: number]): (number | "?" | null)[] {
    const clues: (number | "?" | null)[] = [];
    while (clues.length < count) {
      const sign = this.take(1);
      if (sign === ".") clues.push("?");
      else if (sign >= "g" && sign <= "z") {
        clues.push(...new Array(Number.parseInt(sign, 36) - 15).fill(null));
        if (clues.length > count) throw fault("the link has more cells than its size allows", this.#line);
      } else {
        const [clue, blanks] = read(sign);
        clues.push(clue, ...new Array(blanks).fill(null));
      }
    }
    return clues.slice(0, count);
  }

  /** Five to a character, the highest first. */
  #bits(count: number): boolean[] {
    return [...this.take(Math.ceil(count / 5))].flatMap((sign) => {
      const packed = Number.parseInt(this.#expect(sign, /[\da-v]/), 32);
      return [16, 8, 4, 2, 1].map((bit) => (packed & bit) > 0);
    });
  }

  #expect(text: string, pattern: RegExp): string {
    if (!pattern.test(text)) throw fault(`the link has ${quote(text)} where a clue should be`, this.#line);
    return text;
  }
}
