import { invalid, isWhole } from "../board.js";

export const OPERATORS = ["+", "-", "*", "/"] as const;
export type Operator = (typeof OPERATORS)[number];

export interface KenkenSpec {
  readonly size: number;
  readonly cages: readonly {
    readonly cells: readonly number[];
    readonly target: number;
    readonly operator?: Operator | undefined;
  }[];
}

export function checkSpec({ size, cages }: KenkenSpec): void {
  if (!isWhole(size, 1, 64)) throw invalid("the size", "from 1 to 64", size);
  if (!Array.isArray(cages)) throw invalid("the cages", "an array", cages);
  for (const [index, cage] of cages.entries()) {
    const { cells, target, operator } = cage ?? {};
    const name = `cage ${index + 1}`;
    const last = size * size - 1;
    const areCells = Array.isArray(cells) && cells.length > 0 && [...cells].every((cell) => isWhole(cell, 0, last));
    if (!areCells || new Set(cells).size < cells.length) {
      throw invalid(`the cells of ${name}`, `different numbers from 0 to ${last}`, cells);
    }
    if (!isWhole(target, 0)) throw invalid(`the target of ${name}`, "a whole number", target);
    if (operator !== undefined && !OPERATORS.includes(operator)) {
      throw invalid(`the operator of ${name}`, `one of ${OPERATORS.join(" ")}`, operator);
    }
  }
}
