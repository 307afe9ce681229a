import { allDifferent, type Constraint, defineModel, type Model, named, range, sum } from "@puzzle-kit/core";
import { nameCell, walk } from "../board.js";
import { boardOfSpec } from "./spec.js";

/**
 * Kakuro: each white cell, written `null`, holds 1 to 9, and no run of them repeats a digit. Any other cell is a block,
 * which may give the sum of the run to its right and of the run below it. A variable is a cell, in reading order, and
 * a block's value is 0.
 *
 * @throws `INVALID_INPUT` unless the grid is a rectangle of such cells.
 * @example
 * ```ts
 * import { findSolution } from "@puzzle-kit/core";
 * import { kakuroModel } from "@puzzle-kit/pencil";
 *
 * const grid = [[{}, { down: 4 }, { down: 6 }], [{ across: 3 }, null, null], [{ across: 7 }, null, null]];
 * console.log(findSolution(kakuroModel({ grid }))?.join("")); // 000012034
 * ```
 */
export function kakuroModel(spec: {
  readonly grid: readonly (readonly ({
    readonly across?: number | undefined;
    readonly down?: number | undefined;
  } | null)[])[];
}): Model {
  const board = boardOfSpec(spec);
  const { width, cells } = board;
  const names = cells.map((_, cell) => nameCell(width, cell));
  const constraints: Constraint[] = [];
  for (const [cell, block] of cells.entries()) {
    for (const direction of ["across", "down"] as const) {
      // A run that starts at the grid's edge has no block before it.
      if (!block && (direction === "across" ? cell % width : Math.floor(cell / width)) > 0) continue;
      const { passed } = walk(board, cell, direction, (next) => next === null);
      const run = block ? passed : [cell, ...passed];
      const name = `the run ${direction} from ${names[cell]}`;
      const total = block?.[direction];
      if (run.length > 1) constraints.push(named(name, allDifferent(run)));
      if (total !== undefined) constraints.push(named(`the sum of ${name}`, sum(run, total)));
    }
  }
  return defineModel({ domains: cells.map((block) => (block ? [0] : range(1, 10))), constraints, names });
}
