import { type Cell, type Instance, type PartialAssignment, range, type View } from "@puzzle-kit/core";
import type { KakuroSpec } from "./spec.js";

export function view({ spec: { grid }, givens }: Instance<KakuroSpec>, values: PartialAssignment): View {
  const [height, width] = [grid.length, grid[0].length];
  const clues = new Map(givens?.required);
  const digitIn = (row: number, column: number): string | undefined =>
    (values[row * width + column] ?? clues.get(row * width + column))?.toString();
  const cellAt = (row: number, column: number): Cell => {
    const [block, cell] = [grid[row][column], row * width + column];
    if (block) return { row, column, split: { across: block.across?.toString(), down: block.down?.toString() } };
    const choices = range(1, 10).map((digit) => ({ choice: [cell, digit] as const, text: String(digit) }));
    const text = digitIn(row, column);
    return { row, column, choices, ...(text && { text, given: text === `${clues.get(cell)}` }) };
  };
  return {
    rows: grid.map((blocks, row) => blocks.map((block, at) => (block ? "-" : (digitIn(row, at) ?? "."))).join(" ")),
    draw: () => ({ height, width, cells: grid.flatMap((blocks, row) => blocks.map((_, at) => cellAt(row, at))) }),
  };
}
