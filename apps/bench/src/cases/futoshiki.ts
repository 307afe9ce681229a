import {
  type Choice,
  checkUniqueness,
  type GenerateContext,
  generate,
  type Instance,
  type Model,
  type Puzzle,
  range,
} from "@puzzle-kit/core";
import { race, time } from "../measure.js";
import { reportRatio } from "../report.js";
import { example } from "./puzzles.js";

interface Spec {
  readonly n: number;
  readonly signs: readonly number[][];
}

const DAYS = 365;

/** The example's hook without `thinClues`. The digits share one model, as givens; each sign tried needs its own. */
function thinByRebuilding(puzzle: Puzzle<Spec>, { size: n, solve, shuffle }: GenerateContext): Instance<Spec> {
  const isUnique = (model: Model, required: Choice[]): boolean =>
    checkUniqueness(model, { givens: { required } }).verdict === "unique";
  const [solution] = solve(puzzle.model({ n, signs: [] }), 1);
  let required = solution.map((digit, cell): Choice => [cell, digit]);
  let signs = range(n * n).flatMap((a) =>
    [a + n, a + 1]
      .filter((b) => b < n * n && (b > a + 1 || b % n > 0))
      .map((b) => (solution[a] < solution[b] ? [a, b] : [b, a])),
  );
  const whole = puzzle.model({ n, signs });
  for (const digit of shuffle(required)) {
    const rest = required.filter((other) => other !== digit);
    if (isUnique(whole, rest)) required = rest;
  }
  for (const sign of shuffle(signs)) {
    const rest = signs.filter((other) => other !== sign);
    if (isUnique(puzzle.model({ n, signs: rest }), required)) signs = rest;
  }
  return { spec: { n, signs }, givens: { required } };
}

export async function futoshiki(): Promise<void> {
  const thinning = (await example("futoshiki.js")).default as unknown as Puzzle<Spec>;
  const rebuilding: Puzzle<Spec> = {
    ...thinning,
    parse: (text) => [JSON.parse(text)],
    generate(context) {
      const instance = thinByRebuilding(thinning, context);
      return { instance, text: JSON.stringify(instance) };
    },
  };
  // Both try the clues in one order, so they must make the very same puzzles.
  const year = (puzzle: Puzzle<Spec>) => () =>
    time(() => {
      const run = generate(puzzle, 5, { seed: 1 });
      return JSON.stringify(Array.from({ length: DAYS }, () => run.next().value.instance));
    });
  const [ours, loop] = await race(3, year(thinning), year(rebuilding));
  reportRatio(`generate ${DAYS} 5x5 Futoshikis, thinned of signs`, ours, "a model for each sign", loop, 5);
}
