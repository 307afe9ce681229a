import { range } from "@puzzle-kit/core";
import { nameCell, rowsOf } from "../board.js";
import { fault, quote } from "./lines.js";
import { type CellFormat, checkSize, type Size } from "./table.js";

/** The size with which a game ID starts, such as "7x10": the columns, and then the rows. */
export function sizeOfId(parameters: string, max: number, line: number): Size {
  const [width, height = width] = (/^\d+(x\d+)?/.exec(parameters)?.[0] ?? "").split("x").map(Number);
  checkSize({ height, width }, max, line);
  return { height, width };
}

/** The rows of a description in which a digit is a clue, and a to z stand for 1 to 26 empty cells. */
export function gridOfId<Clue>(
  description: string,
  { height, width }: Size,
  format: CellFormat<Clue | null>,
  line: number,
): (Clue | null)[][] {
  const cells: (Clue | null)[] = [];
  for (const sign of description) {
    const clue = /\d/.test(sign) ? format.read(sign) : undefined;
    if (/[a-z]/.test(sign)) cells.push(...range(sign.charCodeAt(0) - 96).map(() => null));
    else if (clue !== undefined) cells.push(clue);
    else throw fault(`${nameCell(width, cells.length)} of this game ID has ${quote(sign)}, which is no clue`, line);
  }
  if (cells.length !== height * width) {
    throw fault(`a ${width}x${height} game ID needs ${height * width} cells, but this one has ${cells.length}`, line);
  }
  return rowsOf(cells, width);
}
