import {
  allDifferent,
  type Constraint,
  defineModel,
  howMany,
  type Model,
  named,
  range,
  sequence,
  sum,
} from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { checkSpec, OPERATORS, type Operator } from "./spec.js";

/**
 * KenKen: each row and column holds 1 to `size`, and each cage's numbers make its target. `-` and `/` start from the
 * cage's largest number, and a cage with no operator may use any. Cells are numbered in reading order from 0, and each
 * is a variable.
 *
 * @throws `INVALID_INPUT` for a malformed size or cage.
 * @example
 * ```ts
 * import { findSolution } from "@puzzle-kit/core";
 * import { kenkenModel } from "@puzzle-kit/pencil";
 *
 * const model = kenkenModel({ size: 2, cages: [{ cells: [0, 1, 2], target: 4, operator: "*" }] });
 * console.log(findSolution(model)?.join(" ")); // 1 2 2 1
 * ```
 */
export function kenkenModel(spec: {
  readonly size: number;
  readonly cages: readonly {
    readonly cells: readonly number[];
    readonly target: number;
    readonly operator?: "+" | "-" | "*" | "/" | undefined;
  }[];
}): Model {
  checkSpec(spec);
  const { size, cages } = spec;
  const side = range(size);
  const names = range(size * size).map((cell) => nameCell(size, cell));
  const constraints = [
    ...side.map((row) => named(`row ${row + 1}`, allDifferent(side.map((column) => row * size + column)))),
    ...side.map((column) => named(`column ${column + 1}`, allDifferent(side.map((row) => row * size + column)))),
    ...cages.map(({ cells, target, operator }) => {
      const ways = (operator ? [operator] : OPERATORS).map((each) => makes(cells, each, target));
      return named(`the cage at ${names[cells[0]]}`, operator ? ways[0] : howMany(ways, { min: 1 }));
    }),
  ];
  return defineModel({ domains: names.map(() => range(1, size + 1)), constraints, names });
}

function makes(cells: readonly number[], operator: Operator, target: number): Constraint {
  if (operator === "+") return sum(cells, target);
  if (operator === "*") {
    return sequence(cells, {
      start: target,
      next: (left, value) => (left % value === 0 ? left / value : undefined),
      accepts: (left) => left === 1,
    });
  }
  return {
    variables: cells,
    check(values) {
      const [largest, ...rest] = [...values].sort((a, b) => b - a);
      return largest === rest.reduce((total, value) => (operator === "-" ? total + value : total * value), target);
    },
  };
}
