import { invalid, isWhole } from "../board.js";

export const OPERATORS = ["+", "-", "*", "/"] as const;
export type Operator = (typeof OPERATORS)[number];

export const MAX_SIDE = 16;

export interface Clue {
  readonly target: number;
  readonly operator?: Operator | undefined;
}

export interface Cage extends Clue {
  readonly cells: readonly number[];
}

export interface KenkenSpec {
  readonly size: number;
  readonly cages: readonly Cage[];
}

const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** A cage's clue as it is printed. */
export function labelOf({ target, operator }: Clue): string {
  return `${target}${operator ? SIGNS[operator] : ""}`;
}

export function checkSpec({ size, cages }: KenkenSpec): void {
  if (!isWhole(size, 1, MAX_SIDE)) throw invalid("the size", `from 1 to ${MAX_SIDE}`, size);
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
