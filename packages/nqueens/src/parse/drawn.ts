import type { Choice } from "@puzzle-kit/core";
import { type GridFormat, type GridLine, readGrids } from "@puzzle-kit/grid";
import { MAX_SIZE } from "../model.js";
import { checkSquareCount, type Position } from "./position.js";

export const QUEENS = "Qq♛♕";
const BLOCKS = "#Xx×❌";
const DARK = /[⬛■]/;
const PLAYER_TITLE = /^\W*(solution|solved|answer|state|progress)\W*$/i;

const FORMAT: GridFormat = {
  name: "chessboard",
  cell: /^[Qq♛♕👑#Xx×❌⬛■.·_-]$/u,
  blank: /^[.·_-]$/,
  square: true,
  max: MAX_SIZE,
  unwrap: true,
};

export function* readDrawnBoards(text: string): Generator<Position> {
  let puzzle: Position | undefined;
  for (const { rows, heading } of readGrids(text, FORMAT)) {
    const queens: Choice[] = [];
    const blocked: Choice[] = [];
    const blocksDark = rows.some(({ text }) => DARK.test(text)) && !isChequered(rows);
    rows.forEach(({ cells, line }, row) => {
      cells.forEach((cell, column) => {
        if ((cell && QUEENS.includes(cell)) || cell === "👑") queens.push([row, column]);
        if ((cell && BLOCKS.includes(cell)) || (blocksDark && DARK.test(cell))) blocked.push([row, column]);
      });
      checkSquareCount(queens.length + blocked.length, line);
    });
    const position = { n: rows.length, queens, blocked };
    if (puzzle && heading.some(({ text }) => PLAYER_TITLE.test(text)) && carriesOn(position, puzzle)) continue;
    puzzle = position;
    yield position;
  }
}

/** Whether the empty squares are dark and light by turns. On any other board a dark one is blocked. */
function isChequered(rows: readonly GridLine[]): boolean {
  const shades = rows.flatMap(({ cells }, row) =>
    cells.flatMap((cell, column) => (/[⬛■.]/.test(cell) ? (row + column + Number(cell === ".")) % 2 : [])),
  );
  return new Set(shades).size === 1;
}

/** Whether a board has a puzzle's queens, and no queen on its blocked squares. */
function carriesOn({ n, queens }: Position, puzzle: Position): boolean {
  const placed = new Set(queens.map(String));
  const has = (square: Choice) => placed.has(`${square}`);
  return n === puzzle.n && puzzle.queens.every(has) && !puzzle.blocked.some(has);
}
