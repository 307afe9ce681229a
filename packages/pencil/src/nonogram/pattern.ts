import type { Choice, Instance } from "@puzzle-kit/core";
import { sizeOfId } from "../read/game-id.js";
import { fault, quote } from "../read/lines.js";
import { instanceOf, readClue } from "./clues.js";
import { MAX_SIDE, type NonogramSpec } from "./spec.js";

/** The letter that skips 25 cells and gives none. */
const SKIP = 25;

/** A game ID of Pattern: the columns' clues and then the rows', and after a comma any cells that are given. */
export function readPattern(parameters: string, description: string, line: number): Instance<NonogramSpec> {
  const [, list, given] = /^([^,]*\/[^,]*)(?:,([a-z]*))?$/i.exec(description) ?? [];
  if (!/^\d+(x\d+)?$/.test(parameters) || !list) {
    throw fault(
      `a game ID of Pattern is like "3x2:2/1/1/1.1/2", but this is ${quote(`${parameters}:${description}`)}`,
      line,
    );
  }
  const { height, width } = sizeOfId(parameters, MAX_SIDE, line);
  const clues = list.split("/").map((clue) => (clue ? clue.split(".") : []));
  if (clues.length !== width + height) {
    throw fault(
      `${width} columns and ${height} rows need ${width + height} clues, but there are ${clues.length}`,
      line,
    );
  }
  const columns = clues.slice(0, width).map((words, at) => readClue(words, `column ${at + 1}`, height, line));
  const rows = clues.slice(width).map((words, at) => readClue(words, `row ${at + 1}`, width, line));
  const instance = instanceOf({ rows, columns });
  return given === undefined ? instance : { ...instance, givens: { required: readGiven(given, height * width, line) } };
}

/** A letter skips cells, none for `a`, and gives the next: filled if it is a capital. The last one skips to the end. */
function readGiven(letters: string, cells: number, line: number): Choice[] {
  const required: Choice[] = [];
  let cell = 0;
  for (const letter of letters) {
    const skipped = Number.parseInt(letter, 36) - 10;
    cell += skipped;
    if (skipped < SKIP && cell < cells) required.push([cell++, Number(letter < "a")]);
  }
  if (cell === cells) return required;
  throw fault(`the given cells of this game ID cover ${cell} cells, but the board has ${cells}`, line);
}
