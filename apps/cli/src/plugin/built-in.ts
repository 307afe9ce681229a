/** Each built-in puzzle's module URL. Functions, so that a run resolves only the one that it needs. */
export const BUILT_IN: ReadonlyMap<string, () => string> = new Map([
  ["nqueens", () => import.meta.resolve("@puzzle-kit/nqueens")],
  ["sudoku", () => import.meta.resolve("@puzzle-kit/sudoku")],
  ["star-battle", () => import.meta.resolve("@puzzle-kit/star-battle")],
  ["polyomino", () => import.meta.resolve("@puzzle-kit/polyomino")],
]);

export const BUILT_IN_NAMES: string = [...BUILT_IN.keys()].join(", ");
