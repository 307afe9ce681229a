import { statesAt } from "./hypergraph.js";
import type { Pause } from "./sweep.js";

/** The forecast is made again whenever the work has grown by this factor. */
const REVIEW = 1.05;

/** How far a sweep has come, if the bits of its states keep their present ratio to those of the order's bound. */
export function progressAlong(cuts: readonly number[]): (pause: Pause) => number {
  let [done, left, reviewAt] = [0, Infinity, 0];
  let [mostStates, mostBits, latest, steps] = [1, 1, -1, 0];
  return ({ place, states, done: more }) => {
    if (place > latest) steps++;
    for (; latest < place; latest++) mostBits = Math.max(mostBits, cuts[latest] ?? 0);
    mostStates = Math.max(mostStates, states);
    done += more;
    left = Math.max(0, left - more);
    if (done >= reviewAt) {
      reviewAt = REVIEW * done;
      const ratio = place < 4 ? 1 : Math.log2(mostStates) / mostBits;
      const ahead = cuts.slice(place).reduce((sum, bits) => sum + statesAt(ratio * bits), 0);
      left = (ahead * steps) / (place + 1);
    }
    return done / (done + left);
  };
}
