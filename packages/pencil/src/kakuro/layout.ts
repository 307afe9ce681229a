import { type GenerateContext, range } from "@puzzle-kit/core";
import { isConnected } from "../board.js";
import { runsOf } from "./spec.js";

/** Longer runs have so many ways to make a sum that few fillings are unique. */
const LONGEST_RUN = 6;
const TRIES = 200;

/**
 * Which cells are white, in the usual style: blocks along the top and the left, the rest alike under a half turn, no
 * run of one cell, and every white cell joined to the others.
 */
export function drawLayout(size: number, random: GenerateContext["random"]): boolean[] | undefined {
  const longest = Math.min(LONGEST_RUN, Math.max(4, size - 2));
  const all = range(size * size);
  const inner = all.filter((cell) => cell > size && cell % size > 0);
  for (let tried = 0; tried < TRIES; tried++) {
    const isWhite = all.map((cell) => cell > size && cell % size > 0);
    const block = (cell: number): void => {
      isWhite[cell] = false;
      isWhite[size * size + size - cell] = false;
    };
    for (const cell of inner) if (random(100) < 8) block(cell);
    for (;;) {
      const runs = runsOf({ height: size, width: size, cells: isWhite.map((white) => (white ? null : {})) });
      const faulty = runs.find(({ cells }) => cells.length === 1) ?? runs.find(({ cells }) => cells.length > longest);
      if (!faulty) break;
      block(faulty.cells[random(faulty.cells.length)]);
    }
    const white = inner.filter((cell) => isWhite[cell]);
    const touchesEachSide = white.some((cell) => cell < 2 * size) && white.some((cell) => cell % size === 1);
    const share = white.length / inner.length;
    if (share > 0.6 && share < 0.85 && touchesEachSide && isConnected(size, isWhite)) return isWhite;
  }
  return undefined;
}
