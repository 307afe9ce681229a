import { DIFFICULTIES } from "../explain/grade.js";
import type { Difficulty } from "../explain/types.js";
import type { Progress } from "../support/progress.js";

/** What a run of {@link generate} has tried so far. The run has no end, so `fraction` is always 0. */
export interface GenerateProgress extends Progress {
  /** Finished calls of the plugin's hook. Each counts in one of the next five. */
  readonly attempts: number;
  /** Those in which the hook gave up. */
  readonly failed: number;
  /** Those that gave a puzzle which the run had already made. */
  readonly repeats: number;
  /** Those that gave a puzzle with no solution. */
  readonly unsolvable: number;
  /** Those that gave a puzzle with several solutions. */
  readonly notUnique: number;
  /** The others, by their grade. */
  readonly grades: Readonly<Record<Difficulty, number>>;
  /** How many of those were as hard as asked, and so were kept. */
  readonly made: number;
}

/** "40 attempts: 30 easy, 7 medium, 3 not unique". */
export function describeAttempts(progress: GenerateProgress): string {
  const { attempts, failed, repeats, unsolvable, notUnique, grades } = progress;
  const outcomes = Object.entries({
    ...Object.fromEntries(DIFFICULTIES.map((grade) => [grade, grades[grade]])),
    "not unique": notUnique,
    "with no solution": unsolvable,
    repeated: repeats,
    failed,
  }).flatMap(([outcome, times]) => (times > 0 ? `${times} ${outcome}` : []));
  return `${attempts} attempt${attempts === 1 ? "" : "s"}${attempts > 0 ? `: ${outcomes.join(", ")}` : ""}`;
}
