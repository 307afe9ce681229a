import type { Network } from "../../engine/network.js";
import type { Budget } from "../../support/budget.js";
import { identity, type Permutation } from "../permutation.js";

/** Integers in all the generators. Only hundreds of sizes of domain, in a huge model, need more. */
const MOST_STORED = 2 ** 26;

/** Free variables with equally many live choices, which are all hidden or all visible: by variable, those choices. */
type Family = number[][];

/**
 * The symmetries of variables that nothing mentions: each one's values in any order, and alike variables too. Four
 * generators serve a family of any size, where a search of the graph would find one for each choice.
 */
export function freeSymmetries(
  network: Network,
  variables: readonly number[],
  isDead: Uint8Array,
  budget: Budget,
): { generators: Permutation[]; order: bigint } {
  const { first, count } = network.choices;
  const families = new Map<string, Family>();
  for (const variable of variables) {
    const live: number[] = [];
    for (let choice = first[variable]; choice < first[variable + 1]; choice++) if (!isDead[choice]) live.push(choice);
    budget.tick(1 + (live.length >> 3));
    const name = `${live.length} ${network.isVisible(variable)}`;
    if (live.length > 0 && !families.get(name)?.push(live)) families.set(name, [live]);
  }
  const generators: Permutation[] = [];
  /** A swap of the first two lists and a turn of them all, which together put them in any order. */
  const shuffle = (lists: readonly (readonly number[])[]): void => {
    for (const length of new Set([Math.min(2, lists.length), lists.length])) {
      if (length < 2) continue;
      const generator = identity(count);
      budget.tick(count >> 3);
      for (let at = 0; at < length; at++)
        for (const [place, choice] of lists[at].entries()) generator[choice] = lists[(at + 1) % length][place];
      generators.push(generator);
    }
  };
  let order = 1n;
  for (const family of families.values()) {
    if (generators.length * count > MOST_STORED) break;
    shuffle(family[0].map((choice) => [choice]));
    shuffle(family);
    order *= product(1, family[0].length, budget) ** BigInt(family.length) * product(1, family.length, budget);
  }
  return { generators, order };
}

/** Of the integers from `low` to `high`. Halving keeps the factors of like size, which big integers need. */
function product(low: number, high: number, budget: Budget): bigint {
  if (low === high) return BigInt(low);
  budget.tick(high - low);
  const middle = (low + high) >> 1;
  return product(low, middle, budget) * product(middle + 1, high, budget);
}
