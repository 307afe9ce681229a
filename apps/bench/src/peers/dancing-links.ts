// Each puzzle as an exact cover, for the npm package dancing-links. Nothing here uses the engine's search.
import { range } from "@puzzle-kit/core";
import { DancingLinks } from "dancing-links";

function covers(columns: number, rows: readonly number[][], limit = Infinity): number[][] {
  const solver = new DancingLinks<number>().createSolver({ columns });
  solver.addSparseConstraints(rows.map((columnIndices, data) => ({ data, columnIndices })));
  return (limit < Infinity ? solver.find(limit) : solver.findAll()).map((cover) => cover.map(({ data }) => data));
}

/** Rows and columns go in from the middle outwards, the order that Knuth found fastest. */
export function queens(n: number): number {
  const solver = new DancingLinks<number>().createSolver({ primaryColumns: 2 * n, secondaryColumns: 4 * n - 2 });
  const fromMiddle = range(n).sort((a, b) => Math.abs(2 * a - n + 1) - Math.abs(2 * b - n + 1));
  for (const row of range(n)) {
    for (const column of range(n)) {
      solver.addSparseConstraint(row * n + column, {
        primary: [2 * fromMiddle.indexOf(row), 2 * fromMiddle.indexOf(column) + 1],
        secondary: [row + column, 3 * n - 2 + row - column],
      });
    }
  }
  return solver.findAll().length;
}

/** The solution of an 81-character line, if it has exactly one. */
export function sudoku(line: string): string {
  const candidates = range(729).filter(
    (at) => !/[1-9]/.test(line[Math.floor(at / 9)]) || +line[Math.floor(at / 9)] === (at % 9) + 1,
  );
  const rows = candidates.map((at) => {
    const [cell, digit] = [Math.floor(at / 9), at % 9];
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
    return [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * box + digit];
  });
  const found = covers(324, rows, 2);
  const digits = (cover: number[]): number[] => cover.sort((a, b) => a - b).map((index) => (candidates[index] % 9) + 1);
  return found.length === 1 ? digits(found[0]).join("") : "not unique";
}

export function langford(n: number): number {
  const rows = range(n).flatMap((index) => range(2 * n - index - 2).map((at) => [index, n + at, n + at + index + 2]));
  return covers(3 * n, rows).length;
}

const PENTOMINOES =
  ".##/##./.#. ##### ####/#... ##../.### ###/##. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##";

function orientations(picture: string): number[][][] {
  let cells = picture
    .split("/")
    .flatMap((line, row) => [...line].flatMap((mark, column) => (mark === "#" ? [[row, column]] : [])));
  const found = new Map<string, number[][]>();
  for (const turn of range(8)) {
    cells = cells.map(([row, column]) => (turn === 4 ? [column, row] : [column, -row]));
    const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    const shape = cells.map(([row, column]) => [row - top, column - left]).sort();
    found.set(String(shape), shape);
  }
  return [...found.values()];
}

export function pentominoes(height: number, width: number): number {
  const rows = PENTOMINOES.split(" ").flatMap((picture, piece) =>
    orientations(picture).flatMap((shape) =>
      range(height * width).flatMap((at) => {
        const cells = shape.map(([row, column]) => [row + Math.floor(at / width), column + (at % width)]);
        const fits = cells.every(([row, column]) => row < height && column < width);
        return fits ? [[piece, ...cells.map(([row, column]) => 12 + row * width + column)]] : [];
      }),
    ),
  );
  return covers(12 + height * width, rows).length;
}
