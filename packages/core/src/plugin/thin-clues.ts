import { thin } from "../explain/thin.js";
import type { Condition, Model } from "../model/types.js";
import { Budget } from "../support/budget.js";
import { invalidInput, show } from "../support/errors.js";
import type { GenerateContext } from "./puzzle.js";

/**
 * Where `generate` leaves, on its context, a thinner that obeys the caller's limits. It is no member of
 * `GenerateContext`, since programs make their own of those. Another copy of core reads it, so its form never changes.
 */
export const THIN = /* @__PURE__ */ Symbol.for("puzzle-kit.thin.1");

export interface Thinning {
  readonly [THIN]?: (model: Model, solution: readonly number[], clues: readonly Condition[]) => boolean[] | undefined;
}

/**
 * For a `generate` hook: the clues that a puzzle needs, where a clue is any condition, such as a sign, a cage or a placed
 * value. `model` has the rules and none of the clues. They are tried in the order given, so shuffle them, and put
 * first those that you would rather lose. Each goes if the puzzle stays unique, and no harder than the context asks.
 *
 * @returns The clues that stay, in their order; no one of them can go. `undefined` if all the clues together leave
 * several solutions or are already too hard, so that the hook can give up this attempt.
 * @throws {@link PuzzleKitError} `INVALID_INPUT` if `solution` is not one, or breaks a clue.
 * @throws {@link SearchStoppedError} if a limit of `generate` stops it.
 * @example
 * ```ts
 * import { allDifferent, defineModel, definePuzzle, generate, range, thinClues } from "@puzzle-kit/core";
 *
 * // Put runners in order. A clue says that one finished before another.
 * const before = (pair: number[]) => ({ variables: pair, check: ([a, b]: readonly number[]) => a < b });
 * const race = (n: number, pairs: number[][]) =>
 *   defineModel({ domains: range(n).map(() => range(n)), constraints: [allDifferent(range(n)), ...pairs.map(before)] });
 * const puzzle = definePuzzle<{ n: number; pairs: number[][] }>({
 *   apiVersion: 1,
 *   name: "race",
 *   description: "Find the order of finishing",
 *   examples: [],
 *   parse: (text) => [{ spec: JSON.parse(text) }],
 *   model: ({ n, pairs }) => race(n, pairs),
 *   view: (_instance, places) => ({ rows: [places.join(" ")] }),
 *   generate(context) {
 *     const n = context.size;
 *     const places = context.shuffle(range(n));
 *     const all = range(n).flatMap((a) => range(n).flatMap((b) => (places[a] < places[b] ? [[a, b]] : [])));
 *     const pairs = thinClues(context, race(n, []), places, context.shuffle(all), before);
 *     return pairs && { instance: { spec: { n, pairs } }, text: JSON.stringify({ n, pairs }) };
 *   },
 * });
 * const [{ instance }] = generate(puzzle, 5);
 * console.log(instance.spec.pairs.length); // 4
 * ```
 */
export function thinClues<Clue>(
  context: Omit<GenerateContext, "options">,
  model: Model,
  solution: readonly number[],
  clues: readonly Clue[],
  conditionOf: (clue: Clue) => Condition,
): Clue[] | undefined {
  if (typeof context?.solve !== "function" || !Array.isArray(clues) || typeof conditionOf !== "function") {
    const got = show([context, model, solution, clues, conditionOf].map((each) => (Array.isArray(each) ? [] : each)));
    throw invalidInput(`write thinClues(context, model, solution, clues, (clue) => condition), but this has ${got}`);
  }
  const conditions = Array.from(clues, (clue) => conditionOf(clue));
  const hosted = (context as Thinning)[THIN];
  const kept = hosted
    ? hosted(model, solution, conditions)
    : thin(model, solution, conditions, context.difficulty, new Budget());
  return kept && clues.filter((_clue, index) => kept[index]);
}
