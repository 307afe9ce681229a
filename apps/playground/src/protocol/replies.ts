// The editor's code shares a worker with the code that replies, so a reply is untrusted until it has passed these.
import * as v from "valibot";
import { MOST } from "./limits.js";
import type { Method } from "./requests.js";

const CELLS = MOST.side ** 2;

/** The length is checked first, so that a huge array is refused unread. */
function list<Item extends v.GenericSchema>(item: Item, most: number) {
  const short = v.custom<unknown[]>((input) => Array.isArray(input) && input.length <= most);
  return v.pipe(short, v.array(item));
}

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const string = (most: number) => v.pipe(v.string(), v.maxLength(most));
const natural = upTo(Number.MAX_SAFE_INTEGER);
const big = v.pipe(v.bigint(), v.minValue(-(1n << 65_536n)), v.maxValue(1n << 65_536n));
const text = string(MOST.text);
const label = string(MOST.label);
const flag = v.optional(v.boolean());
const side = upTo(MOST.side);
const LINES = 2 * MOST.side * (MOST.side + 1);
const PLACES = CELLS + 2 * LINES;
const places = list(upTo(PLACES), PLACES);
const choices = list(v.tuple([natural, v.pipe(v.number(), v.safeInteger())]), 100_000);
const edits = v.object({
  required: choices,
  forbidden: choices,
  strokes: list(v.tuple([side, side, upTo(CELLS)]), 100_000),
});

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
const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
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

const board = v.variant("kind", [grid, dots, v.object({ kind: v.literal("rows"), rows: list(text, MOST.side) })]);

const puzzle = v.object({
  name: text,
  description: text,
  examples: list(string(100_000), 100),
  options: list(
    v.object({
      name: text,
      description: text,
      type: v.picklist(["boolean", "integer", "string"]),
      default: v.optional(text),
      oneOf: v.optional(list(text, 100)),
    }),
    100,
  ),
  generates: v.boolean(),
  paints: v.boolean(),
});

const finding = v.object({
  tone: v.picklist(["good", "bad", "plain"]),
  text,
  focus: places,
  involved: places,
  /** The board once a hint is taken. */
  edits: v.optional(edits),
});

const branch = v.object({
  /** The step that opened it, which also identifies it. */
  step: natural,
  state: v.picklist(["open", "failed", "solved", "skipped"]),
  label,
  text,
  places,
  nodes: natural,
  solutions: big,
  /** The step of the first solution below it. */
  firstSolution: v.optional(natural),
});

export const REPLIES = {
  describe: list(puzzle, 100),
  show: v.object({
    board,
    instances: natural,
    notes: list(text, 100),
    /** The texts that cells can take. With none, the board cannot be edited. */
    palette: list(label, 100),
    conflicts: places,
    broken: list(text, 100),
    solved: v.boolean(),
  }),
  edit: edits,
  remaining: v.object({ count: big, exact: v.boolean() }),
  hint: finding,
  check: finding,
  generate: v.object({ input: string(100_000), difficulty: label }),
  /** `index` is less than was asked for where the solutions ran out, and the reply is empty where there are none. */
  solution: v.optional(v.object({ index: natural, board, images: list(board, MOST.images), allImages: v.boolean() })),
  frame: v.object({
    step: natural,
    ended: v.boolean(),
    type: v.picklist(["start", "choose", "undo", "force", "remove", "fail", "skip", "solution"]),
    text,
    board,
    focus: places,
    /** For each decided cell: the step that decided it, the branch in which that was, and why. */
    causes: list(v.object({ place: natural, step: natural, branch: natural, text }), PLACES),
    /** Each level holds the children of the last branch of the level above. */
    levels: list(v.object({ earlier: natural, branches: list(branch, MOST.branches) }), MOST.levels),
    nodes: natural,
    solutions: big,
  }),
  tally: v.object({ steps: natural, nodes: natural, complete: v.boolean() }),
  plan: v.object({ method: text, units: list(v.unknown(), MOST.units), shares: list(v.number(), MOST.units) }),
  /** The sums over the first `done` units, and how far the next has come if it was begun. */
  run: v.object({
    done: natural,
    sums: list(big, 10_000),
    part: v.optional(fraction),
  }),
  /** No `reports` once the run is over. */
  gpu: v.object({
    adapter: text,
    reports: v.optional(list(v.object({ index: natural, fraction, sums: v.optional(list(big, 10_000)) }), MOST.units)),
  }),
  finish: v.object({ total: big, classes: v.optional(big), symmetry: v.optional(text) }),
} satisfies Record<Method, v.GenericSchema>;

export const ERROR = v.object({ code: label, message: v.string(), line: v.optional(natural) });

/** What the sandbox reports before each reply: the console's lines, and the line of the editor's code that threw. */
export const REPORT = v.object({ output: list(text, MOST.output), codeLine: v.optional(natural) });

export type Reply<M extends Method> = v.InferOutput<(typeof REPLIES)[M]>;
export type Board = v.InferOutput<typeof board>;
export type Grid = v.InferOutput<typeof grid>;
export type Dots = v.InferOutput<typeof dots>;
export type GridCell = v.InferOutput<typeof cell>;
export type GridLine = v.InferOutput<typeof line>;
export type PuzzleInfo = v.InferOutput<typeof puzzle>;
export type Finding = v.InferOutput<typeof finding>;
export type Branch = v.InferOutput<typeof branch>;
export type Report = v.InferOutput<typeof REPORT>;
export type Fault = { readonly message: string; readonly codeLine?: number | undefined };
