import type { Givens, Instance } from "@puzzle-kit/core";
import { readDigit, readDigitMarks } from "../digits.js";
import { answerWithoutFrame, withoutFrame } from "../read/frame.js";
import { answerCells, badMark, type Mark, readBoard } from "../read/marks.js";
import type { Size } from "../read/table.js";
import type { KakuroSpec } from "./spec.js";

const sizeOf = ({ grid }: KakuroSpec): Size => ({ height: grid.length, width: grid[0].length });

/** A block is shaded, split, or in colour blank. */
function drawnCells(width: number): (inside: string) => string[] {
  return (inside) => {
    if (inside.includes("─")) return [];
    const ruled = inside.split("│");
    const cells = ruled.length === width ? ruled : inside.split(/[│[\]|]/);
    return cells.map((cell) => (/[░╲]/.test(cell) ? "-" : cell.replace(/[\s[\]]/g, "") || "-"));
  };
}

/** By cell: whether it is white. A block may show its sums or any sign, but a digit there is out of place. */
function whiteCells({ grid }: KakuroSpec, marks: readonly Mark[]): boolean[] {
  return grid.flat().map((block, cell) => {
    if (block && /^[1-9]+$/.test(marks[cell].text)) throw badMark(marks[cell], grid[0].length, cell, "a block");
    return !block;
  });
}

export function readAnswer({ spec }: Instance<KakuroSpec>, answer: readonly string[] | readonly number[]): number[] {
  const size = sizeOf(spec);
  const marks = answerCells(answerWithoutFrame(answer, drawnCells(size.width)), size, true);
  return whiteCells(spec, marks).map((isWhite, cell) => (isWhite ? readDigit(marks[cell], size.width, cell, 9) : 0));
}

export function readMarks({ spec }: Instance<KakuroSpec>, text: string): Givens {
  const size = sizeOf(spec);
  const marks = readBoard(withoutFrame(text, drawnCells(size.width)), size, true);
  const isWhite = whiteCells(spec, marks);
  return readDigitMarks(marks, size.width, 9, (cell) => isWhite[cell]);
}
