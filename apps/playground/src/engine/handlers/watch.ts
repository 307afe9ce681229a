import type { HandlersOf } from "../../protocol/methods.js";
import type { Problem } from "../../protocol/problem.js";
import type { WatchRequests } from "../../protocol/watch.js";
import type { Opened } from "../problem.js";
import { frame } from "../watch/frame.js";
import { tally } from "../watch/tally.js";

export function watchHandlers(opened: (problem: Problem) => Opened) {
  return {
    frame: (request) => frame(opened(request.query.problem), request),
    tally: (query) => tally(opened(query.problem), query),
  } satisfies HandlersOf<WatchRequests>;
}
