/** One line of a pasted text. */
export interface GridLine {
  /** Its number in the text, counted from 1. */
  readonly line: number;
  /** Its text, without trailing spaces. */
  readonly text: string;
  /** Its cells, without separators, quotes or bars. A spreadsheet's empty cell is `""`. */
  readonly cells: readonly string[];
  /** What parts it from the line before: a ruled line's text, or `""` for an empty line. Boxes are drawn this way. */
  readonly above?: string | undefined;
}

/** A board as {@link readGrids} found it. */
export interface Grid {
  /** Its rows, from the top. Every cell matches the format's `cell`, or is `""` where the format has a `blank`. */
  readonly rows: readonly GridLine[];
  /** The last few titles and comments between the previous board and this one. */
  readonly heading: readonly GridLine[];
}

/** Tells {@link readGrids} what one puzzle's boards look like. */
export interface GridFormat {
  /** Names the board in messages: "a Sudoku row needs 9 cells". */
  readonly name: string;
  /**
   * Matches one whole cell, so anchor it: `/^[Q.#]$/`. A mark that it matches, such as `#`, `,` or `|`, is always a
   * cell, and never a comment sign, a separator or a bar.
   */
  readonly cell: RegExp;
  /** Matches the cells that mean "nothing here". With it a spreadsheet's empty cell is a cell too; without, padding. */
  readonly blank?: RegExp | undefined;
  /**
   * Boards are square, with any side or with one of these, in rising order. A board then ends after that many rows,
   * and empty lines within it change nothing. Otherwise an empty line ends a board, and its rows may differ in length.
   */
  readonly square?: boolean | readonly number[] | undefined;
  /** The most rows or columns that a board may have. */
  readonly max: number;
  /**
   * Also reads a board that is an array in a program, has labels or a column of remarks beside it, is written one cell
   * to a line, has spaces, long dashes or boxes for blanks, or stands below a size, a number, a date or a time.
   */
  readonly unwrap?: boolean | undefined;
  /** Whether a line that starts like a comment is data all the same, as a record named `#1` is. */
  readonly isRecord?: ((line: GridLine) => boolean) | undefined;
  /**
   * Has the first word on each line between boards. It returns the cells of a whole square board that is written on
   * this one line, or `"heading"` for a title, or `undefined` to leave the line to the reader. `ahead(1)` is the next
   * line that is neither empty nor a comment. For a notation of its own, it returns the board's `rows`, which are
   * handed on unchecked, and how many of those `lines` they take.
   */
  readonly recognise?:
    | ((
        line: GridLine,
        ahead: (distance: number) => GridLine | undefined,
      ) => readonly string[] | { readonly rows: readonly GridLine[]; readonly lines: number } | "heading" | undefined)
    | undefined;
}
