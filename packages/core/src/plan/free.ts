import type { State } from "../engine/state.js";

/** The keys of the open visible variables that nothing constrains. No branch on another key changes them. */
export function freeKeys(state: State): number[] {
  const keys: number[] = [];
  for (let key = state.keys.constrainedEnd; key < state.keys.requiredEnd; key++) {
    state.budget.tick();
    if (!state.isMet(key)) keys.push(key);
  }
  return keys;
}

/** The ways to set those variables, which multiply any count of the others. */
export function freeWays(state: State): bigint {
  const bySize = new Map<number, number>();
  for (const key of freeKeys(state)) bySize.set(state.slack[key] + 1, (bySize.get(state.slack[key] + 1) ?? 0) + 1);
  return [...bySize].reduce((product, [size, times]) => product * BigInt(size) ** BigInt(times), 1n);
}
