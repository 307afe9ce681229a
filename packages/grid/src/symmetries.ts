/** Where a symmetry of the board sends a cell. Rows and columns count from 0. */
export type CellMap = (row: number, column: number) => readonly [row: number, column: number];

/**
 * Every symmetry of a rectangle but the identity: three, or seven for a square. The first is the left-right mirror,
 * and the first two generate the rest: the second is a quarter turn for a square, and otherwise the top-bottom mirror.
 *
 * @throws Nothing.
 * @example
 * ```ts
 * import { gridSymmetries } from "@puzzle-kit/grid";
 *
 * const [mirror, quarterTurn] = gridSymmetries(8, 8);
 * console.log(mirror(0, 1).join(), quarterTurn(0, 1).join()); // 0,6 1,7
 * ```
 */
export function gridSymmetries(height: number, width: number): CellMap[] {
  const bottom = height - 1;
  const right = width - 1;
  const mirror: CellMap = (row, column) => [row, right - column];
  const flip: CellMap = (row, column) => [bottom - row, column];
  const halfTurn: CellMap = (row, column) => [bottom - row, right - column];
  if (height !== width) return [mirror, flip, halfTurn];
  return [
    mirror,
    (row, column) => [column, right - row],
    flip,
    halfTurn,
    (row, column) => [bottom - column, row],
    (row, column) => [column, row],
    (row, column) => [bottom - column, right - row],
  ];
}
