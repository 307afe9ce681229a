import { type Choice, connected, defineModel, howMany, type Model, named, regions } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { boardOfSpec } from "./spec.js";

/**
 * Nurikabe: each island holds one clue, and has that many cells, or any number for `"?"`. The rest is one sea, with no
 * 2x2 pool. A variable is a cell, in reading order, and is 1 where it is sea.
 *
 * @throws `INVALID_INPUT` unless the grid is a rectangle of `null`, `"?"` and positive numbers.
 * @example
 * ```ts
 * import { findSolution } from "@puzzle-kit/core";
 * import { nurikabeModel } from "@puzzle-kit/pencil";
 *
 * const grid = [[2, null, null], [null, null, 1]];
 * console.log(findSolution(nurikabeModel({ grid }))?.join("")); // 011010
 * ```
 */
export function nurikabeModel(spec: { readonly grid: readonly (readonly (number | "?" | null)[])[] }): Model {
  const { width, cells } = boardOfSpec(spec);
  const all = [...cells.keys()];
  const names = all.map((cell) => nameCell(width, cell));
  const land = (cell: number): Choice => [cell, 0];
  const sea = (cell: number): Choice => [cell, 1];
  const hasRight = (cell: number): boolean => cell % width < width - 1;
  const hasBelow = (cell: number): boolean => cell + width < cells.length;
  const edges = [
    ...all.filter(hasRight).map((cell) => [cell, cell + 1] as const),
    ...all.filter(hasBelow).map((cell) => [cell, cell + width] as const),
  ];
  const sizes = cells.flatMap((clue, cell) =>
    clue === null ? [] : [[cell, clue === "?" ? { min: 1 } : clue] as const],
  );
  const noPool = (cell: number) =>
    named(`no pool at ${names[cell]}`, howMany([cell, cell + 1, cell + width, cell + width + 1].map(land), { min: 1 }));
  const constraints = [
    named("each island has one clue, and its size", regions({ nodes: all.map(land), edges }, sizes)),
    named("the sea is connected", connected({ nodes: all.map(sea), edges })),
    ...all.filter(hasRight).filter(hasBelow).map(noPool),
  ];
  return defineModel({ domains: all.map(() => [0, 1]), constraints, names });
}
