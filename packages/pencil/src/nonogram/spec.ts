import { invalid, isWhole } from "../board.js";

export const MAX_SIDE = 200;

export interface NonogramSpec {
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
}

export function checkSpec({ rows, columns }: NonogramSpec): void {
  for (const [kind, lines] of Object.entries({ row: rows, column: columns })) {
    if (!Array.isArray(lines) || lines.length === 0) throw invalid(`the ${kind}s`, "an array of clues", lines);
    for (const [index, clue] of lines.entries()) {
      if (Array.isArray(clue) && [...clue].every((run) => isWhole(run, clue.length > 1 ? 1 : 0))) continue;
      throw invalid(`the clue of ${kind} ${index + 1}`, "an array of positive lengths, or [0]", clue);
    }
  }
}

/** How many cells some lines' clues fill. */
export function filledBy(clues: readonly (readonly number[])[]): number {
  return clues.reduce((total, clue) => clue.reduce((a, b) => a + b, total), 0);
}
