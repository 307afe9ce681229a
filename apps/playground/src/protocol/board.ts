// A board, as a worker describes it. A `place` is a cell's `row * width + column`; edges and then bridges follow.
import * as v from "valibot";
import { MOST } from "./limits.js";
import { CELLS, flag, LINES, label, list, natural, side, text, upTo } from "./shapes.js";

const cell = v.object({
  row: side,
  column: side,
  text: v.optional(label),
  glyph: v.optional(label),
  region: v.optional(natural),
  given: flag,
  blocked: flag,
  /** Every choice here has been ruled out. */
  crossed: flag,
  /** What may still go here, once something has been ruled out. */
  pencilMarks: v.optional(list(label, MOST.pencilMarks)),
  fill: v.optional(v.picklist(["shaded", "clear"])),
  circled: flag,
  split: v.optional(v.object({ across: v.optional(label), down: v.optional(label) })),
});

const position = v.object({ row: side, column: side });
const line = v.object({ from: position, to: position, count: v.optional(upTo(2)) });

const grid = v.object({
  kind: v.literal("grid"),
  height: side,
  width: side,
  cells: list(cell, CELLS),
  shading: v.optional(v.picklist(["chequered", "regions"])),
  regionNames: v.optional(list(label, CELLS)),
  marks: list(
    v.object({ row: side, column: side, side: v.picklist(["top", "right", "bottom", "left"]), text: label }),
    4 * CELLS,
  ),
  grid: v.optional(v.picklist(["dots", "none"])),
  diagonals: flag,
  cages: v.pipe(
    list(v.object({ cells: list(position, CELLS), label: v.optional(label) }), CELLS),
    v.check((cages) => cages.reduce((sum, { cells }) => sum + cells.length, 0) <= CELLS),
  ),
  edges: list(line, LINES),
  bridges: list(line, LINES),
  /** The texts that each have a place of their own among a cell's pencil marks. */
  pencilSlots: list(label, 16),
});

const dots = v.object({
  kind: v.literal("dots"),
  height: natural,
  width: natural,
  dots: list(v.tuple([natural, natural]), MOST.dots),
});

export const board = v.variant("kind", [
  grid,
  dots,
  v.object({ kind: v.literal("rows"), rows: list(text, MOST.side) }),
]);

export type Board = v.InferOutput<typeof board>;
export type Grid = v.InferOutput<typeof grid>;
export type Dots = v.InferOutput<typeof dots>;
export type GridCell = v.InferOutput<typeof cell>;
export type GridLine = v.InferOutput<typeof line>;
