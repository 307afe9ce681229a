// How the data set writes each genre's puzzles and solutions.
import { type Model, type Puzzle, parseInstances, range } from "@puzzle-kit/core";
import { hashi, kakuro, kenken, nonogram, nurikabe, slitherlink } from "@puzzle-kit/pencil";
import sudoku from "@puzzle-kit/sudoku";
import type { Entry } from "./data-set.js";

export interface Genre {
  /** Its name in the data set. */
  readonly folder: string;
  /** The puzzle as a spec, which CP-SAT's model takes too, and a function that builds our model of it. */
  read(entry: Entry): { spec: unknown; model(): Model };
  /** The data set's solution, as the values of the model's visible variables. */
  values(entry: Entry): number[];
}

/** The plugin reads the data set's own text, and that is timed with the model. */
function plugin<Spec>(folder: string, puzzle: Puzzle<Spec>, values: Genre["values"]): Genre {
  const specOf = ({ problem }: Entry): Spec => [...parseInstances(puzzle, problem)][0].spec;
  return { folder, read: (entry) => ({ spec: specOf(entry), model: () => puzzle.model(specOf(entry)) }), values };
}

export const NOT_UNIQUE: readonly string[] = [
  "Kakuro 257_24x28",
  "Slitherlink random_15x15",
  "Starbattle starbattlefdd4c885_25x25",
];

const isEmpty = (word: string): boolean => word === "-" || word === ".";
const numberIn = (word: string): number | null => (isEmpty(word) ? null : Number(word));
const digits = ({ solution }: Entry): number[] => solution.flat().map((word) => numberIn(word) ?? 0);
export const shaded = ({ solution }: Entry): number[] => solution.flat().map((word) => Number(word === "x"));

/** The solution shades the inside of the loop. */
function loopSides({ solution, height, width }: Entry): number[] {
  const isInside = (row: number, column: number): boolean => solution[row]?.[column] === "x";
  const sides = (down: number, across: number): number[] =>
    range(height + down).flatMap((row) =>
      range(width + across).map((column) => Number(isInside(row, column) !== isInside(row - down, column - across))),
    );
  return [...sides(1, 0), ...sides(0, 1)];
}

/** The solution marks the water: 1 and 2 for bridges across, a and b for bridges down. */
function bridges({ lines, solution }: Entry): number[] {
  const leaving = (row: number, column: number): number[] => [
    ["1", "2"].indexOf(solution[row][column + 1]) + 1,
    ["a", "b"].indexOf(solution[row + 1]?.[column]) + 1,
  ];
  return lines.flatMap((line, row) => line.flatMap((word, column) => (isEmpty(word) ? [] : leaving(row, column))));
}

/** These Killers have the diagonal rule and do not say so. */
const DIAGONAL = [196, 197, 198, 248, 249, 257, 716, 717, 718, 719, 720, 726, 727, 728];

const killer: Genre = {
  folder: "KillerSudoku",
  read({ id, problem, height }) {
    const diagonals = DIAGONAL.includes(Number.parseInt(id, 10));
    const specOf = () => [...parseInstances(sudoku, problem, { variant: diagonals ? "diagonal" : undefined })][0].spec;
    return { spec: { size: height, cages: specOf().cages, diagonals }, model: () => sudoku.model(specOf()) };
  },
  values: digits,
};

export const GENRES: Record<string, Genre> = {
  killer,
  kenken: plugin("KenKen", kenken, digits),
  kakuro: plugin("Kakuro", kakuro, digits),
  nonogram: plugin("Nonogram", nonogram, shaded),
  slitherlink: plugin("Slitherlink", slitherlink, loopSides),
  hashi: plugin("Hashi", hashi, bridges),
  // Some of these solutions go on past the board.
  nurikabe: plugin("Nurikabe", nurikabe, (entry) =>
    shaded({ ...entry, solution: entry.solution.slice(0, entry.lines.length) }),
  ),
};
