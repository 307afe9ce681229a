import type { Puzzle } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import { clip } from "../protocol/limits.js";
import type { HandlersOf, Requests } from "../protocol/methods.js";
import { EDITOR, type Problem } from "../protocol/problem.js";
import { countHandlers } from "./handlers/count.js";
import { setupHandlers } from "./handlers/setup.js";
import { solveHandlers } from "./handlers/solve.js";
import { watchHandlers } from "./handlers/watch.js";
import { open } from "./problem.js";

export type Handlers = HandlersOf<Requests>;

export function handlersFor(puzzles: readonly Puzzle[]): Handlers {
  function puzzleOf(problem: Pick<Problem, "puzzle">): Puzzle {
    const puzzle = puzzles.find(({ name }) => problem.puzzle === name || problem.puzzle === EDITOR);
    if (!puzzle) throw invalidInput(`there is no puzzle called "${clip(problem.puzzle, 60)}"`);
    return puzzle;
  }
  const opened = (problem: Problem) => open(puzzleOf(problem), problem);
  return {
    ...setupHandlers(puzzles, puzzleOf),
    ...solveHandlers(opened),
    ...watchHandlers(opened),
    ...countHandlers(opened),
  };
}
