import type { Choice } from "../model/types.js";

/** How a plugin shows a solution, or a board that is partly filled. */
export interface View {
  /** The board as plain text, row by row. */
  readonly rows: readonly string[];
  /** The board on one line. */
  readonly line?: string | undefined;
  /** The board as cells, for terminals, SVG and the playground. A function, so that only those pay for it. */
  readonly draw?: (() => Drawing) | undefined;
}

/** A board of square cells. Rows and columns count from 0, from the top left. */
export interface Drawing {
  /** The number of rows. */
  readonly height: number;
  /** The number of columns. */
  readonly width: number;
  /** The cells, in any order. A position with no cell is a hole. */
  readonly cells: readonly Cell[];
  /** Alternating squares, as on a chessboard; or a colour for each region. Plain by default. */
  readonly shading?: "chequered" | "regions" | undefined;
  /** What hints call each region, by its number. Pictures show it in a corner of every connected part of the region. */
  readonly regionNames?: readonly string[] | undefined;
  /**
   * Marks on edges and in the margins, such as inequality signs and row totals. Several on the same outer side of a
   * cell are a list, read from the left or the top.
   */
  readonly marks?: readonly EdgeMark[] | undefined;
  /** In place of ruled squares and their frame: a dot at each corner, or nothing. */
  readonly grid?: "dots" | "none" | undefined;
  /** Whether the two long diagonals are marked. */
  readonly diagonals?: boolean | undefined;
  /** Groups of cells with a dashed outline, and a label in the corner. They may cross regions, but not each other. */
  readonly cages?:
    | readonly {
        readonly cells: readonly { readonly row: number; readonly column: number }[];
        readonly label?: string | undefined;
      }[]
    | undefined;
  /** Lines along the cells' sides. Their ends are corners: row 0, column 0 is the board's top left one. */
  readonly edges?: readonly Line[] | undefined;
  /** Lines from the middle of one cell to the middle of another. */
  readonly bridges?: readonly Line[] | undefined;
}

/** One square of a {@link Drawing}. */
export interface Cell {
  /** Its row. */
  readonly row: number;
  /** Its column. */
  readonly column: number;
  /** What it holds, as `rows` prints it; absent while it is empty. */
  readonly text?: string | undefined;
  /** A better-looking form of `text`, such as "♛" for "Q". */
  readonly glyph?: string | undefined;
  /** A heavy line parts neighbours whose regions differ. Counted from 0. */
  readonly region?: number | undefined;
  /** Whether its content is a clue. */
  readonly given?: boolean | undefined;
  /** Whether nothing may go here. */
  readonly blocked?: boolean | undefined;
  /**
   * Shaded, or known not to be; absent while that is undecided. It is drawn in place of `text`, unless that is
   * `given`. A clear cell has a small mark for as long as any cell is undecided.
   */
  readonly fill?: "shaded" | "clear" | undefined;
  /** Whether a ring is drawn round its content. */
  readonly circled?: boolean | undefined;
  /** Makes it a dark block, with a diagonal between the clues for the cells to its right and below it, if any. */
  readonly split?: { readonly across?: string | undefined; readonly down?: string | undefined } | undefined;
  /** The texts that may still go here. SVG shows them while the cell is empty. */
  readonly pencilMarks?: readonly string[] | undefined;
  /** The choices that put something in this cell, each with the `text` and any `fill` that it would show. */
  readonly choices?:
    | readonly { readonly choice: Choice; readonly text: string; readonly fill?: "shaded" | "clear" | undefined }[]
    | undefined;
}

/** A place for an edge or a bridge in a {@link Drawing}, along a row or a column. List the undecided ones too. */
export interface Line {
  /** One end. */
  readonly from: { readonly row: number; readonly column: number };
  /** The other end. */
  readonly to: { readonly row: number; readonly column: number };
  /**
   * How many strokes are drawn, 1 or 2; absent while that is undecided. 0 rules the line out, which a cross shows for
   * as long as any line is undecided.
   */
  readonly count?: number | undefined;
  /** The choices that decide this line, each with the `count` that it would show. */
  readonly choices?: readonly { readonly choice: Choice; readonly count: number }[] | undefined;
}

/** Text on one side of a cell: on the edge that it shares with a neighbour, or in the margin at the board's rim. */
export interface EdgeMark {
  /** The cell's row. */
  readonly row: number;
  /** The cell's column. */
  readonly column: number;
  /** Which of its sides. */
  readonly side: "top" | "right" | "bottom" | "left";
  /** What to write there. */
  readonly text: string;
}
