import { type Choice, defineModel, howMany, loop, type Model, named, range, table } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { boardOfSpec } from "./spec.js";

const SAME = /* @__PURE__ */ range(2).map((bit) => [bit, bit]);
const DIFFERENCE = /* @__PURE__ */ range(4).map((bits) => [(bits >> 1) ^ (bits & 1), bits >> 1, bits & 1]);

/**
 * Slitherlink: one loop runs along the cells' sides, and a clue says how many of its cell's sides it uses. The
 * variables are the horizontal sides in reading order and then the vertical ones, each 1 where the loop runs. A hidden
 * variable for each cell follows, which is 1 inside the loop.
 *
 * @throws `INVALID_INPUT` unless the grid is a rectangle of `null` and numbers from 0 to 4.
 * @example
 * ```ts
 * import { findSolution } from "@puzzle-kit/core";
 * import { slitherlinkModel } from "@puzzle-kit/pencil";
 *
 * console.log(findSolution(slitherlinkModel({ grid: [[3, null]] }))?.slice(0, 7).join("")); // 1111101
 * ```
 */
export function slitherlinkModel(spec: { readonly grid: readonly (readonly (number | null)[])[] }): Model {
  const { height, width, cells } = boardOfSpec(spec);
  const dot = (row: number, column: number): number => row * (width + 1) + column;
  const top = (row: number, column: number): number => row * width + column;
  const left = (row: number, column: number): number => (height + 1) * width + dot(row, column);
  const hidden = cells.map((_, cell) => left(height, 0) + cell);
  const inside = (row: number, column: number): number[] =>
    row >= 0 && row < height && column >= 0 && column < width ? [hidden[row * width + column]] : [];
  const side = (row: number, column: number, down: number, across: number) => ({
    ends: [dot(row, column), dot(row + down, column + across)] as const,
    faces: [...inside(row - across, column - down), ...inside(row, column)],
  });
  const sides = [
    ...range(height + 1).flatMap((row) => range(width).map((column) => side(row, column, 0, 1))),
    ...range(height).flatMap((row) => range(width + 1).map((column) => side(row, column, 1, 0))),
  ];
  const cellAt = (row: number, column: number): string => nameCell(width, row * width + column);
  const names = [
    ...range(height + 1).flatMap((row) =>
      range(width).map((column) =>
        row < height ? `the top of ${cellAt(row, column)}` : `the bottom of ${cellAt(row - 1, column)}`,
      ),
    ),
    ...range(height).flatMap((row) =>
      range(width + 1).map((column) =>
        column < width ? `the left of ${cellAt(row, column)}` : `the right of ${cellAt(row, column - 1)}`,
      ),
    ),
    ...cells.map((_, cell) => nameCell(width, cell)),
  ];
  const value = (_side: number, isUsed: number): string => (isUsed ? "a line" : "a gap");
  const used = (variable: number): Choice => [variable, 1];
  const clues = cells.flatMap((clue, cell) => {
    if (clue === null) return [];
    const [row, column] = [Math.floor(cell / width), cell % width];
    const around = [top(row, column), top(row + 1, column), left(row, column), left(row, column + 1)];
    return [named(`the ${clue} in ${nameCell(width, cell)}`, howMany(around.map(used), clue))];
  });
  const edges = sides.map(({ ends }, variable) => [...ends, used(variable)] as const);
  const parting = sides.map(({ faces }, variable) =>
    named("the loop parts inside from outside", table([variable, ...faces], faces.length === 2 ? DIFFERENCE : SAME)),
  );
  return defineModel({
    domains: [...sides, ...cells].map(() => [0, 1]),
    constraints: [...clues, named("one loop", loop({ nodes: dot(height + 1, 0), edges })), ...parting],
    hidden,
    names,
    wording: { value, choice: (at, isUsed) => `${value(at, isUsed)} at ${names[at]}` },
  });
}
