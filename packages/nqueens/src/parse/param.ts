import type { Choice } from "@puzzle-kit/core";
import { MAX_SIZE } from "../model.js";
import { type Item, type Pair, readStatements } from "./essence.js";
import { checkSquareCount, fault, type Position } from "./position.js";

/** Each list of diagonals, and the name of its length. */
const COUNTS = { diags: "numdiags", diffdiags: "numdiff", sumdiags: "numsum" };
const FLAT = ["diffdiags", "sumdiags"];

export function isParamFile(text: string): boolean {
  return /\b(letting\s+\w+|blocks|init|(diff|sum)?diags)\s*(=|be\b)/.test(text);
}

/** Reads CSPLib's blocked queens (`blocks`), queens completion (`init`) and excluded diagonals (`diags`, or `diffdiags` and `sumdiags`). */
export function readParamFile(text: string): Position {
  const statements = readStatements(text, ["n", "blocks", "init", ...Object.entries(COUNTS).flat()], FLAT);
  const size = statements.get("n");
  const n = size?.value;
  if (typeof n !== "number" || n < 1 || n > MAX_SIZE) {
    throw fault(`a .param file must set n to a size from 1 to ${MAX_SIZE}`, size?.line);
  }
  const items = (name: string): readonly Item[] => {
    const { value = [], line } = statements.get(name) ?? {};
    if (typeof value !== "number") return value;
    throw fault(
      `${name} must be a list of ${FLAT.includes(name) ? "numbers, such as [1, 2]" : "pairs, such as [[1, 2]]"}`,
      line,
    );
  };
  const list = (name: string) => items(name) as readonly Pair[];
  const squares = (name: string, base: number): Choice[] =>
    list(name).map(([row, column, line]) => {
      if (Math.min(row, column) >= base && Math.max(row, column) < n + base) return [row - base, column - base];
      throw fault(`[${row}, ${column}] is off the board: ${name} counts from ${base} to ${n + base - 1}`, line);
    });

  for (const [name, count] of Object.entries(COUNTS)) {
    const [stated, { length }] = [statements.get(count), items(name)];
    if (stated && stated.value !== length)
      throw fault(`${count} must be the length of ${name}, which is ${length}`, stated.line);
  }
  const within = (name: string, least: number) =>
    items(name).map(([value, line]) => {
      if (value >= least && value <= least + 2 * n - 2) return [value, line];
      throw fault(`${name} runs from ${least} to ${least + 2 * n - 2}, but this is ${value}`, line);
    });
  // In CSPLib's partialqueens-diags-strong.eprime, a difference is column - row and a sum is column + row, from 0.
  const diagonals = list("diags").concat(
    within("diffdiags", 1 - n).map(([difference, line]): Pair => [n - 1 - difference, 0, line]),
    within("sumdiags", 0).map(([sum, line]): Pair => [sum, 1, line]),
  );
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
