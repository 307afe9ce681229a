import { definePuzzle, type OptionSpecs, type Puzzle } from "@puzzle-kit/core";
import type { Methods } from "../wire.js";
import { serveMethods } from "./methods.js";
import { operationsOf } from "./operations.js";

/**
 * Answers {@link connectPuzzle}. Call it once, in the worker's file. The page reaches any further `methods` through
 * {@link MethodWorker.call | call}.
 *
 * @throws `PuzzleKitError` `UNSUPPORTED` if it is called outside a worker; `INVALID_MODEL` for a malformed plugin.
 * @example
 * ```ts no-run
 * import sudoku from "@puzzle-kit/sudoku";
 * import { servePuzzle } from "@puzzle-kit/web";
 *
 * servePuzzle(sudoku);
 * ```
 */
export function servePuzzle<Spec, O extends OptionSpecs>(puzzle: Puzzle<Spec, O>, methods?: Methods | undefined): void {
  const operations = Object.entries(operationsOf(definePuzzle(puzzle) as unknown as Puzzle));
  // Under a prefix, so that no name of the user's can clash with one that a later release adds.
  serveMethods({ ...methods, ...Object.fromEntries(operations.map(([name, run]) => [`puzzle-kit/${name}`, run])) });
}
