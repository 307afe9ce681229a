import { findSome } from "../api/uniqueness.js";
import { removeClues } from "../explain/clues.js";
import { DIFFICULTIES } from "../explain/deduce.js";
import { gradeProblem } from "../explain/hints.js";
import type { Difficulty } from "../explain/types.js";
import { readOptions } from "../model/read-options.js";
import type { Solution } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { Budget } from "../support/budget.js";
import { invalidInput, PuzzleKitError, show } from "../support/errors.js";
import { seeded, shuffled } from "../support/random.js";
import { cacheModels } from "./model-cache.js";
import { resolveOptions } from "./options.js";
import { parseInstances } from "./parse.js";
import type { GenerateContext, Instance, OptionSpecs, OptionValues, Puzzle } from "./puzzle.js";
import { specKey } from "./spec-key.js";

/** How long to go on without a new puzzle. Work, not time, so that a seed gives the same run everywhere. */
const MOST_MISSES = 2000;
const MOST_BARREN_NODES = 5e6;

/**
 * An endless run of new puzzles from a plugin's `generate` hook. Each has exactly one solution and is graded, and none
 * repeats. A seed, 0 by default, gives the same run on every runtime within one version.
 *
 * @throws {@link PuzzleKitError} `UNSUPPORTED` if the plugin has no hook, or many attempts in a row find nothing new
 * of that difficulty; `INVALID_INPUT` for a bad option, or a size that has no puzzle; `PLUGIN` if a text does not read
 * back as its puzzle.
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @example
 * ```ts
 * import { generate } from "@puzzle-kit/core";
 * import sudoku from "@puzzle-kit/sudoku";
 *
 * const [today] = generate(sudoku, 9, { seed: "2027-01-01", difficulty: "medium" });
 * console.log(today.text.length, today.difficulty); // 81 medium
 * ```
 */
export function generate<Spec, O extends OptionSpecs>(
  puzzle: Puzzle<Spec, O>,
  size: number,
  options?:
    | {
        readonly seed?: number | string | undefined;
        readonly difficulty?: Difficulty | undefined;
        readonly options?: { readonly [K in keyof O]?: OptionValues<O>[K] | undefined } | undefined;
        readonly timeoutMs?: number | undefined;
        readonly maxNodes?: number | undefined;
        readonly shouldStop?: (() => boolean) | undefined;
      }
    | undefined,
): IterableIterator<{
  readonly instance: Instance<Spec>;
  readonly text: string;
  readonly solution: Solution;
  readonly difficulty: Difficulty;
}> {
  const limits = readOptions(options, "generate", "seed difficulty");
  const { seed = 0, difficulty } = limits;
  const stray = Object.keys(puzzle.options ?? {}).find((name) => name in (options ?? {}) && !(name in limits));
  if (stray && options?.options?.[stray] === undefined) {
    throw invalidInput(`generate has no option ${show(stray)}: write { options: { ${stray} } }`);
  }
  if (!puzzle.generate) throw new PuzzleKitError("UNSUPPORTED", `${puzzle.name} cannot generate puzzles`);
  if (!Number.isSafeInteger(size) || size < 1)
    throw invalidInput(`a size is a positive integer, but this is ${show(size)}`);
  if (difficulty !== undefined && !DIFFICULTIES.includes(difficulty)) {
    throw invalidInput(`difficulty must be one of ${DIFFICULTIES.join(", ")}, but is ${show(difficulty)}`);
  }
  const budget = new Budget(limits);
  const random = seeded(seed);
  const modelOf = cacheModels(puzzle);
  const context: GenerateContext<O> = {
    size,
    options: resolveOptions(puzzle, options?.options),
    difficulty,
    random,
    shuffle: (items) => shuffled(items, random),
    solve: (model, limit, givens) => findSome(prepare(model, { givens }, budget), limit, random),
    removeClues: (model, solution) => removeClues(model, solution, difficulty, random, budget),
    grade: (model, givens) => gradeProblem(prepare(model, { givens }, budget)),
  };

  /** What people get is the text, so it must hold the puzzle that was checked. */
  const requireReadsBack = (instance: Instance<Spec>, text: string, solution: Solution): void => {
    const refuse = (fault: string, cause?: unknown): never => {
      throw new PuzzleKitError("PLUGIN", `the generate of ${puzzle.name} wrote ${show(text)}, which ${fault}`, {
        cause,
      });
    };
    let read: Instance<Spec>[] = [];
    try {
      read = [...parseInstances(puzzle, text, options?.options)];
    } catch (error) {
      refuse(`its parse refuses: ${error instanceof Error ? error.message : show(error)}`, error);
    }
    if (read.length !== 1) refuse(`reads back as ${read.length} instances`);
    const [copy] = read;
    const clues = ({ givens }: Instance<Spec>): string =>
      [givens?.required, givens?.forbidden].map((list = []) => list.map(String).sort().join(" ")).join(";");
    if (specKey(copy.spec) === specKey(instance.spec) && clues(copy) === clues(instance)) return;
    const found = findSome(prepare(modelOf(copy.spec), { givens: copy.givens }, budget), 2, seeded(0));
    if (found.length !== 1) refuse(`reads back with ${found.length === 0 ? "no solution" : "several solutions"}`);
    const shown = (each: Instance<Spec>, values: Solution): string => puzzle.view(each, values).rows.join("\n");
    if (String(found[0]) !== String(solution) && shown(copy, found[0]) !== shown(instance, solution)) {
      refuse("reads back with another solution");
    }
  };

  function* run(): Generator<{ instance: Instance<Spec>; text: string; solution: Solution; difficulty: Difficulty }> {
    const seen = new Set<string>();
    for (let misses = 0, since = 0; misses < MOST_MISSES && budget.nodes - since < MOST_BARREN_NODES; misses++) {
      budget.check();
      const attempt = puzzle.generate?.(context);
      if (!attempt || seen.has(attempt.text)) continue;
      const { instance, text } = attempt;
      const model = modelOf(instance.spec);
      const [solution, rival] = context.solve(model, 2, instance.givens);
      if (!solution || rival) continue;
      const graded = context.grade(model, instance.givens);
      if (difficulty && graded !== difficulty) continue;
      requireReadsBack(instance, text, solution);
      seen.add(text);
      yield { instance, text, solution, difficulty: graded };
      [misses, since] = [-1, budget.nodes];
    }
    const kind = `${seen.size > 0 ? "further " : ""}${difficulty ? `${difficulty} ` : ""}${puzzle.name}`;
    throw new PuzzleKitError("UNSUPPORTED", `many attempts found no ${kind} puzzle of size ${size}; there may be none`);
  }
  return budget.metered(run());
}
