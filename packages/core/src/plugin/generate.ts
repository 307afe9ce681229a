import { findSome } from "../api/uniqueness.js";
import { removeClues } from "../explain/clues.js";
import { DIFFICULTIES, gradeState } from "../explain/grade.js";
import { gradeProblem } from "../explain/hints.js";
import { thin } from "../explain/thin.js";
import type { Difficulty } from "../explain/types.js";
import { readOptions } from "../model/read-options.js";
import type { Solution } from "../model/types.js";
import { prepare, rootState } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import { Budget } from "../support/budget.js";
import { invalidInput, PuzzleKitError, show } from "../support/errors.js";
import { seeded, shuffled } from "../support/random.js";
import { describeAttempts, type GenerateProgress } from "./attempts.js";
import { cacheModels } from "./model-cache.js";
import { resolveOptions } from "./options.js";
import { parseInstances } from "./parse.js";
import type { GenerateContext, Instance, OptionSpecs, OptionValues, Puzzle } from "./puzzle.js";
import { specKey } from "./spec-key.js";
import { THIN, type Thinning } from "./thin-clues.js";

/** How long to go on without a new puzzle. Work, not time, so that a seed gives the same run everywhere. */
const MOST_MISSES = 2000;
const MOST_BARREN_NODES = 5e6;

interface Made<Spec> {
  readonly instance: Instance<Spec>;
  readonly text: string;
  readonly solution: Solution;
  readonly difficulty: Difficulty;
}

/**
 * An endless run of new puzzles from a plugin's `generate` hook. Each has exactly one solution and is graded, and none
 * repeats. A seed, 0 by default, gives the same run on every runtime within one version. `onProgress` is called
 * after each attempt, and about every 50 ms within a long one.
 *
 * @throws {@link PuzzleKitError} `UNSUPPORTED` if the plugin has no hook, or many attempts in a row find nothing new
 * of that difficulty, and then it says what they did find; `INVALID_INPUT` for a bad option, or a size that has no
 * puzzle; `PLUGIN` if a text does not read back as its puzzle.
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
        readonly onProgress?: ((progress: GenerateProgress) => void) | undefined;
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
  const tally = { attempts: 0, failed: 0, repeats: 0, unsolvable: 0, notUnique: 0, made: 0 };
  const grades = { easy: 0, medium: 0, hard: 0, expert: 0 };
  const progress = (): GenerateProgress => ({ nodes: budget.nodes, fraction: 0, ...tally, grades: { ...grades } });
  const report = limits.onProgress && (() => limits.onProgress?.(progress()));
  const budget: Budget = new Budget({ ...limits, onProgress: report });
  const random = seeded(seed);
  const modelOf = cacheModels(puzzle);
  const context: GenerateContext<O> & Thinning = {
    size,
    options: resolveOptions(puzzle, options?.options),
    difficulty,
    random,
    shuffle: (items) => shuffled(items, random),
    solve: (model, limit, givens) => findSome(prepare(model, { givens }, budget), limit, random),
    removeClues: (model, solution) => removeClues(model, solution, difficulty, random, budget),
    grade: (model, givens) => gradeProblem(prepare(model, { givens }, budget)),
    [THIN]: (model, solution, clues) => thin(model, solution, clues, difficulty, budget),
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

  const seen = new Set<string>();
  /** One call of the hook, and its puzzle if that is wanted. */
  const attempt = (): Made<Spec> | undefined => {
    const offered = puzzle.generate?.(context);
    if (!offered || seen.has(offered.text)) return void tally[offered ? "repeats" : "failed"]++;
    const { instance, text } = offered;
    const problem = prepare(modelOf(instance.spec), { givens: instance.givens }, budget);
    const state = rootState(problem);
    const [chosen, rival] = state ? new Finder(state, random).several(2) : [];
    if (!state || !chosen || rival) return void tally[rival ? "notUnique" : "unsolvable"]++;
    const solution = problem.network.choices.solution(chosen);
    const graded = gradeState(state, "expert", chosen) as Difficulty;
    const isWanted = !difficulty || graded === difficulty;
    if (isWanted) requireReadsBack(instance, text, solution);
    grades[graded]++;
    if (!isWanted) return undefined;
    tally.made = seen.add(text).size;
    return { instance, text, solution, difficulty: graded };
  };

  function* run(): Generator<Made<Spec>> {
    for (let misses = 0, since = 0; misses < MOST_MISSES && budget.nodes - since < MOST_BARREN_NODES; misses++) {
      budget.check();
      const made = attempt();
      tally.attempts++;
      report?.();
      if (!made) continue;
      yield made;
      [misses, since] = [-1, budget.nodes];
    }
    const kind = `${seen.size > 0 ? "further " : ""}${difficulty ? `${difficulty} ` : ""}${puzzle.name}`;
    const tried = describeAttempts(progress());
    throw new PuzzleKitError(
      "UNSUPPORTED",
      `many attempts found no ${kind} puzzle of size ${size}; there may be none (${tried})`,
    );
  }
  return budget.metered(run());
}
