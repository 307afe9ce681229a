import * as explaining from "./cases/explaining.js";
import * as puzzles from "./cases/puzzles.js";
import * as queens from "./cases/queens.js";
import * as scaling from "./cases/scaling.js";
import { smallCounts } from "./cases/small-counts.js";
import type { Settings } from "./settings.js";

/** The groups that every release can run. They import nothing that the first one lacks. */
export const RELEASED: Record<string, (settings: Settings) => unknown> = {
  "queens-baseline": queens.baseline,
  "queens-peer": queens.peer,
  "queens-list": queens.listing,
  "queens-stream": queens.streaming,
  "queens-first": queens.firstSolutions,
  "start-up": queens.startUp,
  "sudoku-hard": puzzles.hardSudokus,
  pentominoes: puzzles.pentominoes,
  langford: puzzles.langford,
  "large-groups": puzzles.largeGroups,
  "small-counts": smallCounts,
  blocked: puzzles.blockedQueens,
  "star-battle": puzzles.starBattles,
  "sudoku-file": puzzles.longFile,
  generate: explaining.generating,
  hints: explaining.hinting,
  threads: scaling.threads,
  workers: scaling.workers,
  growth: scaling.growth,
};
