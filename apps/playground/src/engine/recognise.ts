// Whether two texts are one puzzle, and which puzzle a text is of.
import { checkUniqueness, type Instance, type Puzzle } from "@puzzle-kit/core";
import { specKey } from "@puzzle-kit/core/internal";
import type { Reply, Requests } from "../protocol/methods.js";
import type { Problem } from "../protocol/problem.js";
import { unlessStopped } from "./bounded.js";
import { instanceOf, open } from "./problem.js";

/** Enough to tell a sound puzzle from a misread one. Work, not time, so that every machine makes the same offer. */
const TRIAL_NODES = 2000;
const BARE = { options: {}, instance: 0, required: [], forbidden: [], strokes: [] };

function keyOf({ spec, givens }: Instance): string {
  const clues = [givens?.required, givens?.forbidden].map((choices = []) => choices.map(String).sort());
  return specKey([spec, clues]);
}

/** Why a text cannot be read is for the board to say. */
function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const identify = (puzzle: Puzzle, problem: Problem) => ifReadable(() => keyOf(instanceOf(puzzle, problem).instance));

export function recognise(puzzle: Puzzle, { problem, earlier }: Requests["recognise"]): Reply<"recognise"> {
  const key = identify(puzzle, problem);
  if (key === undefined) return { verdict: "unreadable" };
  for (const [index, board] of earlier.entries()) {
    if (identify(puzzle, board) === key) return { verdict: "same", index };
    // Where the text cannot show the painting, an edit that leaves its meaning alone must not wipe that off.
    if (!puzzle.writeInstance && identify(puzzle, { ...board, strokes: [] }) === key) {
      return { verdict: "unpainted", index };
    }
  }
  return { verdict: "new" };
}

export function write(puzzle: Puzzle, problem: Problem): Reply<"write"> {
  const instance = ifReadable(() => instanceOf(puzzle, problem).instance);
  if (!instance || keyOf(instance) === identify(puzzle, { ...problem, options: {}, strokes: [] })) return undefined;
  return puzzle.writeInstance?.(instance);
}

/** Many genres read any grid of digits, so only those in which it makes the best puzzle are offered. */
export function readers(puzzles: readonly Puzzle[], input: string): string[] {
  const scores = puzzles.map((puzzle) =>
    ifReadable(() => {
      const { model, givens } = open(puzzle, { ...BARE, puzzle: puzzle.name, input });
      const verdict = unlessStopped(() => checkUniqueness(model, { givens, maxNodes: TRIAL_NODES }).verdict);
      return verdict === "none" ? 0 : 1;
    }),
  );
  const best = Math.max(...scores.map((score) => score ?? 0));
  return puzzles.filter((_, index) => scores[index] === best).map(({ name }) => name);
}
