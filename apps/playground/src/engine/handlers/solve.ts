import type { HandlersOf, Reply } from "../../protocol/methods.js";
import type { Problem } from "../../protocol/problem.js";
import type { SolveRequests } from "../../protocol/solve.js";
import { solution } from "../browse.js";
import { remaining } from "../count.js";
import { edit } from "../edit.js";
import { check, hint } from "../explain.js";
import type { Opened } from "../problem.js";
import { show } from "../show.js";

export function solveHandlers(opened: (problem: Problem) => Opened) {
  return {
    show: (problem) => show(opened(problem)),
    edit: (request) => edit(opened(request.problem), request) as Reply<"edit">,
    remaining: ({ problem, patient }) => remaining(opened(problem), patient),
    hint: (problem) => hint(opened(problem), problem),
    check: (problem) => check(opened(problem), problem),
    solution: (request) => solution(opened(request.problem), request),
  } satisfies HandlersOf<SolveRequests>;
}
