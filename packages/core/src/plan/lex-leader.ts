import type { State } from "../engine/state.js";
import { encodingOf } from "../methods/learning/encoding.js";
import { range } from "../model/range.js";
import type { Permutation } from "../symmetry/permutation.js";

/** The choices compared for one symmetry. Later ones seldom decide, and stopping early only keeps more. */
const LONGEST = 100;

/**
 * Clauses that keep at least one solution of each class: read as a row of bits, one for each visible choice, it is no
 * less than its image under each of these symmetries. They use `extra` propositions
 * of their own, each saying that the two rows agree so far. The bits are in `order`, by default that of the choices.
 */
export function breakingClauses(
  state: State,
  elements: readonly Permutation[],
  order?: readonly number[],
): { extra: number; clauses: number[][] } {
  const { network, budget } = state;
  const { literalOf, propositions } = encodingOf(network, budget);
  const clauses: number[][] = [];
  let extra = 0;
  for (const element of elements) {
    let differs: number[] = [];
    budget.tick(element.length >> 3);
    for (let at = 0, compared = 0; at < element.length && compared < LONGEST; at++) {
      const choice = order ? order[at] : at;
      const [own, image] = [literalOf[choice], literalOf[element[choice]]];
      const isSettled = !state.isLive(choice) && !state.isLive(element[choice]);
      if (own === image || isSettled || !network.isVisible(network.variableOf[choice])) continue;
      const agrees = 2 * (propositions + extra++);
      clauses.push([...differs, own, image ^ 1], [...differs, own, agrees], [...differs, image ^ 1, agrees]);
      differs = [agrees ^ 1];
      compared++;
    }
  }
  return { extra, clauses };
}

/**
 * The model's choices, variable by variable. Each next variable is the one that shares most rules with those before it,
 * for as long as `mostWork` ticks last. Clauses bite soonest on variables that constrain each other.
 */
export function tightOrder({ network, keys, budget }: State, mostWork: number): number[] {
  const { first, variableOf, variableCount } = network.choices;
  const end = budget.work + mostWork;
  const scores = new Float64Array(variableCount);
  const neighbours = (variable: number, visit: (other: number) => void): void => {
    for (const key of keys.claimed.subarray(keys.start[first[variable]], keys.start[first[variable + 1]])) {
      budget.tick(1 + (keys.members(key).length >> 3));
      for (const member of keys.members(key)) if (member < variableOf.length) visit(variableOf[member]);
    }
    for (const { variables } of network.pairRules[variable] ?? []) variables.forEach(visit);
  };
  // The busiest variable goes first, and wins ties.
  for (let variable = 0; variable < variableCount && budget.work < end - mostWork / 2; variable++)
    neighbours(variable, () => (scores[variable] += 1e-6));
  const order = new Set<number>();
  while (order.size < variableCount && budget.work < end) {
    budget.tick(1 + (variableCount >> 3));
    const best = scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
    order.add(best);
    scores[best] = -Infinity;
    neighbours(best, (other) => scores[other]++);
  }
  for (let variable = 0; variable < variableCount; variable++) order.add(variable);
  return [...order].flatMap((variable) => range(first[variable], first[variable + 1]));
}
