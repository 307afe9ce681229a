import type { State } from "../../../engine/state.js";
import { combinations, liveChoices, openAmong, type Tracked, type Tracker } from "./tracker.js";

/** A linear rule or a quota: it remembers the sum so far. Undefined if the rule can no longer fail. */
export function trackedSum(
  state: State,
  scope: readonly number[],
  weightOf: (choice: number) => number,
  min: number,
  max: number,
): Tracked | undefined {
  const ranges = new Map<number, readonly [number, number]>();
  let [least, most] = [0, 0];
  for (const variable of scope) {
    let [low, high] = [Infinity, -Infinity];
    for (const weight of liveChoices(state, variable).map(weightOf)) {
      [low, high] = [Math.min(low, weight), Math.max(high, weight)];
    }
    ranges.set(variable, [low, high]);
    [least, most] = [least + low, most + high];
  }
  if (min <= least && most <= max) return undefined;
  const variables = openAmong(state, scope);
  // Counted from the least total, or back from the greatest, a sum that can still succeed and still fail lies within these.
  const spans = [most - least, max < most ? max - least : min - least, min > least ? most - min : most - max];
  const sums = Math.min(Math.max(0, Math.min(...spans)) + 2, combinations(state, variables));

  const track = (order: readonly number[]): Tracker => {
    const rangeAt = order.map((variable) => ranges.get(variable) as readonly [number, number]);
    // By place: how much more than their least the variables after it could add.
    const spare = order.map(() => 0);
    for (let place = order.length - 1; place > 0; place--) {
      spare[place - 1] = spare[place] + (rangeAt[place][1] - rangeAt[place][0]);
    }
    const memory = new Int32Array(2);
    const sum = new Float64Array(memory.buffer);
    const [from, to] = [Math.max(0, min - least), max - least];
    return {
      memory,
      most: sums,
      read(place, choice) {
        const total = sum[0] + (weightOf(choice) - rangeAt[place][0]);
        if (total > to || total + spare[place] < from) return false;
        // All the sums that can no longer fail are as good as the least of them.
        sum[0] = total >= from && total + spare[place] <= to ? from : total;
        return true;
      },
    };
  };
  return { variables, ties: [{ variables, bits: Math.log2(Math.max(2, sums - 1)) }], track };
}
