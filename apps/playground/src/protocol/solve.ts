import * as v from "valibot";
import { board } from "./board.js";
import { MOST } from "./limits.js";
import { edits, type Problem } from "./problem.js";
import { big, label, list, natural, places, text } from "./shapes.js";

export type Tool =
  | { readonly type: "place"; readonly text?: string | undefined }
  | { readonly type: "block" | "erase" }
  | { readonly type: "paint"; readonly region: number };

export interface SolveRequests {
  show: Problem;
  edit: { readonly problem: Problem; readonly place: number; readonly tool: Tool };
  /** `patient` counts for longer before it settles for a lower bound. */
  remaining: { readonly problem: Problem; readonly patient: boolean };
  hint: Problem;
  check: Problem;
  solution: { readonly problem: Problem; readonly index: number; readonly classes: boolean };
}

const finding = v.object({
  tone: v.picklist(["good", "bad", "plain"]),
  text,
  focus: places,
  involved: places,
  /** The board once a hint is taken. */
  edits: v.optional(edits),
});

export const SOLVE_REPLIES = {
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
  /** `index` is less than was asked for where the solutions ran out, and the reply is empty where there are none. */
  solution: v.optional(v.object({ index: natural, board, images: list(board, MOST.images), allImages: v.boolean() })),
};

export type Finding = v.InferOutput<typeof finding>;
