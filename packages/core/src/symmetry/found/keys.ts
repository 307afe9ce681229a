import type { CompiledKey } from "../../engine/keys.js";
import type { Network } from "../../engine/network.js";
import type { Canvas } from "./canvas.js";
import { drawSum, normalSums, type Sum } from "./sums.js";

/** Past this many pairs, keys are drawn whole, which misses only symmetries between different spellings. */
const MOST_PAIRS = 400_000;

/**
 * Draws keys and rules on pairs. Where it can, it draws only which choices conflict, however that was said. As many
 * choices as there are variables, of which no two conflict, are one for each variable: so a variable is no more than
 * a set of conflicts, and may change places with a column of queens.
 *
 * Returns what draws the variables that the rules turn out to use. It is for the caller to run last.
 */
export function drawKeys(canvas: Canvas, network: Network): (variables: readonly number[]) => void {
  const { keys, choices, first, variableOf } = network;
  const { isDead, budget } = canvas;
  let pairs = 0;
  for (const [key, { start, end, max }] of keys.list.entries()) {
    const isFree = key >= keys.constrainedEnd && key < keys.requiredEnd;
    if (max === 1 && !isFree) pairs += (end - start) ** 2;
  }
  const isByPairs = network.hasConflictTable && (network.hasPairRules || pairs <= MOST_PAIRS);
  const conflicts = new Conflicts(canvas, choices.count, network.hasConflictTable);
  /** The sizes of the keys that need exactly one member, where that does not follow from the conflicts. */
  const exactSizes = new Set<number>();
  const exact: Sum[] = [];

  const draw = (sum: Sum, isPairwise: boolean): void => {
    const members = [...sum.weights.keys()];
    const isExclusive = sum.max === 1 && members.every((choice) => choice < choices.count);
    if (isExclusive && (isByPairs || members.length === 2)) conflicts.among(members);
    else if (isExclusive && members.length > 2) drawSum(canvas, { ...sum, min: 0 });
    if (isExclusive && sum.min === 1 && isPairwise) exact.push(sum);
    else if (!isExclusive || sum.min > 0) drawSum(canvas, sum);
    if (isExclusive && sum.min === 1 && !isPairwise) exactSizes.add(members.length);
  };

  for (const key of keys.list) {
    if (!key.constraint) continue;
    budget.tick(4 + key.end - key.start);
    for (const sum of sumsOf(key, network, isDead)) draw(sum, key.isPairwise && sum.min === key.min);
  }
  for (let choice = 0; choice < choices.count && network.hasPairRules; choice++) {
    if (isDead[choice] || !network.pairRules[variableOf[choice]]) continue;
    budget.tick(pairTests(network, variableOf[choice]));
    const add = (other: number): void => {
      if (other > choice && !isDead[other] && variableOf[other] !== variableOf[choice]) conflicts.add(choice, other);
    };
    // The table also serves the prover and the search, so a user's function is called once for them all.
    if (network.hasConflictTable) network.conflicting(choice).forEach(add);
    else network.eachIncompatible(choice, undefined, add);
  }

  return (variables) => {
    for (const variable of variables) {
      const weights = new Map<number, number>();
      for (let choice = first[variable]; choice < first[variable + 1]; choice++)
        if (!isDead[choice]) weights.set(choice, 1);
      budget.tick(4 + weights.size);
      draw({ weights, min: 1, max: 1 }, true);
    }
    // These say nothing new, but a key that does say something may be the image of one.
    for (const sum of exact) if (exactSizes.has(sum.weights.size)) drawSum(canvas, sum);
  };
}

/** How many calls of users' functions it takes to list the conflicts of one of a variable's choices. */
export function pairTests({ pairRules, first }: Network, variable: number): number {
  let tests = 0;
  for (const { variables } of pairRules[variable] ?? [])
    for (const other of variables) if (other !== variable) tests += first[other + 1] - first[other];
  return tests;
}

/** A key on variables of two values may as well have counted their other values. Any other is taken as it stands. */
function sumsOf({ members, start, end, min, max }: CompiledKey, network: Network, isDead: Uint8Array): Sum[] {
  const { first, variableOf } = network;
  const weights = new Map<number, number>();
  let size = 0;
  let isOnSwitches = true;
  for (const choice of members.subarray(start, end)) {
    if (isDead[choice]) continue;
    size++;
    weights.set(choice, (weights.get(choice) ?? 0) + 1);
    const own = first[variableOf[choice]];
    isOnSwitches &&= first[variableOf[choice] + 1] === own + 2 && !weights.has(2 * own + 1 - choice);
  }
  if (!isOnSwitches) return min === 0 && max >= size ? [] : [{ weights, min, max: Math.min(max, size) }];
  const terms = Array.from(weights, ([choice, weight]) => {
    const variable = variableOf[choice];
    return { variable, first: first[variable], weights: choice === first[variable] ? [weight, 0] : [0, weight] };
  });
  return normalSums(terms, min, max, isDead);
}

/** Edges between the model's own choices, each drawn once. */
class Conflicts {
  /** A bit for each pair of choices, in a small model; and otherwise a set of their numbers. */
  private readonly drawn: Int32Array | Set<number>;

  constructor(
    private readonly canvas: Canvas,
    private readonly count: number,
    isSmall: boolean,
  ) {
    this.drawn = isSmall ? new Int32Array((count * count + 31) >> 5) : new Set();
  }

  among(members: readonly number[]): void {
    for (let later = 1; later < members.length; later++) {
      this.canvas.budget.tick(1 + (later >> 2));
      for (let at = 0; at < later; at++) this.add(members[at], members[later]);
    }
  }

  add(a: number, b: number): void {
    const { drawn } = this;
    const pair = a < b ? a * this.count + b : b * this.count + a;
    if (drawn instanceof Set ? drawn.has(pair) : drawn[pair >> 5] & (1 << pair)) return;
    if (drawn instanceof Set) drawn.add(pair);
    else drawn[pair >> 5] |= 1 << pair;
    this.canvas.join(a, b);
  }
}
