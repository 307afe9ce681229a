import type { PartialAssignment } from "@puzzle-kit/core";

/** The rows of the latest size, by the queen's column. Millions of boards share these few strings. */
let rowByColumn: readonly string[] = [];

/** A board's rows, where a row with no queen yet is all dots. */
export function formatRows(columns: PartialAssignment): string[] {
  const n = columns.length;
  if (rowByColumn.length !== n) {
    const strip = `${".".repeat(n)}Q${".".repeat(n)}`;
    rowByColumn = Array.from({ length: n }, (_, column) => strip.slice(n - column, 2 * n - column));
  }
  const rows = new Array<string>(n);
  for (let row = 0; row < n; row++) {
    const column = columns[row];
    const text = column === null ? ".".repeat(n) : rowByColumn[column];
    if (text === undefined) throw new RangeError(`a column must be from 0 to ${n - 1}, but row ${row} has ${column}`);
    rows[row] = text;
  }
  return rows;
}

/**
 * Draws a board as rows of text, with `Q` for a queen and `.` for an empty square.
 *
 * @param columns - The 0-based column of each row's queen, as in a solution of {@link nqueensModel}.
 * @throws RangeError if a column is off the board.
 * @example
 * ```ts
 * import { formatBoard } from "@puzzle-kit/nqueens";
 *
 * console.log(formatBoard([1, 3, 0, 2]).join(" ")); // .Q.. ...Q Q... ..Q.
 * ```
 */
export function formatBoard(columns: readonly number[]): string[] {
  return formatRows(columns);
}
