import { type Difficulty, type GenerateContext, type Instance, range } from "@puzzle-kit/core";
import { isConnected, partAt, rowsOf, writeGrid } from "../board.js";
import { fault } from "../read/lines.js";
import { instanceOf } from "./read.js";
import { nurikabeModel } from "./rules.js";
import type { NurikabeSpec } from "./spec.js";

const LARGEST = 10;
/** Larger islands can lie in more ways. */
const LARGEST_ISLAND: Readonly<Record<Difficulty, number>> = { easy: 3, medium: 4, hard: 5, expert: 7 };

/** Raises islands until no pool is left, and then moves clues onto land that another solution would flood. */
export function generate(context: GenerateContext): { instance: Instance<NurikabeSpec>; text: string } | undefined {
  const { size, shuffle, solve } = context;
  if (size < 4 || size > LARGEST) throw fault(`generate makes Nurikabe of side 4 to ${LARGEST}, but this is ${size}`);
  const isLand = raiseIslands(context);
  if (!isLand) return undefined;
  const cells = range(size * size);
  const parts = cells.filter((cell) => isLand[cell]).map((cell) => partAt(size, isLand, cell));
  const islands = parts.filter((part) => part[0] === Math.min(...part));
  const clues = islands.map((island) => shuffle(island)[0]);
  for (let round = 0; round < 2 * islands.length; round++) {
    const grid = rowsOf(
      cells.map((cell) => islands[clues.indexOf(cell)]?.length ?? null),
      size,
    );
    const rival = solve(nurikabeModel({ grid }), 2).find((sea) =>
      cells.some((cell) => isLand[cell] && sea[cell] === 1),
    );
    if (!rival) return { instance: instanceOf(grid), text: writeGrid(grid) };
    const [flooded] = shuffle(cells.filter((cell) => isLand[cell] && rival[cell] === 1));
    clues[islands.findIndex((island) => island.includes(flooded))] = flooded;
  }
  return undefined;
}

/** Each pool loses a cell that the sea can spare, by choice one that adds to an island: a board of 1s solves itself. */
function raiseIslands({ size, difficulty = "medium", shuffle }: GenerateContext): boolean[] | undefined {
  const isLand = range(size * size).map(() => false);
  const sizeWith = (cell: number): number => partAt(size, isLand.with(cell, true), cell).length;
  const canRise = (cell: number): boolean =>
    sizeWith(cell) <= LARGEST_ISLAND[difficulty] &&
    isConnected(
      size,
      isLand.map((land, other) => !land && other !== cell),
    );
  for (const corner of shuffle(range(size * size - size).filter((cell) => cell % size < size - 1))) {
    const pool = [corner, corner + 1, corner + size, corner + size + 1];
    if (pool.some((cell) => isLand[cell])) continue;
    const open = shuffle(pool).filter(canRise);
    if (open.length === 0) return undefined;
    isLand[open.find((cell) => sizeWith(cell) > 1) ?? open[0]] = true;
  }
  return isLand;
}
