import { Memory } from "../engine/memory.js";
import type { Network } from "../engine/network.js";
import type { Store } from "../engine/primitive.js";
import { blame } from "../model/rule.js";
import type { Budget } from "../support/budget.js";

/** By choice, internal ones included: 1 if compiling has ruled it out. */
export function deadChoices({ choiceCount, lowered }: Network): Uint8Array {
  const isDead = new Uint8Array(choiceCount);
  for (const choice of lowered.dead.keys()) isDead[choice] = 1;
  return isDead;
}

/** By variable: how many of its choices are not dead. */
export function liveSizes({ variableCount, variableOf }: Network, isDead: Uint8Array): Int32Array {
  const sizes = new Int32Array(variableCount);
  for (let choice = 0; choice < isDead.length; choice++) sizes[variableOf[choice]] += 1 - isDead[choice];
  return sizes;
}

/**
 * The dead choices, with those of the model's own choices that one rule prunes before anything is chosen. Each rule starts
 * afresh, so the result does not depend on their order. A rule that nothing satisfies adds none.
 */
export function excludedChoices(network: Network, budget: Budget): Uint8Array {
  const { first, variableOf, choices } = network;
  const isDead = deadChoices(network);
  const sizes = liveSizes(network, isDead);
  if (sizes.includes(0)) return isDead;
  const excluded = isDead.slice();
  const exclude = (choice: number): void => {
    if (choice < choices.count) excluded[choice] = 1;
  };

  for (const { members, start, end, min, max, constraint } of network.keys.list) {
    if (!constraint) continue;
    budget.tick(1 + ((end - start) >> 3));
    let [live, sure] = [0, 0];
    for (let at = start; at < end; at++) {
      if (isDead[members[at]]) continue;
      live++;
      if (sizes[variableOf[members[at]]] === 1) sure++;
    }
    for (let at = start; at < end && (sure === max || live === min); at++) {
      const variable = variableOf[members[at]];
      if (isDead[members[at]] || sizes[variable] === 1) continue;
      if (sure === max) exclude(members[at]);
      else
        for (let other = first[variable]; other < first[variable + 1]; other++)
          if (other !== members[at]) exclude(other);
    }
  }

  for (let choice = 0; choice < choices.count && network.hasPairRules; choice++) {
    if (!excluded[choice] && !isSupported(network, choice, isDead, budget)) exclude(choice);
  }

  pruneAlone(network, isDead, sizes, budget, exclude);
  return excluded;
}

/** Whether each rule on pairs leaves each of its other variables a value beside this choice. */
function isSupported(network: Network, choice: number, isDead: Uint8Array, budget: Budget): boolean {
  const { first, choices, pairRules } = network;
  const own = choices.pair(choice);
  return (pairRules[own[0]] ?? []).every(({ variables, place, compatible, constraint }) =>
    variables.every((variable, otherPlace) => {
      if (variable === own[0]) return true;
      try {
        for (let other = first[variable]; other < first[variable + 1]; other++) {
          budget.tick();
          const theirs = choices.pair(other);
          if (!isDead[other] && (place < otherPlace ? compatible(own, theirs) : compatible(theirs, own))) return true;
        }
      } catch (error) {
        throw blame(error, constraint);
      }
      return false;
    }),
  );
}

/** Runs each primitive's propagator once, in a store that is put back afterwards. */
function pruneAlone(
  { posted, variableOf }: Network,
  isDead: Uint8Array,
  sizes: Int32Array,
  budget: Budget,
  exclude: (choice: number) => void,
): void {
  const live = new Int32Array((isDead.length + 31) >> 5);
  for (let choice = 0; choice < isDead.length; choice++) live[choice >> 5] |= (1 - isDead[choice]) << choice;
  const pruned: number[] = [];
  const store = {
    memory: new Memory(),
    budget,
    live,
    failed: false as boolean,
    isLive: (choice) => (live[choice >> 5] & (1 << choice)) !== 0,
    size: (variable) => sizes[variable],
    prune(choice): boolean {
      if (store.failed || !store.isLive(choice)) return !store.failed;
      if (sizes[variableOf[choice]] === 1) return store.reject();
      sizes[variableOf[choice]]--;
      live[choice >> 5] ^= 1 << choice;
      return pruned.push(choice) > 0;
    },
    reject(): false {
      store.failed = true;
      return false;
    },
  } satisfies Store;
  for (const { primitive, isImplied } of posted) {
    if (isImplied) continue;
    const { length } = primitive.variables;
    budget.tick(16 + 4 * length);
    primitive.start(store)(Int32Array.from(primitive.variables.keys()), length);
    for (const choice of pruned.splice(0)) {
      if (!store.failed) exclude(choice);
      sizes[variableOf[choice]]++;
      live[choice >> 5] ^= 1 << choice;
    }
    store.failed = false;
  }
}
