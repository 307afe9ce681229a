import { type GenerateContext, type Instance, range } from "@puzzle-kit/core";
import { rowsOf, writeGrid } from "../board.js";
import { fault } from "../read/lines.js";
import type { HashiSpec } from "./spec.js";

const LARGEST = 30;
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const [WATER, BRIDGE] = [0, -1];
/** The percentages of bridges that are double, and of those that may close a cycle. Singles and cycles make it hard. */
const AIMS = { easy: [55, 15], medium: [40, 30], hard: [25, 45], expert: [20, 60] };

/** Builds the solution a bridge at a time, from an island to a new one or an old one. No two islands touch. */
export function generate({
  size,
  difficulty,
  random,
}: GenerateContext): { instance: Instance<HashiSpec>; text: string } | undefined {
  if (size < 3 || size > LARGEST) throw fault(`generate makes Hashi of side 3 to ${LARGEST}, but this is ${size}`);
  const [doubles, cycles] = AIMS[difficulty ?? "medium"];
  // An island holds one more than its number of bridges.
  const cells = range(size * size).map(() => WATER);
  const at = (row: number, column: number): number | undefined =>
    column >= 0 && column < size ? cells[row * size + column] : undefined;
  const islands = [random(cells.length)];
  cells[islands[0]] = 1;
  for (let misses = 0; misses < 100 && islands.length < 0.3 * cells.length; misses++) {
    const from = islands[random(islands.length)];
    const [row, column] = [Math.floor(from / size), from % size];
    const [down, across] = STEPS[random(4)];
    const ahead = (distance: number) => at(row + distance * down, column + distance * across);
    let reach = 1;
    while (ahead(reach) === WATER) reach++;
    const joins = reach > 1 && (ahead(reach) ?? 0) > 0 && random(100) < cycles;
    if (!joins && reach < 3) continue;
    const length = joins ? reach : 2 + Math.min(random(reach - 2), random(reach - 2));
    const [endRow, endColumn] = [row + length * down, column + length * across];
    const to = endRow * size + endColumn;
    if (!joins) {
      if (STEPS.some(([y, x]) => (at(endRow + y, endColumn + x) ?? 0) > 0)) continue;
      islands.push(to);
      cells[to] = 1;
    }
    for (const step of range(1, length)) cells[from + step * (down * size + across)] = BRIDGE;
    const count = random(100) < doubles ? 2 : 1;
    for (const end of [from, to]) cells[end] += count;
    misses = 0;
  }
  const reaches = (line: number): boolean =>
    islands.some((cell) => cell % size === line) && islands.some((cell) => Math.floor(cell / size) === line);
  if (!reaches(0) || !reaches(size - 1)) return undefined;
  const grid = rowsOf(
    cells.map((cell) => (cell > 0 ? cell - 1 : null)),
    size,
  );
  return { instance: { spec: { grid } }, text: writeGrid(grid) };
}
