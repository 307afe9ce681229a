import { identityOf, type Picture, pictureOf, squaresOf } from "./shape.js";
import { fault, MAX_SIDE, type Piece } from "./spec.js";

const MAX_TEXT_LENGTH = 10_000;

const PENTOMINOES: Readonly<Record<string, string>> = {
  F: ".##/##./.#.",
  I: "#####",
  L: "#./#./#./##",
  N: ".#/.#/##/#.",
  P: "##/##/#.",
  T: "###/.#./.#.",
  U: "#.#/###",
  V: "#../#../###",
  W: "#../##./.##",
  X: ".#./###/.#.",
  Y: ".#/##/.#/.#",
  Z: "##./.#./.##",
};

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** One character for any index. Past the alphabet they come from the largest block of letters in Unicode. */
export function labelAt(index: number): string {
  return LETTERS[index] ?? String.fromCodePoint(0x4e00 + index);
}

function readPicture(text: string, index: number): Picture {
  const rows = text.split("/").map((row) => row.trim());
  const piece = `piece ${index + 1}`;
  if (!text.includes("#") || /[^#./]/.test(text.trim())) {
    throw fault(`${piece} must be drawn with # for a square, . for a gap and / between rows, as in ##/#.`);
  }
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) {
    throw fault(`${piece} may have at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`);
  }
  return pictureOf(squaresOf(rows));
}

/** Reads `##/#.,####`, or gives the twelve pentominoes. Pieces that can be turned into each other become copies. */
export function readPieces(text: string | undefined, flip: boolean, unlimited: boolean): Piece[] {
  if (text && text.length > MAX_TEXT_LENGTH) throw fault(`the pieces may take at most ${MAX_TEXT_LENGTH} characters`);
  const drawings = text?.trim().replace(/,$/, "").split(",") ?? Object.values(PENTOMINOES);
  const shapes = new Map<string, Piece>();
  for (const [index, picture] of drawings.map(readPicture).entries()) {
    const identity = identityOf(picture, flip);
    const name = text === undefined ? Object.keys(PENTOMINOES)[index] : labelAt(shapes.size);
    const piece = shapes.get(identity) ?? { name, picture, copies: 0 };
    shapes.set(identity, { ...piece, copies: unlimited ? null : (piece.copies ?? 0) + 1 });
  }
  return [...shapes.values()];
}
