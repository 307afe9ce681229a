import type { Assignment } from "./assignment.js";

/** Counts of work that steer learning. They change speed, never an answer, and only tests change them. */
export const TUNING = {
  /** The failures that the plain search may meet first: with keys and pairs alone, and with any primitive. */
  plainFailures: 4000,
  plainFailuresWithPrimitives: 20,
  /** Pairs of open choices that the exact-cover kernel tabulates in the time of one of those failures. */
  pairsPerFailure: 16_000,
  /** Conflicts in learning's first turn. */
  firstConflicts: 200,
  /** With keys and pairs alone: the mean length past which clauses prune little, and the plain search's turn then. */
  longClause: 18,
  headStart: 64,
  /** Conflicts in each later turn, for each failure in the plain search's. */
  conflictsPerFailure: 16,
  /** For best solutions: the work of the first round and of the longest, learning's share, and a plain node's work. */
  firstWork: 50_000,
  mostWork: 5_000_000,
  learningShare: 0.3,
  workPerNode: 16,
  /** Conflicts between restarts, times a term of Luby's sequence. */
  restartUnit: 50,
  /** The most literals that a backjump undoes beyond those of the latest level. */
  longestJump: 1000,
  /** Clauses learnt before the worse half go; it grows with the root of the conflicts. */
  firstReduction: 2000,
  reductionGrowth: 8,
  /** The fewest variables of a graph that is not read at every step. */
  smallestOccasional: 32,
  onLearnt: undefined as ((assignment: Assignment, clause: number[]) => void) | undefined,
};
