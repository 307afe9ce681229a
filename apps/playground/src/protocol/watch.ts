import * as v from "valibot";
import { board } from "./board.js";
import { MOST } from "./limits.js";
import type { Problem } from "./problem.js";
import { big, label, list, natural, PLACES, places, text } from "./shapes.js";

export const SYMMETRY_MODES = ["none", "mirror", "all"] as const;
export type SymmetryMode = (typeof SYMMETRY_MODES)[number];

export interface TraceQuery {
  readonly problem: Problem;
  readonly symmetry: SymmetryMode;
  readonly rowByRow: boolean;
}

export interface WatchRequests {
  /** With `settle`, goes on from `step` to the end of the removals that follow it. */
  frame: { readonly query: TraceQuery; readonly step: number; readonly settle: boolean };
  tally: TraceQuery;
}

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

export const WATCH_REPLIES = {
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
};

export type Branch = v.InferOutput<typeof branch>;
