// Serves the built-in puzzles, and fetches each when a request first names it.
import type { Puzzle } from "@puzzle-kit/core";
import { serveMethods } from "@puzzle-kit/web";
import type { Method } from "../protocol/methods.js";
import { GENRES } from "./genres.generated.js";
import { handlersFor } from "./handlers.js";

/** The ways in which requests name their puzzles. */
interface Naming {
  readonly puzzle?: string;
  readonly among?: readonly string[];
  readonly problem?: Naming;
  readonly query?: Naming;
}

function namesIn(request: Naming | undefined): readonly string[] {
  if (!request) return [];
  return request.puzzle === undefined ? (request.among ?? namesIn(request.problem ?? request.query)) : [request.puzzle];
}

const answer = (method: Method) => async (request: never, report: (data: unknown) => void) => {
  const names = namesIn(request);
  const plugins = await Promise.all(GENRES.filter(({ name }) => names.includes(name)).map(({ load }) => load()));
  return handlersFor(plugins.map((plugin) => plugin.default as Puzzle))[method](request, report);
};

const methods = Object.keys(handlersFor([])) as Method[];
serveMethods(Object.fromEntries(methods.map((method) => [method, answer(method)])));
