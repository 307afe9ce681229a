import type { Choice } from "@puzzle-kit/core";
import { MAX_SIZE } from "../model.js";
import { type Pair, readStatements } from "./essence.js";
import { checkSquareCount, fault, type Position } from "./position.js";

export function isParamFile(text: string): boolean {
  return /\b(letting\s+\w+|blocks|init|diags)\s*(=|be\b)/.test(text);
}

/** Reads CSPLib's blocked queens (`blocks`), queens completion (`init`) and excluded diagonals (`diags`). */
export function readParamFile(text: string): Position {
  const statements = readStatements(text, ["n", "blocks", "init", "diags", "numdiags"]);
  const size = statements.get("n");
  const n = size?.value;
  if (typeof n !== "number" || n < 1 || n > MAX_SIZE) {
    throw fault(`a .param file must set n to a size from 1 to ${MAX_SIZE}`, size?.line);
  }
  const list = (name: string): readonly Pair[] => {
    const { value = [], line } = statements.get(name) ?? {};
    if (typeof value === "number") throw fault(`${name} must be a list of pairs, such as [[1, 2]]`, line);
    return value;
  };
  const squares = (name: string, base: number): Choice[] =>
    list(name).map(([row, column, line]) => {
      if (Math.min(row, column) >= base && Math.max(row, column) < n + base) return [row - base, column - base];
      throw fault(`[${row}, ${column}] is off the board: ${name} counts from ${base} to ${n + base - 1}`, line);
    });

  const diagonals = list("diags");
  const stated = statements.get("numdiags");
  if (stated && stated.value !== diagonals.length) {
    throw fault(`numdiags must be the length of diags, which is ${diagonals.length}`, stated.line);
  }
  return { n, queens: squares("init", 0), blocked: squares("blocks", 1).concat(squaresOn(diagonals, n)) };
}

/** `[d, 1]` is the diagonal where row + column = d, and `[d, 0]` is where row - column = d - (n - 1). */
function squaresOn(diagonals: readonly Pair[], n: number): Choice[] {
  const squares: Choice[] = [];
  for (const [index, direction, line] of diagonals) {
    if (index < 0 || index > 2 * n - 2 || (direction !== 0 && direction !== 1)) {
      throw fault(`a diagonal is [0 to ${2 * n - 2}, 0 or 1], but this is [${index}, ${direction}]`, line);
    }
    for (let row = Math.max(0, index - n + 1); row <= Math.min(index, n - 1); row++) {
      squares.push([row, direction === 1 ? index - row : row - index + n - 1]);
    }
    checkSquareCount(squares.length, line);
  }
  return squares;
}
