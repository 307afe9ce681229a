import type { Primitive } from "../../../engine/primitive.js";
import type { State } from "../../../engine/state.js";
import { combinations, openAmong, type Tracked } from "./tracker.js";

/** A rule of which nothing is known remembers every choice, and is asked once all are made. */
export function trackedOpaque(state: State, primitive: Primitive): Tracked {
  const { variableOf } = state.network;
  const variables = openAmong(state, primitive.variables);
  const most = combinations(state, variables);
  const known = new Map(primitive.variables.map((variable) => [variable, state.taken[variable]]));
  return {
    variables,
    ties: [{ variables, bits: Math.min(Math.log2(most), 200) }],
    track(order, allowance) {
      const memory = new Int32Array(order.length);
      const read = (place: number, choice: number): boolean => {
        memory[place] = choice;
        allowance.tick(1 + (order.length >> 3));
        if (place < order.length - 1) return true;
        allowance.tick(4 * known.size);
        order.forEach((variable, at) => void known.set(variable, memory[at]));
        return !primitive.refute((each) => known.get(variableOf[each]) === each, []);
      };
      return { memory, most, read };
    },
  };
}
