import type { Choice } from "@puzzle-kit/core";
import { fault, quote } from "./position.js";

/** Reads `b4,d5` as on a chessboard, where a1 is at the bottom left. After z the files go on with aa, ab, and so on. */
export function readChessSquares(text: string, n: number): Choice[] {
  return (text.match(/[^\s,;]+/g) ?? []).map((name) => {
    const match = /^([a-z]{1,3})(\d+)$/.exec(name.toLowerCase());
    if (!match) throw fault(`a given queen is a letter and a number, such as b4, but this is ${quote(name)}`);
    const file = [...match[1]].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
    const rank = Number(match[2]);
    if (file > n || rank < 1 || rank > n) throw fault(`the given queen ${quote(name)} is off the ${n}x${n} board`);
    return [n - rank, file - 1];
  });
}
