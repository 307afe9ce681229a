import type { State } from "../engine/state.js";
import { trySearch } from "../methods/backtrack/estimate.js";
import { compare, imageOf, type Permutation } from "../symmetry/permutation.js";

const MOST_NODES = 200;

/**
 * Where a very short search finds every solution: the least of each class, in order, with the size of its class. The
 * generators alone show which solutions belong together, which spares working out a large group.
 */
export function fewClasses(state: State, generators: readonly Permutation[]): [Int32Array, number][] | undefined {
  const { choices } = state.network;
  const found: Int32Array[] = [];
  if (!trySearch(state, MOST_NODES, false, (chosen) => found.push(chosen.slice()))) return undefined;
  const solutions = found
    .map((chosen) => ({ chosen, visible: choices.visible(chosen) }))
    .sort((a, b) => compare(a.visible, b.visible));
  const unmet = new Set(solutions);
  const classes: [Int32Array, number][] = [];
  for (const least of unmet) {
    const members = new Set([least]);
    for (const member of members) {
      unmet.delete(member);
      for (const generator of generators) {
        state.budget.tick(member.visible.length);
        const image = imageOf(member.visible, generator);
        const other = solutions.find(({ visible }) => compare(visible, image) === 0);
        if (!other) return undefined;
        members.add(other);
      }
    }
    classes.push([least.chosen, members.size]);
  }
  return classes;
}
