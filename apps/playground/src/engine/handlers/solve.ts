import type { HandlersOf, Reply } from "../../protocol/methods.js";
import type { Problem } from "../../protocol/problem.js";
import type { SolveRequests } from "../../protocol/solve.js";
import { best } from "../best.js";
import { solution } from "../browse.js";
import { classes, remaining } from "../count.js";
import { edit } from "../edit.js";
import { check, hint } from "../explain.js";
import type { Opened } from "../problem.js";
import { random } from "../random.js";
import { show } from "../show.js";

export function solveHandlers(opened: (problem: Problem) => Opened) {
  return {
    show: (problem) => show(opened(problem)),
    edit: (request) => edit(opened(request.problem), request) as Reply<"edit">,
    remaining: ({ problem, patient }) => remaining(opened(problem), patient),
    classes: (problem) => classes(opened(problem)),
    hint: (problem) => hint(opened(problem), problem),
    check: (problem) => check(opened(problem), problem),
    solution: (request) => solution(opened(request.problem), request),
    random: (request) => random(opened(request.problem), request),
    best: (problem, report) => best(opened(problem), report),
  } satisfies HandlersOf<SolveRequests>;
}
