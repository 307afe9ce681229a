import { type Instance, range } from "@puzzle-kit/core";
import { fault, quote } from "../read/lines.js";
import { filledBy, type NonogramSpec } from "./spec.js";

/** The clues of a picture, whose cells are 0 or 1 in reading order. */
export function cluesOf(picture: readonly number[], width: number): NonogramSpec {
  const height = picture.length / width;
  const runsOf = (first: number, step: number, length: number): number[] => {
    const runs: number[] = [];
    for (let at = 0, cell = first; at < length; at++, cell += step) {
      if (!picture[cell]) continue;
      if (at > 0 && picture[cell - step]) runs[runs.length - 1]++;
      else runs.push(1);
    }
    return runs;
  };
  return {
    rows: range(height).map((row) => runsOf(row * width, 1, width)),
    columns: range(width).map((column) => runsOf(column, width, height)),
  };
}

/** A line of a file as the words of a clue, without a list's brackets and quotes, or a spreadsheet's padding. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,;|"'()[\]]+/).filter((word) => word !== "" && word !== "-" && word !== ".");
}

/** The lengths that words give. Zeros are padding. `name` is that of the row or column, which has `room` cells. */
export function readClue(words: readonly string[], name: string, room: number, line: number): number[] {
  const bad = words.find((word) => !/^\d+(\.0)?$/.test(word));
  if (bad !== undefined) throw fault(`the clue of ${name} must be whole numbers, but has ${quote(bad)}`, line);
  const clue = words.map(Number).filter((run) => run > 0);
  const needed = filledBy([clue]) + clue.length - 1;
  if (needed <= room) return clue;
  throw fault(`the clue ${quote(clue.join(" "))} of ${name} needs ${needed} cells, but there are ${room}`, line);
}

export function instanceOf(spec: NonogramSpec, notes: readonly string[] = []): Instance<NonogramSpec> {
  const [across, down] = [filledBy(spec.rows), filledBy(spec.columns)];
  const all = across === down ? notes : [...notes, `the rows' clues fill ${across} cells, but the columns' ${down}`];
  return all.length > 0 ? { spec, notes: all } : { spec };
}
