import type { Lines } from "./lines.js";
import type { CellFormat } from "./table.js";

/** The same cells, each with its line, for faults that show only once the whole table is read. */
export function located<Cell>(lines: Lines, format: CellFormat<Cell>): CellFormat<{ cell: Cell; line: number }> {
  return {
    ...format,
    read(token) {
      const cell = format.read(token);
      return cell === undefined ? undefined : { cell, line: lines.last?.line ?? 1 };
    },
  };
}
