import { range } from "@puzzle-kit/core";

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const [WATER, BRIDGE, ISLAND] = [0, 1, 2];

/**
 * Connected islands that reach all four sides, and of which no two touch. `bridges` has the count for each
 * "from,to" of cells, the lower first.
 */
export function growBridges(
  size: number,
  random: (bound: number) => number,
): { islands: Set<number>; bridges: Map<string, number> } {
  const cells = range(size * size).map(() => WATER);
  const at = (row: number, column: number): number | undefined =>
    column >= 0 && column < size ? cells[row * size + column] : undefined;
  const islands = [random(cells.length)];
  const bridges = new Map<string, number>();
  cells[islands[0]] = ISLAND;
  for (let misses = 0; misses < 20 * size; misses++) {
    const from = islands[random(islands.length)];
    const [row, column] = [Math.floor(from / size), from % size];
    const [down, across] = STEPS[random(4)];
    const ahead = (distance: number): number | undefined => at(row + distance * down, column + distance * across);
    let reach = 1;
    while (ahead(reach) === WATER) reach++;
    const closesCycle = reach > 1 && ahead(reach) === ISLAND && random(10) === 0;
    if (!closesCycle && reach < 3) continue;
    const length = closesCycle ? reach : 2 + Math.min(random(reach - 2), random(reach - 2), random(4));
    const [endRow, endColumn] = [row + length * down, column + length * across];
    const to = endRow * size + endColumn;
    if (!closesCycle) {
      if (STEPS.some(([y, x]) => at(endRow + y, endColumn + x) === ISLAND)) continue;
      islands.push(to);
      cells[to] = ISLAND;
    }
    for (const step of range(1, length)) cells[from + step * (down * size + across)] = BRIDGE;
    bridges.set(`${Math.min(from, to)},${Math.max(from, to)}`, random(4) === 0 ? 2 : 1);
    misses = 0;
  }
  const reaches = (line: number): boolean =>
    islands.some((cell) => cell % size === line) && islands.some((cell) => Math.floor(cell / size) === line);
  return reaches(0) && reaches(size - 1) ? { islands: new Set(islands), bridges } : growBridges(size, random);
}
