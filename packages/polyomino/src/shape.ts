import { type CellMap, gridSymmetries } from "@puzzle-kit/grid";

export type Square = readonly [row: number, column: number];

/** A shape as equally long rows of `#` and `.`, with no empty margin. Equal shapes have equal pictures. */
export type Picture = readonly string[];

/** In reading order. */
export function squaresOf(picture: Picture): Square[] {
  return picture.flatMap((text, row) => [...text.matchAll(/#/g)].map(({ index }): Square => [row, index]));
}

export function areaOf(picture: Picture): number {
  return picture.reduce((area, row) => area + row.replaceAll(".", "").length, 0);
}

/** There must be at least one square. */
export function pictureOf(squares: readonly Square[]): Picture {
  const [[top, height], [left, width]] = [0, 1].map((axis) => {
    const least = squares.reduce((min, square) => Math.min(min, square[axis]), Number.POSITIVE_INFINITY);
    return [least, squares.reduce((span, square) => Math.max(span, square[axis] - least + 1), 0)];
  });
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  for (const [row, column] of squares) rows[row - top][column - left] = "#";
  return rows.map((row) => row.join(""));
}

export function moved(picture: Picture, move: CellMap): Picture {
  return pictureOf(squaresOf(picture).map(([row, column]) => move(row, column)));
}

/** The different ways in which a piece may lie. They are sorted, so the first is the same however it was drawn. */
export function orientationsOf(picture: Picture, flip: boolean): Picture[] {
  const [mirror, quarterTurn] = gridSymmetries(1, 1);
  const all = flip ? [picture, moved(picture, mirror)] : [picture];
  for (let i = 0; i < (flip ? 6 : 3); i++) all.push(moved(all[i], quarterTurn));
  return [...new Set(all.map(String))].sort().map((text) => text.split(","));
}

/** Equal for two pieces exactly when they are interchangeable. */
export function identityOf(picture: Picture, flip: boolean): string {
  return `${orientationsOf(picture, flip)[0]}`;
}

export function neighboursOf([row, column]: Square): Square[] {
  return [
    [row - 1, column],
    [row, column - 1],
    [row, column + 1],
    [row + 1, column],
  ];
}

/** Splits squares into the groups that are joined edge to edge. */
export function connectedParts(squares: readonly Square[]): Square[][] {
  const left = new Set(squares.map(String));
  return squares.flatMap((start) => {
    if (!left.delete(`${start}`)) return [];
    const part = [start];
    for (const square of part) part.push(...neighboursOf(square).filter((next) => left.delete(`${next}`)));
    return [part];
  });
}
