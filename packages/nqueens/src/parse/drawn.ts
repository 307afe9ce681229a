import type { Choice } from "@puzzle-kit/core";
import { type GridFormat, readGrids } from "@puzzle-kit/grid";
import { MAX_SIZE } from "../model.js";
import { checkSquareCount, type Position } from "./position.js";

export const QUEENS = "Qq♛♕";
const BLOCKS = "#Xx×";

const FORMAT: GridFormat = {
  name: "chessboard",
  cell: /^[Qq♛♕#Xx×.·_-]$/,
  blank: /^[.·_-]$/,
  square: true,
  max: MAX_SIZE,
};

export function* readDrawnBoards(text: string): Generator<Position> {
  for (const { rows } of readGrids(text, FORMAT)) {
    const queens: Choice[] = [];
    const blocked: Choice[] = [];
    rows.forEach(({ cells, line }, row) => {
      cells.forEach((cell, column) => {
        if (cell && QUEENS.includes(cell)) queens.push([row, column]);
        if (cell && BLOCKS.includes(cell)) blocked.push([row, column]);
      });
      checkSquareCount(queens.length + blocked.length, line);
    });
    yield { n: rows.length, queens, blocked };
  }
}
