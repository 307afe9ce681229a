import type { State } from "../../../engine/state.js";
import { combinations, openAmong, type Tracked } from "./tracker.js";

/** A cage remembers which values it has used. */
export function trackedCage(
  state: State,
  scope: readonly number[],
  bits: readonly (readonly number[])[],
  sets: readonly number[],
): Tracked {
  const { first, variableOf } = state.network;
  const bitOf = (choice: number): number => bits[scope.indexOf(variableOf[choice])][choice - first[variableOf[choice]]];
  const variables = openAmong(state, scope);
  const used = scope.reduce(
    (mask, variable) => (state.isSet(variable) ? mask | bitOf(state.taken[variable]) : mask),
    0,
  );
  const most = Math.min(combinations(state, variables), sets.length * 2 ** variables.length);
  return {
    variables,
    ties: [{ variables, bits: Math.log2(most) / 2 }],
    track() {
      const memory = Int32Array.of(used);
      const read = (_place: number, choice: number): boolean => {
        if (memory[0] & bitOf(choice)) return false;
        memory[0] |= bitOf(choice);
        return sets.some((set) => (memory[0] & ~set) === 0);
      };
      return { memory, most, read };
    },
  };
}
