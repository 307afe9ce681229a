import { count, solutions } from "@puzzle-kit/core";
import { formatBoard } from "./board.js";
import { colourSplitCounter } from "./counter/colour-split.js";
import { nqueensModel } from "./model.js";

/** Fifteen queens have 2,279,184 boards, and sixteen would need gigabytes. */
const LARGEST_LISTED = 15;

/**
 * Every N-Queens board, ordered by the queens' columns: LeetCode 51. The engine searches one board of each class, and
 * turns and mirrors it into the rest.
 *
 * @throws RangeError unless `n` is an integer from 1 to 15. Past that, read `solutions(nqueensModel(n))` lazily.
 * @example
 * ```ts
 * import { solveNQueens } from "@puzzle-kit/nqueens";
 *
 * console.log(JSON.stringify(solveNQueens(4))); // [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]
 * ```
 */
export function solveNQueens(n: number): string[][] {
  if (!Number.isInteger(n) || n < 1 || n > LARGEST_LISTED) {
    const advice = n > LARGEST_LISTED ? "; read larger boards lazily, with solutions(nqueensModel(n))" : "";
    const found = typeof n === "number" ? n : typeof n;
    throw new RangeError(`n must be an integer from 1 to ${LARGEST_LISTED}, but it is ${found}${advice}`);
  }
  // Each board is one byte per row. Sorting by one row after another, last row first, puts them in order.
  let boards = new Uint8Array(1024 * n);
  let length = 0;
  for (const columns of solutions(nqueensModel(n))) {
    if (length === boards.length) {
      const longer = new Uint8Array(2 * length);
      longer.set(boards);
      boards = longer;
    }
    for (let row = 0; row < n; row++) boards[length++] = columns[row];
  }
  let order = new Int32Array(length / n).map((_, index) => index * n);
  for (let row = n - 1; row >= 0; row--) order = sortByByte(order, boards.subarray(row), n);

  const columns = new Array<number>(n).fill(0);
  return Array.from(order, (start) => {
    for (let row = 0; row < n; row++) columns[row] = boards[start + row];
    return formatBoard(columns);
  });
}

/** A stable counting sort of offsets by the byte, less than `bound`, that each points to. */
function sortByByte(offsets: Int32Array, bytes: Uint8Array, bound: number): Int32Array<ArrayBuffer> {
  const next = new Int32Array(bound + 1);
  for (let index = 0; index < offsets.length; index++) next[bytes[offsets[index]] + 1]++;
  for (let byte = 0; byte < bound; byte++) next[byte + 1] += next[byte];
  const sorted = new Int32Array(offsets.length);
  for (let index = 0; index < offsets.length; index++) sorted[next[bytes[offsets[index]]]++] = offsets[index];
  return sorted;
}

/**
 * The number of N-Queens boards, by the colour split, on this thread. Each step of `n` takes about five times as long;
 * for threads, progress and checkpoints, see `@puzzle-kit/parallel`.
 *
 * @throws RangeError unless `n` is an integer from 1 to 3,000.
 * @example
 * ```ts
 * import { countNQueens } from "@puzzle-kit/nqueens";
 *
 * console.log(countNQueens(12)); // 14200n
 * ```
 */
export function countNQueens(n: number): bigint {
  const model = nqueensModel(n);
  const counter = colourSplitCounter(n, { classes: false });
  if (!counter) return count(model);
  let total = 0n;
  for (const unit of counter.units()) {
    const run = counter.run(unit);
    let step = run.next();
    while (!step.done) step = run.next();
    total += step.value[0];
  }
  return total;
}
