import { generate, type Puzzle } from "@puzzle-kit/core";
import { clip } from "../../protocol/limits.js";
import type { HandlersOf } from "../../protocol/methods.js";
import type { Problem } from "../../protocol/problem.js";
import type { PuzzleInfo, SetupRequests } from "../../protocol/setup.js";
import { typedOptions } from "../problem.js";

export function setupHandlers(puzzles: readonly Puzzle[], puzzleOf: (problem: Problem) => Puzzle) {
  return {
    describe: () => puzzles.map(describe),
    generate({ problem, size, seed, difficulty }) {
      const puzzle = puzzleOf(problem);
      const [made] = generate(puzzle, size, { seed, difficulty, options: typedOptions(puzzle, problem) });
      return { input: made.text, difficulty: made.difficulty };
    },
  } satisfies HandlersOf<SetupRequests>;
}

function describe(puzzle: Puzzle): PuzzleInfo {
  return {
    name: puzzle.name,
    description: clip(puzzle.description),
    examples: puzzle.examples.slice(0, 100),
    options: Object.entries(puzzle.options ?? {}).map(([name, option]) => ({
      name,
      description: clip(option.description),
      type: option.type,
      default: option.default?.toString(),
      oneOf: option.type === "string" ? option.oneOf?.slice(0, 100) : undefined,
    })),
    generates: Boolean(puzzle.generate),
    paints: Boolean(puzzle.paint),
  };
}
