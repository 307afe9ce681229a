import { generate, type Puzzle } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import { clip } from "../protocol/limits.js";
import type { PuzzleInfo, Reply } from "../protocol/replies.js";
import { EDITOR, type Method, type Problem, type Requests } from "../protocol/requests.js";
import { solution } from "./browse.js";
import { finish, plan, remaining, run } from "./count.js";
import { edit } from "./edit.js";
import { check, hint } from "./explain.js";
import { stepOnGpu } from "./gpu.js";
import { open, typedOptions } from "./problem.js";
import { show } from "./show.js";
import { frame, tally } from "./watch.js";

export type Handlers = { [M in Method]: (request: Requests[M]) => M extends "gpu" ? Promise<Reply<M>> : Reply<M> };

export function handlersFor(puzzles: readonly Puzzle[]): Handlers {
  function puzzleOf(problem: Problem): Puzzle {
    const puzzle = puzzles.find(({ name }) => problem.puzzle === name || problem.puzzle === EDITOR);
    if (!puzzle) throw invalidInput(`there is no puzzle called "${clip(problem.puzzle, 60)}"`);
    return puzzle;
  }
  const opened = (problem: Problem) => open(puzzleOf(problem), problem);
  return {
    describe: () => puzzles.map(describe),
    show: (problem) => show(opened(problem)),
    edit: (request) => edit(opened(request.problem), request) as Reply<"edit">,
    remaining: ({ problem, patient }) => remaining(opened(problem), patient),
    hint: (problem) => hint(opened(problem), problem),
    check: (problem) => check(opened(problem), problem),
    generate({ problem, size, seed, difficulty }) {
      const puzzle = puzzleOf(problem);
      const [made] = generate(puzzle, size, { seed, difficulty, options: typedOptions(puzzle, problem) });
      return { input: made.text, difficulty: made.difficulty };
    },
    solution: (request) => solution(opened(request.problem), request),
    frame: (request) => frame(opened(request.query.problem), request),
    tally: (query) => tally(opened(query.problem), query),
    plan: (query) => plan(opened(query.problem), query),
    run: (request) => run(opened(request.query.problem), request),
    gpu: (request) => stepOnGpu(opened(request.query.problem), request),
    finish: (request) => finish(opened(request.query.problem), request),
  };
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
