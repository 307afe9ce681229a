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
  /** What hints call each region, by its number. Pictures show the name on every connected part of the region. */
  readonly regionNames?: readonly string[] | undefined;
  /** Marks on edges and in the margins, such as inequality signs and row totals. */
  readonly marks?: readonly EdgeMark[] | undefined;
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
  /** The choices that put something in this cell, each with the `text` that it would show. */
  readonly choices?: readonly { readonly choice: Choice; readonly text: string }[] | undefined;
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
