import * as v from "valibot";
import { board } from "./board.js";
import { MOST } from "./limits.js";
import { edits, type Problem } from "./problem.js";
import { big, label, list, natural, places, text } from "./shapes.js";

/** `cover` places the one choice that lies on exactly the places given, such as a piece. */
export type Tool =
  | { readonly type: "place"; readonly text?: string | undefined }
  | { readonly type: "pencil" | "exclude"; readonly text: string }
  | { readonly type: "block" | "erase" | "cover" }
  | { readonly type: "paint"; readonly region: number };

/** One use of a tool: on the place that was clicked, or on all that a drag crossed, in order. */
export interface Move {
  readonly places: readonly number[];
  readonly tool: Tool;
}

export interface SolveRequests {
  show: Problem;
  edit: Move & { readonly problem: Problem };
  /** `patient` counts for longer before it settles for a lower bound. */
  remaining: { readonly problem: Problem; readonly patient: boolean };
  classes: Problem;
  hint: Problem;
  check: Problem;
  solution: { readonly problem: Problem; readonly index: number; readonly classes: boolean };
  /** `patienceMs` is how long a uniform draw may take. */
  random: { readonly problem: Problem; readonly seed: number; readonly patienceMs: number };
  /** Reports each {@link IMPROVEMENT}. */
  best: Problem;
}

const integer = v.pipe(v.number(), v.safeInteger());

const finding = v.object({
  tone: v.picklist(["good", "bad", "plain"]),
  /** What a hint says to do. */
  move: v.optional(text),
  text,
  focus: places,
  involved: places,
  /** The rules that it rests on. One that spans the board has no places. `isMain` ones are highlighted at first. */
  rules: list(v.object({ name: text, places, isMain: v.boolean() }), MOST.rules),
  /** The board once a hint is taken. */
  edits: v.optional(edits),
});

/** A solution. Only one that can be played over has its `values`. */
const found = v.object({ board, values: v.optional(list(integer, MOST.values)) });

export const IMPROVEMENT = v.object({ ...found.entries, value: integer });

export const SOLVE_REPLIES = {
  show: v.object({
    board,
    instances: natural,
    notes: list(text, 100),
    /** The texts that cells can take. With none, the board cannot be edited. */
    palette: list(label, 100),
    /** What a player puts in a cell. Lines are listed by the board. */
    entries: v.picklist(["none", "marks", "shading", "pieces"]),
    conflicts: places,
    broken: list(text, 100),
    solved: v.boolean(),
    /** For a model with an objective. `value` is that of the solved board. */
    objective: v.optional(v.object({ goal: v.picklist(["minimize", "maximize"]), value: v.optional(integer) })),
  }),
  /** `refusal` says why nothing changed, where that is not plain to see. */
  edit: v.object({ edits, refusal: v.optional(text) }),
  remaining: v.object({ count: big, exact: v.boolean() }),
  classes: v.optional(big),
  hint: finding,
  check: finding,
  /** `index` is less than was asked for where the solutions ran out, and the reply is empty where there are none. */
  solution: v.optional(
    v.object({ ...found.entries, index: natural, images: list(board, MOST.images), allImages: v.boolean() }),
  ),
  random: v.optional(v.object({ ...found.entries, isUniform: v.boolean() })),
  /** The proved best; empty where there is no solution. */
  best: v.optional(IMPROVEMENT),
};

export type Finding = v.InferOutput<typeof finding>;
export type Found = v.InferOutput<typeof found>;
export type Improvement = v.InferOutput<typeof IMPROVEMENT>;
