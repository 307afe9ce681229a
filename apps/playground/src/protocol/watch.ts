import * as v from "valibot";
import { board } from "./board.js";
import { MOST } from "./limits.js";
import type { Problem } from "./problem.js";
import { big, label, list, natural, PLACES, places, text } from "./shapes.js";

export const SYMMETRY_MODES = ["none", "mirror", "all"] as const;
export type SymmetryMode = (typeof SYMMETRY_MODES)[number];

/** No estimate of a tree's nodes is higher. */
export const MOST_NODES = 1e100;

/** Kinds of label that are explained at once. */
export const MOST_EXPLAINED = 8;

export interface TraceQuery {
  readonly problem: Problem;
  readonly symmetry: SymmetryMode;
  readonly rowByRow: boolean;
}

/** A branch by its level, from 0 under the root, and its place among its siblings. */
export interface Address {
  readonly depth: number;
  readonly index: number;
}

/** The part of a large tree to show, where that is not the part nearest the current node. */
export interface Pages {
  /** The first level. */
  readonly top?: number | undefined;
  /** By depth, the first branch. */
  readonly from?: Readonly<Record<number, number>> | undefined;
}

/** A point of the search to go to. */
export interface Goal {
  readonly step: number;
  /** Goes on to the end of the removals that follow the step. */
  readonly settle?: boolean | undefined;
  /** Goes on until the search gets to this branch, which is waiting at that step. */
  readonly until?: Address | undefined;
  /** Shows the last step as any other, in place of the summary. */
  readonly plain?: boolean | undefined;
  readonly pages?: Pages | undefined;
}

export interface WatchRequests {
  frame: Goal & { readonly query: TraceQuery };
  tally: TraceQuery;
}

/** What to point out on the board. */
const spots = v.object({ focus: places, involved: places, conflict: places });

const branch = v.object({
  index: natural,
  state: v.picklist(["waiting", "open", "failed", "solved", "skipped"]),
  /** The step that shows it best: its last solution, or else its last dead end, or else its first step. */
  step: natural,
  label,
  text,
  spots,
  /** Found in it so far, those of the images below it included. */
  solutions: big,
});

/** Siblings that are on other pages. */
const offPage = v.object({ count: natural, solutions: big });

const level = v.object({
  depth: natural,
  branches: list(branch, MOST.branches),
  before: offPage,
  after: offPage,
  /** The index of the branch that the search is in. */
  current: v.optional(natural),
});

const tree = v.object({
  /** Whether the search guesses at all; if not, what the rules come to by themselves. */
  outlook: v.picklist(["guesses", "solved", "impossible"]),
  /** Each level holds the children of the current branch of the level above. */
  levels: list(level, MOST.levels),
  /** The levels that there are, shown or not. */
  height: natural,
  /** What one label of each kind means. */
  glossary: list(v.object({ label, text }), MOST_EXPLAINED),
  /** What a branch that is skipped by symmetry is called. */
  image: v.picklist(["mirror image", "image"]),
});

export const WATCH_REPLIES = {
  frame: v.object({
    step: natural,
    /** False for a frame on the way to a distant goal. Asking again goes on from it. */
    arrived: v.boolean(),
    ended: v.boolean(),
    tone: v.picklist(["plain", "good", "bad"]),
    text,
    board,
    ...spots.entries,
    /** For each decided cell: the step that decided it, the level of the branch in which that was, and why. */
    causes: list(v.object({ place: natural, step: natural, depth: v.optional(natural), text }), PLACES),
    tree,
    nodes: natural,
    solutions: big,
  }),
  tally: v.object({
    /** All of them if the tally is exact, or else as many as were run. */
    steps: natural,
    nodes: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_NODES)),
    exact: v.boolean(),
    symmetries: big,
  }),
};

export type Spots = v.InferOutput<typeof spots>;
export type Branch = v.InferOutput<typeof branch>;
export type Level = v.InferOutput<typeof level>;
export type Tree = v.InferOutput<typeof tree>;
