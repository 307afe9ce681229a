import { definePuzzle, type Model, type Puzzle, PuzzleKitError, type View } from "@puzzle-kit/core";
import { cacheModels, invalidInput } from "@puzzle-kit/core/internal";
import { quote } from "../io/text.js";
import { describeException } from "../run/failure.js";
import { BUILT_IN } from "./built-in.js";
import { resolvePlugin } from "./resolve.js";

/** A loaded puzzle. */
export interface Plugin {
  readonly puzzle: Puzzle;
  /** The module whose default export it is, for threads to import. */
  readonly url: string;
  /** `puzzle.model`, through a bounded cache by spec. */
  model(spec: unknown): Model;
}

/** Loads a puzzle by its built-in name, its path, or its package's name. */
export async function loadPlugin(name: string): Promise<Plugin> {
  const url = BUILT_IN.get(name)?.() ?? (await resolvePlugin(name));
  const module = await import(url)
    .catch(async (failure: unknown) =>
      (await import("@puzzle-kit/parallel/internal")).importWithOurPackages(url, failure),
    )
    .catch((cause: unknown) => {
      const why = describeException(cause, url) + adviceOn(cause, url);
      throw new PuzzleKitError("PLUGIN", `the plugin ${quote(name)} failed to load: ${why}`);
    });
  const puzzle = checkingView(asPuzzle(module.default, name));
  return { puzzle, url, model: cacheModels(puzzle) };
}

function adviceOn(cause: unknown, url: string): string {
  const { code, message } = Object(cause) as NodeJS.ErrnoException;
  if (code === "ERR_UNKNOWN_FILE_EXTENSION" && /"\.[cm]?ts"/.test(message)) {
    return `; Node ${process.versions.node} cannot run TypeScript, so compile it to JavaScript with tsc, or use Node 22.18 or later, or Deno`;
  }
  if (code === "ERR_UNKNOWN_FILE_EXTENSION" || /^ERR_UNSUPPORTED_.*(TYPESCRIPT|TYPE_STRIPPING)/.test(code ?? "")) {
    return "; compile it to JavaScript, and give the .js file";
  }
  // Node does not tell an importer where a syntax error is.
  return cause instanceof SyntaxError && !cause.stack?.includes(url) ? '; "node --check" on its file shows where' : "";
}

function asPuzzle(exported: Puzzle | undefined, name: string): Puzzle {
  if (!exported) throw invalidInput(`${quote(name)} is not a plugin: it needs "export default definePuzzle({ … })"`);
  try {
    return definePuzzle(exported);
  } catch (error) {
    throw invalidInput(`${quote(name)} is not a plugin: ${(error as Error).message}`);
  }
}

/**
 * A view of the wrong shape would be printed as if it were an answer. The first is checked, so the rest cost nothing.
 */
function checkingView(puzzle: Puzzle): Puzzle {
  let isChecked = false;
  return {
    ...puzzle,
    view(instance, values) {
      const view = puzzle.view(instance, values);
      isChecked ||= hasRows(view);
      if (isChecked) return view;
      throw new PuzzleKitError("PLUGIN", "view must return { rows }, with one string for each row of the board");
    },
  };
}

function hasRows(view: View | undefined): boolean {
  return Array.isArray(view?.rows) && view.rows.every((row) => typeof row === "string");
}
