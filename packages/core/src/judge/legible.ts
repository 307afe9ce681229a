import { invalidInput, show } from "../support/errors.js";
import { numbersOf } from "./interpret.js";
import { isBlank, isNumber, type Shape } from "./shape.js";
import type { Answer, Row } from "./types.js";

const DATE_TIME_OR_SIZE =
  /\b\d+ ?[x×] ?\d+\b(?! ?[x×])|\b\d{4}-\d\d-\d\d|\b\d\d?[/.]\d\d?[/.]\d{4}\b|\d\d?:\d\d(:\d\d)?(?![:\d])|\d\.\d+/g;

/** Whether a line that reads like a title also holds what could be an answer, or a row of one. */
export function couldBeAnswer(line: string, shape: Shape): boolean {
  const { width, lineCells, onlyMark } = shape;
  const text = line.replace(DATE_TIME_OR_SIZE, " at ");
  const listLength = Math.min(...shape.listLengths);
  if (listLength === 1 && /\b(solution|answer)\b[ #\d]*([:=]|is) *-?\d/i.test(text)) return true;
  const enough = Math.max(2, listLength - (listLength > 4 ? 1 : 0));
  if (text.split(/\p{L}{2,}/u).some((part) => (part.match(/\d+/g)?.length ?? 0) >= enough)) return true;

  if (!shape.hasReader && listLength > 1 && text.match(/\p{L} *[:=] *-?\d/gu)?.length === listLength) return true;

  const isCell = (cell: string): boolean => shape.rowsPrint(cell) || (onlyMark !== undefined && isBlank(cell));
  const isRow = (cells: readonly string[]): boolean =>
    cells.length >= Math.max(3, width) && cells.some((cell) => !isBlank(cell));
  // One number may be a serial number, even where rows are digits.
  if (
    (text.match(/\d+/g) ?? []).filter(
      (digits) => isRow([...digits]) && [...digits].every(isCell) && shape.hasNumericRows,
    ).length > 1
  )
    return true;
  let run: string[] = [];
  for (const word of text.split(/[\s,;:=|/"'()[\]{}]+/)) {
    const cells = [...word];
    if (word.length > 3 && word.length === lineCells && cells.every((cell) => shape.prints(cell))) {
      if (cells.some((cell) => !isBlank(cell)) && !shape.isWordy) return true;
    }
    if (!cells.every(isCell) || (shape.isWordy && word.length > 1)) run = [];
    else if (cells.length > 1 ? isRow(cells) && !isNumber(word) : run.push(...cells) && isRow(run)) return true;
  }
  return false;
}

/** Where the latest titles begin to name a board's worth of places, such as "row 1, column 3", if they do. */
export function startOfPlaces(titles: readonly Row[], { height, width }: Shape): Row | undefined {
  let places = 0;
  for (let index = titles.length - 1; index >= 0 && height > 2; index--) {
    const { line, text } = titles[index];
    const numbers = (text.match(/\d+/g) ?? []).map(Number);
    const isAdjacent = (titles[index + 1]?.line ?? line) - line <= 1;
    if (!isAdjacent || numbers.length < 2 || numbers.some((number) => number > Math.max(height, width))) break;
    places += numbers.length >> 1;
    if (places >= height) return titles[index];
  }
  return undefined;
}

/**
 * Tells answers that are wrong from those whose form was not understood. It is shown each answer that gave no full set
 * of values. One of the wrong size is merely wrong if it is written in the puzzle's own symbols, unless nothing in the
 * whole text comes near the size of an answer.
 */
export class Legibility {
  readonly #shape: Shape;
  #firstFar: Error | undefined;
  #far = 0;

  constructor(shape: Shape) {
    this.#shape = shape;
  }

  /** @throws `INVALID_INPUT` if the answer is in some unknown notation. */
  examine(answer: Answer, reason: string): void {
    if (answer.fault) return;
    const shape = this.#shape;
    const refusal = (cause: string): Error =>
      invalidInput(
        `cannot read ${show(answer.rows[0])} as ${answer.rows.length > 1 ? "the start of " : ""}an answer: ${cause}`,
        answer.line,
      );
    const ratios = sizeRatios(answer, shape);
    const foreign = numbersOf(answer) ? undefined : foreignSymbol(answer, shape);
    if (foreign !== undefined) {
      const { onlyMark } = shape;
      if (onlyMark !== undefined && !answer.rows.some((row) => row.includes(onlyMark))) {
        throw refusal(
          `${show(foreign)} is no symbol of this puzzle; give a list of numbers, or a board of ${show(onlyMark)} and "."`,
        );
      }
      if (!ratios.includes(1)) throw refusal(`it has ${show(foreign)} in it, and ${reason}`);
    }
    if (answer.content.length === 0 || ratios.some((ratio) => ratio > 0.5 && ratio < 2)) return;
    this.#far++;
    this.#firstFar ??= refusal(shape.hasReader || numbersOf(answer) ? reason : "it is far from the size of one");
  }

  /** @throws `INVALID_INPUT` if none of all the answers was near the right size. */
  finish(answers: number): void {
    if (this.#firstFar && this.#far === answers) throw this.#firstFar;
  }
}

/** The answer's size, over each size that it might rightly have. */
function sizeRatios(answer: Answer, shape: Shape): number[] {
  const numbers = numbersOf(answer);
  if (numbers) return shape.listLengths.map((length) => numbers.length / length);
  const cells = answer.rows.reduce((sum, row) => sum + shape.cells(row).length, 0);
  const asBoard = cells / shape.boardCells;
  if (answer.rows.length === 1) return [asBoard, cells / shape.lineCells];
  // Rows that vary in length tell nothing by it.
  return !shape.isPlainBoard && answer.rows.length === shape.height ? [1] : [asBoard];
}

/** A character of a kind that the puzzle never prints. */
function foreignSymbol({ rows }: Answer, shape: Shape): string | undefined {
  const prints = (symbol: string): boolean => (rows.length === 1 ? shape.prints(symbol) : shape.rowsPrint(symbol));
  const isKin = (symbol: string): boolean =>
    /\d/.test(symbol) ? [..."0123456789"].some(prints) : /\p{L}/u.test(symbol) && shape.hasLetters;
  return rows
    .flatMap((row) => [...shape.words(row).join("")])
    .find((symbol) => !prints(symbol) && !isBlank(symbol) && !isKin(symbol));
}
