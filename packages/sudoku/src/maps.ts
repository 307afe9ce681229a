// From a label for each cell, however it was written, to checked regions and cages.
import { range } from "@puzzle-kit/core";
import { type Cage, cellName, invalid, neighbours, renumbered } from "./spec.js";

/** The line on which a cell is written. */
export type Places = (cell: number) => number;

/** A region may be in several parts, as on a board that wraps round. */
export function regionsOf(labels: readonly unknown[], lineOf: Places): number[] {
  const side = Math.sqrt(labels.length);
  const bare = labels.indexOf(undefined);
  if (bare >= 0) throw invalid(`${cellName(side, bare)} is in no region`, lineOf(bare));
  const regions = renumbered(labels);
  const sizes = regions.map((region) => regions.filter((other) => other === region).length);
  const cell = sizes.indexOf(Math.min(...sizes.filter((size) => size !== side)));
  if (cell < 0) return regions;
  throw invalid(
    `a region needs ${side} cells, but the one at ${cellName(side, cell)} has ${sizes[cell]}`,
    lineOf(cell),
  );
}

/** The connected parts of a board, as the first cell of each cell's part. */
export function partsOf(side: number, areJoined: (cell: number, next: number) => boolean): number[] {
  const parts: number[] = [];
  for (const first of range(side * side)) {
    if (first in parts) continue;
    const reached = new Set([first]);
    for (const cell of reached) {
      parts[cell] = first;
      for (const next of neighbours(side, cell)) if (areJoined(cell, next)) reached.add(next);
    }
  }
  return parts;
}

/**
 * `sums` has each cage's sum in one of its cells or in all of them, and 0 elsewhere. A label may serve again for a cage
 * that does not touch the first, so parts with the same label are one cage only if some part has no sum of its own.
 */
export function cagesOf(
  labels: readonly unknown[],
  sums: readonly number[],
  lineOf: Places,
  lineOfSum = lineOf,
): Cage[] {
  const side = Math.sqrt(labels.length);
  const all = range(labels.length);
  const stray = all.find((cell) => labels[cell] === undefined && sums[cell] > 0);
  if (stray !== undefined) throw invalid(`the sum in ${cellName(side, stray)} is in no cage`, lineOfSum(stray));
  const parts = partsOf(side, (cell, next) => labels[cell] === labels[next]);
  const summed = new Set(parts.filter((_, cell) => sums[cell] > 0));
  const shared = new Set(labels.filter((_, cell) => !summed.has(parts[cell])));
  const owners = all.map((cell) => (shared.has(labels[cell]) ? labels.indexOf(labels[cell]) : parts[cell]));
  const firsts = all.filter((cell) => owners[cell] === cell && labels[cell] !== undefined);
  return firsts.map((first) => {
    const cells = all.filter((cell) => owners[cell] === first);
    const name = `the cage at ${cellName(side, first)}`;
    if (cells.length > side)
      throw invalid(`a cage may have ${side} cells, but ${name} has ${cells.length}`, lineOf(first));
    const written = cells.filter((cell) => sums[cell] > 0);
    if (written.length === 0) return { cells };
    const sum = sums[written[0]];
    if (written.length > 1 && cells.some((cell) => sums[cell] !== sum)) {
      throw invalid(`${name} has a second sum, in ${cellName(side, written[1])}`, lineOfSum(written[1]));
    }
    const least = (cells.length * (cells.length + 1)) / 2;
    const most = cells.length * (side + 1) - least;
    if (sum >= least && sum <= most) return { cells, sum };
    throw invalid(`${name} must add up to between ${least} and ${most}, but its sum is ${sum}`, lineOfSum(written[0]));
  });
}

/** How cages differ from a usual Killer's, whose sums cover the board. */
export function shortfall(cages: readonly Cage[], side: number): string | undefined {
  const bare = cages.find(({ sum }) => sum === undefined);
  if (bare) return `the cage at ${cellName(side, bare.cells[0])} has no sum`;
  if (cages.flatMap(({ cells }) => cells).length < side * side) return "some cells are in no cage";
  const [total, needed] = [cages.reduce((part, { sum = 0 }) => part + sum, 0), (side * side * (side + 1)) / 2];
  return total === needed ? undefined : `the sums add up to ${total}, where a full grid's digits make ${needed}`;
}
