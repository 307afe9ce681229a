import type { Givens, Instance } from "@puzzle-kit/core";
import { readDigit, readDigitMarks } from "../digits.js";
import { answerWithoutFrame, withoutFrame } from "../read/frame.js";
import { answerCells, readBoard } from "../read/marks.js";
import type { KenkenSpec } from "./spec.js";

/** The cages' clues stand in the walls between rows, which always have a corner or a stroke across. */
const drawnCells = (inside: string): string[] =>
  /[━┏┓┗┛┣┫┳┻╋]/.test(inside) ? [] : (inside.match(/[^\s┃[\]|]+/g) ?? []);

export function readAnswer(
  { spec: { size } }: Instance<KenkenSpec>,
  answer: readonly string[] | readonly number[],
): number[] {
  const marks = answerCells(answerWithoutFrame(answer, drawnCells), { height: size, width: size });
  return marks.map((mark, cell) => readDigit(mark, size, cell, size));
}

export function readMarks({ spec: { size } }: Instance<KenkenSpec>, text: string): Givens {
  return readDigitMarks(readBoard(withoutFrame(text, drawnCells), { height: size, width: size }), size, size);
}
