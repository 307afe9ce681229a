// The rules again, cell by cell, with nothing from the plugin or the engine.
export interface Rules {
  side: number;
  /** A label for each cell: its box or its region. */
  areas: unknown[];
  cages?: { cells: number[]; sum?: number }[];
  diagonal?: boolean;
  antiKnight?: boolean;
}

export const cellsOf = (side: number) => Array.from({ length: side * side }, (_, cell) => cell);

export function boxes(height: number, width: number): string[] {
  const side = height * width;
  return cellsOf(side).map((cell) => `${Math.floor(cell / side / height)} ${Math.floor((cell % side) / width)}`);
}

function mustDiffer({ side, areas, cages = [], diagonal, antiKnight }: Rules, a: number, b: number): boolean {
  const [r, c, s, d] = [Math.floor(a / side), a % side, Math.floor(b / side), b % side];
  if (r === s || c === d || areas[a] === areas[b]) return true;
  if (diagonal && ((r === c && s === d) || (r + c === side - 1 && s + d === side - 1))) return true;
  if (antiKnight && Math.abs((r - s) * (c - d)) === 2) return true;
  return cages.some(({ cells }) => cells.includes(a) && cells.includes(b));
}

/** Whether `value` may follow the cells filled so far, in reading order. */
function mayFollow(rules: Rules, grid: number[], value: number): boolean {
  const cell = grid.length;
  if (grid.some((other, at) => other === value && mustDiffer(rules, at, cell))) return false;
  return (rules.cages ?? []).every(
    ({ cells, sum }) =>
      sum === undefined ||
      Math.max(...cells) !== cell ||
      cells.reduce((total, at) => total + (grid[at] ?? value), 0) === sum,
  );
}

export function isValid(rules: Rules, grid: number[]): boolean {
  const fits = (value: number, cell: number) =>
    value >= 1 && value <= rules.side && mayFollow(rules, grid.slice(0, cell), value);
  return grid.length === rules.side ** 2 && grid.every(fits);
}

/** Every solution, in order. A clue is a digit, and 0 a blank. */
export function bruteForce(rules: Rules, clues: number[] = [], grid: number[] = []): number[][] {
  if (grid.length === rules.side ** 2) return [grid];
  const values = clues[grid.length] ? [clues[grid.length]] : Array.from({ length: rules.side }, (_, at) => at + 1);
  return values.flatMap((value) => (mayFollow(rules, grid, value) ? bruteForce(rules, clues, [...grid, value]) : []));
}
