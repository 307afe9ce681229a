import type { Cell, Drawing, Instance, PartialAssignment, View } from "@puzzle-kit/core";
import { rowsOf } from "../board.js";
import type { NurikabeSpec } from "./spec.js";

const FILLS = ["clear", "shaded"] as const;

export function view({ spec: { grid } }: Instance<NurikabeSpec>, values: PartialAssignment): View {
  const [height, width] = [grid.length, grid[0].length];
  const clues = grid.flat();
  const isFinished = clues.every((clue, cell) => clue !== null || values[cell] != null);
  const signs = [isFinished ? "." : "x", "#"];
  const texts = clues.map((clue, cell) =>
    values[cell] === 1 ? "#" : String(clue ?? signs[values[cell] ?? -1] ?? "."),
  );
  const longest = texts.reduce((length, text) => Math.max(length, text.length), 1);
  const drawCell = (clue: number | "?" | null, cell: number): Cell => {
    const place = { row: Math.floor(cell / width), column: cell % width };
    if (clue !== null) return { ...place, text: String(clue), given: true, fill: FILLS[values[cell] ?? 0] };
    const choices = [1, 0].map((value) => ({ choice: [cell, value] as const, text: ".#"[value], fill: FILLS[value] }));
    return { ...place, ...(values[cell] != null && { text: ".#"[values[cell]], fill: FILLS[values[cell]] }), choices };
  };
  return {
    rows: rowsOf(texts, width).map((row) => row.map((text) => text.padStart(longest)).join(" ")),
    draw: (): Drawing => ({ height, width, cells: clues.map(drawCell) }),
  };
}
