import type { CountRequests } from "../../protocol/count.js";
import type { HandlersOf } from "../../protocol/methods.js";
import type { Problem } from "../../protocol/problem.js";
import { finish, plan, run } from "../count.js";
import { stepOnGpu } from "../gpu.js";
import type { Opened } from "../problem.js";

export function countHandlers(opened: (problem: Problem) => Opened) {
  return {
    plan: (query) => plan(opened(query.problem), query),
    run: (request) => run(opened(request.query.problem), request),
    gpu: (request) => stepOnGpu(opened(request.query.problem), request),
    finish: (request) => finish(opened(request.query.problem), request),
  } satisfies HandlersOf<CountRequests>;
}
