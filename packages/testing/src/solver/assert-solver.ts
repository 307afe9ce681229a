import type { Choice, OptionSpecs, Puzzle } from "@puzzle-kit/core";
import { cacheModels } from "@puzzle-kit/core/internal";
import { reasonOf, show } from "../contract/example.js";
import { type Forms, misuse, readSettings, type Settings, type SolverOptions } from "./options.js";
import { inputOf, type Trial, trialsOf, written } from "./trials.js";
import { faultOf } from "./verdict.js";

/** Yields each promise that the solver returns, and is resumed with its value. One check thus serves both sorts. */
type Steps<T> = Generator<PromiseLike<unknown>, T, unknown>;
type Checked<Result> = Result extends PromiseLike<unknown> ? Promise<number> : number;

interface Subject {
  readonly puzzle: Puzzle;
  readonly solver: (input: unknown) => unknown;
  readonly settings: Settings;
}

/** The error to report, if the solver fails on this puzzle. */
function* attempt({ puzzle, solver, settings }: Subject, trial: Trial): Steps<Error | undefined> {
  const input = inputOf(puzzle, trial, settings);
  const lines = [`input:    ${JSON.stringify(input)}`];
  const failure = (fault: string, options?: ErrorOptions): Error =>
    new Error([`${solver.name || "the solver"} fails on ${puzzle.name}: ${fault}`, ...lines].join("\n  "), options);
  let result: unknown;
  try {
    result = solver(input);
    if (typeof Object(result).then === "function") result = yield result as PromiseLike<unknown>;
    if (typeof result === "object" && Symbol.iterator in Object(result)) result = [...(result as Iterable<unknown>)];
  } catch (cause) {
    return failure(`it throws: ${reasonOf(cause)}`, { cause });
  }
  const isFilled = settings.inPlace && result !== false && result !== null;
  const answer = isFilled ? input : result;
  const fault = faultOf(puzzle, trial.instance, answer, settings);
  if (fault === undefined) return undefined;
  lines.push(`${isFilled ? "filled:  " : "returned:"} ${show(answer)}`);
  return failure(fault);
}

/** Gives a generated puzzle each further clue with which the solver still fails, so that little is left to debug. */
function* shrink(subject: Subject, trial: Trial, failure: Error): Steps<Error> {
  const { puzzle, settings } = subject;
  const given = new Map(trial.instance.givens?.required);
  let { instance } = trial;
  let smallest = failure;
  const open = trial.solution?.filter(([variable]) => !given.has(variable)) ?? [];
  // One clue may make room for another, so they are tried in turn until a whole round has added none.
  for (let misses = 0; open.length > 1 && misses < open.length; ) {
    const clue = open.shift() as Choice;
    const { givens } = instance;
    const easier = { ...instance, givens: { ...givens, required: [...(givens?.required ?? []), clue] } };
    const text = written(puzzle, easier, !trial.text?.trim().includes("\n"), settings);
    if (text === undefined) break;
    const next = yield* attempt(subject, { instance: easier, text });
    if (next) [instance, smallest] = [easier, next];
    else open.push(clue);
    misses = next ? 0 : misses + 1;
  }
  return smallest;
}

function* check(subject: Subject): Steps<number> {
  const trials = trialsOf(subject.puzzle, subject.settings);
  for (const trial of trials) {
    const failure = yield* attempt(subject, trial);
    if (failure) throw yield* shrink(subject, trial, failure);
  }
  return trials.length;
}

function drive(steps: Steps<number>, step: ReturnType<Steps<number>["next"]>): number | Promise<number> {
  if (step.done) return step.value;
  return Promise.resolve(step.value).then(
    (value) => drive(steps, steps.next(value)),
    (error) => drive(steps, steps.throw(error)),
  );
}

/**
 * Checks your own solver against a puzzle, on sizes, on given inputs or on generated puzzles, from the smallest up. It
 * may return its answers in any form that `judge` reads. Gives the number of puzzles that were checked; for a solver
 * that returns promises, a promise of it, which the test must await.
 *
 * @throws An `Error` for the smallest failure, with the input, what the solver returned and what is wrong with that. A
 * generated puzzle first gets every further clue with which it still fails.
 * @throws `INVALID_INPUT` for a bad option or input, or if there is nothing to check.
 * @example
 * ```ts
 * import nqueens, { solveNQueens } from "@puzzle-kit/nqueens";
 * import { assertSolver } from "@puzzle-kit/testing";
 *
 * console.log(assertSolver(nqueens, solveNQueens, { expect: "all", sizes: [1, 2, 3, 4, 5, 6] })); // 6
 * ```
 */
export function assertSolver<Spec, O extends OptionSpecs, Result>(
  puzzle: Puzzle<Spec, O>,
  solver: (size: number) => Result,
  options: SolverOptions<O> & {
    readonly inputs?: undefined;
    readonly generated?: undefined;
    readonly takes?: undefined;
  },
): Checked<Result>;
/** The same, for a solver that takes a puzzle's text, or the form that `takes` names. */
export function assertSolver<Spec, O extends OptionSpecs, Result, Takes extends keyof Forms = "text">(
  puzzle: Puzzle<Spec, O>,
  solver: (input: NoInfer<Forms<Spec>[Takes]>) => Result,
  options: SolverOptions<O> &
    ({ readonly takes: Takes } | { readonly inputs: readonly string[] } | { readonly generated: number }),
): Checked<Result>;
export function assertSolver(
  puzzle: Puzzle,
  solver: (input: never) => unknown,
  options: SolverOptions,
): number | Promise<number> {
  if (typeof puzzle?.model !== "function" || typeof solver !== "function") {
    throw misuse("write assertSolver(puzzle, solver, { expect, sizes }), where the solver is a function");
  }
  const steps = check({
    puzzle: { ...puzzle, model: cacheModels(puzzle) },
    solver: solver as Subject["solver"],
    settings: readSettings(options),
  });
  return drive(steps, steps.next());
}
