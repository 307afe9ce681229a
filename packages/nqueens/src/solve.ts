import { count, solutions } from "@puzzle-kit/core";
import { formatBoard } from "./board.js";
import { colourSplitCounter } from "./counter/colour-split.js";
import { boardModel, nqueensModel } from "./model.js";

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
  // A board packs into 64 bits, four to a row with the first row highest, so a plain numeric sort orders them.
  const [low, high] = new Uint8Array(Uint16Array.of(1).buffer)[0] ? [0, 1] : [1, 0];
  let halves = new Uint32Array(2048);
  let length = 0;
  for (const columns of solutions(boardModel(n))) {
    if (length === halves.length) {
      const longer = new Uint32Array(2 * length);
      longer.set(halves);
      halves = longer;
    }
    for (let row = 0; row < n; row++) halves[length + (row < 8 ? high : low)] |= columns[row] << (28 - 4 * (row & 7));
    length += 2;
  }
  new BigUint64Array(halves.buffer, 0, length / 2).sort();

  const boards: string[][] = [];
  const columns = new Array<number>(n).fill(0);
  for (let at = 0; at < length; at += 2) {
    for (let row = 0; row < n; row++)
      columns[row] = (halves[at + (row < 8 ? high : low)] >>> (28 - 4 * (row & 7))) & 15;
    boards.push(formatBoard(columns));
  }
  return boards;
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
