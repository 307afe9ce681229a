import type { Puzzle } from "@puzzle-kit/core";
import type { HandlersOf } from "../../protocol/methods.js";
import type { Problem } from "../../protocol/problem.js";
import type { SetupRequests } from "../../protocol/setup.js";
import { describe } from "../describe.js";
import { generateOne } from "../generate.js";
import { readers, recognise, write } from "../recognise.js";

export function setupHandlers(puzzles: readonly Puzzle[], puzzleOf: (problem: Pick<Problem, "puzzle">) => Puzzle) {
  return {
    describe: () => puzzles.map(describe),
    generate: (request, report) => generateOne(puzzleOf(request), request, report),
    recognise: (request) => recognise(puzzleOf(request.problem), request),
    readers: ({ input, among }) =>
      readers(
        puzzles.filter(({ name }) => among.includes(name)),
        input,
      ),
    write: (problem) => write(puzzleOf(problem), problem),
  } satisfies HandlersOf<SetupRequests>;
}
