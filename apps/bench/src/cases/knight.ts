import { circuit, defineModel, findSolution, range } from "@puzzle-kit/core";
import { expectAnswer, STOPPED, type Timing, timeWithin } from "../measure.js";
import { beside, raceCpSat } from "../peers/cp-sat.js";
import { report } from "../report.js";
import type { Settings } from "../settings.js";

const LEAPS = [-2, -1, 1, 2].flatMap((down) => [-1, 1].map((sign) => [down, sign * (3 - Math.abs(down))]));

/** By square: where a knight can go from it. */
function knightMoves(side: number): number[][] {
  return range(side * side).map((square) =>
    LEAPS.map(([down, across]) => [Math.floor(square / side) + down, (square % side) + across])
      .filter((place) => place.every((line) => line >= 0 && line < side))
      .map(([row, column]) => row * side + column),
  );
}

/** The two sides may find different tours, so each is walked. An answer lists every square's successor. */
function expectTour(timing: Timing, moves: number[][]): void {
  const next = timing.answer.split(",").map(Number);
  const seen = new Set<number>();
  let square = 0;
  for (; !seen.has(square) && moves[square].includes(next[square]); square = next[square]) seen.add(square);
  expectAnswer({ ...timing, answer: `${seen.size} moves to square ${square}` }, `${moves.length} moves to square 0`);
}

export async function knightsTours(settings: Settings): Promise<void> {
  for (const side of [8, 20]) {
    const moves = knightMoves(side);
    const [ours, theirs] = await raceCpSat(settings, "tour", moves, () =>
      timeWithin(settings.limit, (options) =>
        findSolution(defineModel({ domains: moves, constraints: [circuit(range(moves.length))] }), options),
      ),
    );
    for (const timing of [ours, theirs]) if (timing && timing.answer !== STOPPED) expectTour(timing, moves);
    const isMet = theirs && ours.answer !== STOPPED && ours.seconds <= 5 * theirs.seconds;
    report(`a closed knight's tour on ${side}x${side}`, beside(ours, theirs), "within 5 times CP-SAT", isMet);
  }
}
