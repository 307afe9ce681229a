import {
  type Choice,
  type Givens,
  isSolution,
  type Model,
  type PartialAssignment,
  type Solution,
} from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { fault, Lines, quote } from "./lines.js";
import { COLOUR } from "./picture.js";
import { isBlank, type Size, tokensOf } from "./table.js";

/** What a player wrote in one cell. */
export interface Mark {
  readonly text: string;
  readonly line: number;
}

/** The cells of a player's board in reading order, under a header or not. It has plain rows, or a terminal's frame. */
export function readBoard(text: string, { height, width }: Size, hasCommas = false): Mark[] {
  const lines = new Lines(text.replace(COLOUR, ""));
  const rows: Mark[][] = [];
  for (let next = lines.take(); next; next = lines.take()) {
    const { text, line } = next;
    if (/^\s*(```|[┏┣┗])|\p{L}{3}/u.test(text.replace(/null|none|[xo]/gi, ""))) continue;
    const isHeader =
      rows.length === 0 && text.trim() === `${height} ${width}` && (width !== 2 || lines.peek(height - 1));
    if (isHeader) continue;
    const tokens = /[┃█]/.test(text) ? drawnTokens(text, width) : tokensOf(text, hasCommas, width);
    if (tokens.length !== width) throw fault(`a row needs ${width} cells, but this one has ${tokens.length}`, line);
    if (rows.length === height) throw fault(`the puzzle has ${height} rows, but this board has more`, line);
    rows.push(tokens.map((text) => ({ text, line })));
  }
  if (rows.length < height) throw fault(`the puzzle has ${height} rows, but this board has ${rows.length}`);
  return rows.flat();
}

/** The cells of a row that a terminal drew. Shaded ones run together there, so they are told by their length. */
function drawnTokens(text: string, width: number): string[] {
  const words = text.replaceAll("[█]", "███").match(/█+|[^\s█[\]|\u2500-\u257f]+/g) ?? [];
  const runs = words.filter((word) => word[0] === "█");
  const pitch = runs.join("").length / Math.max(1, width - words.length + runs.length);
  return words.flatMap((word) => (word[0] === "█" ? [..."█".repeat(Math.round(word.length / pitch))] : word));
}

/** An answer's cells, from its rows or from one number for each. */
export function answerCells(answer: readonly string[] | readonly number[], size: Size, hasCommas = false): Mark[] {
  if (typeof answer[0] === "string") {
    return readBoard(answer.length === 1 ? answer[0].replaceAll("/", "\n") : answer.join("\n"), size, hasCommas);
  }
  const needed = size.height * size.width;
  if (answer.length !== needed) throw fault(`an answer needs ${needed} numbers, but this one has ${answer.length}`);
  return answer.map((value) => ({ text: String(value), line: 1 }));
}

export function badMark({ text, line }: Mark, width: number, cell: number, expected: string): Error {
  return fault(`${nameCell(width, cell)} must be ${expected}, but is ${quote(text)}`, line);
}

const SHADED = /^([#*■⬛1]|█+)$/;
const CROSS = /^[xX×✕✗]$/;
const CLEAR = /^[oO□⬜0]$/;

/**
 * 1 for each shaded cell, 0 for each that is clear, and `null` for the rest. A finished board has no such rest, and a
 * cross on it is shading unless something else is. A cell that shows its clue is clear.
 */
export function readShading(
  marks: readonly Mark[],
  width: number,
  isFinished: boolean,
  clues: readonly (number | string | null)[] = [],
): PartialAssignment {
  // Ones and zeros alone are a matrix, even where a clue is 1.
  const isMatrix = marks.every(({ text }) => /^[01]$/.test(text)) && marks.some(({ text }) => text === "0");
  const isClue = (cell: number): boolean => !isMatrix && marks[cell].text === String(clues[cell] ?? "\n");
  const crossesShade = isFinished && !marks.some(({ text }, cell) => SHADED.test(text) && !isClue(cell));
  return marks.map((mark, cell) => {
    if (isClue(cell) || CLEAR.test(mark.text)) return 0;
    if (SHADED.test(mark.text)) return 1;
    if (CROSS.test(mark.text)) return Number(crossesShade);
    if (isBlank(mark.text)) return isFinished ? 0 : null;
    throw badMark(mark, width, cell, '"#" if it is shaded, "x" if it is not, or a dot');
  });
}

/** The values that are set, as a player's marks. */
export function givensOf(values: PartialAssignment): Givens {
  return { required: values.flatMap((value, variable): Choice[] => (value == null ? [] : [[variable, value]])) };
}

/** A finished board leaves its zeros unmarked. If that makes these values a solution, it is all of them. */
export function completed(model: Model, values: PartialAssignment): PartialAssignment {
  const filled = values.map((value) => value ?? 0);
  const hidden = model.hidden?.map(() => null) ?? [];
  return isSolution(model, [...filled, ...hidden] as Solution) ? filled : values;
}
