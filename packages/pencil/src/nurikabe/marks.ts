import type { Givens, Instance, PartialAssignment } from "@puzzle-kit/core";
import { type Board, nameCell } from "../board.js";
import { fault } from "../read/lines.js";
import { answerCells, completed, givensOf, type Mark, readBoard, readShading } from "../read/marks.js";
import { nurikabeModel } from "./rules.js";
import { boardOfSpec, type NurikabeSpec } from "./spec.js";

export function readMarks({ spec }: Instance<NurikabeSpec>, text: string): Givens {
  const board = boardOfSpec(spec);
  return givensOf(completed(nurikabeModel(spec), readSea(board, readBoard(text, board), false)));
}

export function readAnswer(
  { spec }: Instance<NurikabeSpec>,
  answer: readonly string[] | readonly number[],
): PartialAssignment {
  const board = boardOfSpec(spec);
  return readSea(board, answerCells(answer, board), true);
}

function readSea(
  { width, cells }: Board<number | "?" | null>,
  marks: readonly Mark[],
  isFinished: boolean,
): PartialAssignment {
  const values = readShading(marks, width, isFinished, cells);
  const sunk = cells.findIndex((clue, cell) => clue !== null && values[cell] === 1);
  if (sunk >= 0) throw fault(`${nameCell(width, sunk)} holds a clue, so it cannot be sea`, marks[sunk].line);
  return values;
}
