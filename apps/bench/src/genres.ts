// How the data set writes each genre's puzzles and solutions.
import { type Model, type Puzzle, parseInstances, range } from "@puzzle-kit/core";
import { hashi, kakuroModel, kenkenModel, nonogramModel, nurikabe, slitherlink } from "@puzzle-kit/pencil";
import { killer } from "./cases/killer.js";
import type { Entry } from "./data-set.js";

export interface Genre {
  /** Its name in the data set. */
  readonly folder: string;
  /** The puzzle as a spec, which CP-SAT's model takes too, and a function that builds our model of it. */
  read(entry: Entry): { spec: unknown; model(): Model };
  /** The data set's solution, as the values of the model's visible variables. */
  values(entry: Entry): number[];
}

function genre<Spec>(
  folder: string,
  model: (spec: Spec) => Model,
  specOf: (entry: Entry) => NoInfer<Spec>,
  values: Genre["values"],
): Genre {
  const read = (entry: Entry) => {
    const spec = specOf(entry);
    return { spec, model: () => model(spec) };
  };
  return { folder, read, values };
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

/** A grid of clues, each somewhere in its cage, and then a grid of the cages' labels. */
function cagesOf({ lines, height }: Entry): { cells: number[]; clue: string | undefined }[] {
  const [clues, labels] = [lines.slice(0, height).flat(), lines.slice(height).flat()];
  return [...new Set(labels)].map((label) => {
    const cells = range(labels.length).filter((cell) => labels[cell] === label);
    return { cells, clue: cells.map((cell) => clues[cell]).find((word) => !isEmpty(word)) };
  });
}

const OPERATORS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/" } as const;

function kenkenSpec(entry: Entry): Parameters<typeof kenkenModel>[0] {
  const cages = cagesOf(entry).flatMap(({ cells, clue }) => {
    if (clue === undefined) return [];
    return { cells, target: Number.parseInt(clue, 10), operator: OPERATORS[clue.at(-1) as keyof typeof OPERATORS] };
  });
  return { size: entry.height, cages };
}

function kakuroCell(word: string): { down: number | undefined; across: number | undefined } | null {
  const [down, across] = word.split(",").map((part) => Number(part) || undefined);
  return word === "0" ? null : { down, across };
}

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

export const GENRES: Record<string, Genre> = {
  killer,
  kenken: genre("KenKen", kenkenModel, kenkenSpec, digits),
  kakuro: genre("Kakuro", kakuroModel, ({ lines }) => ({ grid: lines.map((line) => line.map(kakuroCell)) }), digits),
  nonogram: genre(
    "Nonogram",
    nonogramModel,
    ({ lines, width }) => {
      const clues = lines.map((line) => line.map(Number));
      return { columns: clues.slice(0, width), rows: clues.slice(width) };
    },
    shaded,
  ),
  slitherlink: plugin("Slitherlink", slitherlink, loopSides),
  hashi: plugin("Hashi", hashi, bridges),
  // Some of these solutions go on past the board.
  nurikabe: plugin("Nurikabe", nurikabe, (entry) =>
    shaded({ ...entry, solution: entry.solution.slice(0, entry.lines.length) }),
  ),
};
