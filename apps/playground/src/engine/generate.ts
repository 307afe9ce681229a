import { generate, type Puzzle, type PuzzleKitError, parseInstances } from "@puzzle-kit/core";
import { invalidInput, modelOf } from "@puzzle-kit/core/internal";
import type { Reply, Requests } from "../protocol/methods.js";
import { timer } from "./bounded.js";
import { reworded } from "./flags.js";
import { typedOptions } from "./problem.js";

const REPORT_MS = 200;

/** The puzzle of a seed. With no size given, it has that of the first example whose size the generator takes. */
export function generateOne(
  puzzle: Puzzle,
  request: Requests["generate"],
  report: (attempts: number) => void,
): Reply<"generate"> {
  const { seed, difficulty } = request;
  const options = typedOptions(puzzle, request);
  let isDue = timer(REPORT_MS);
  const onProgress = ({ attempts }: { attempts: number }): void => {
    if (!isDue()) return;
    isDue = timer(REPORT_MS);
    report(attempts);
  };
  let refusal: unknown;
  for (const size of request.size === undefined ? sizesOfExamples(puzzle) : [request.size]) {
    try {
      const [made] = generate(puzzle, size, { seed, difficulty, options, onProgress });
      return { input: made.text, size, difficulty: made.difficulty };
    } catch (error) {
      if ((error as PuzzleKitError | undefined)?.code !== "INVALID_INPUT") throw reworded(puzzle, error);
      refusal ??= error;
    }
  }
  throw reworded(puzzle, refusal ?? invalidInput(`give a size, since ${puzzle.name} has no example to take one from`));
}

function* sizesOfExamples(puzzle: Puzzle): Generator<number> {
  for (const example of puzzle.examples) {
    const [instance] = parseInstances(puzzle, example);
    const blank = modelOf(puzzle, instance.spec).domains.map(() => null);
    const view = puzzle.view(instance, blank);
    yield view.draw?.().height ?? (/^\d{1,3}$/.test(example) ? Number(example) : view.rows.length);
  }
}
