import type { Budget } from "../support/budget.js";
import { memoised } from "../support/memoised.js";
import type { Choice, Model, Solution } from "./types.js";

/**
 * Numbers a model's choices: variable by variable, each in order of value. Stored units hold these numbers, so the
 * numbering never changes.
 */
export class ChoiceIndex {
  readonly variableCount: number;
  readonly count: number;
  /** By variable: its values in ascending order. */
  readonly values: readonly (readonly number[])[];
  /** By variable: its first choice. One more entry closes the last variable. */
  readonly first: Int32Array;
  readonly variableOf: Int32Array;
  /** By variable, if any is hidden. */
  readonly isHidden: Uint8Array | undefined;

  constructor({ domains, hidden }: Model, budget?: Budget) {
    const values: (readonly number[])[] = new Array(domains.length);
    const first = new Int32Array(domains.length + 1);
    const known = new Map<readonly number[], readonly number[]>();
    let previous: readonly number[] | undefined;
    let sorted: readonly number[] = [];
    for (let variable = 0; variable < domains.length; variable++) {
      const domain = domains[variable];
      budget?.tick();
      if (domain !== previous) {
        sorted = known.get(domain) ?? [...domain].sort((a, b) => a - b);
        if (known.size < 64) known.set(domain, sorted);
        previous = domain;
      }
      values[variable] = sorted;
      first[variable + 1] = first[variable] + sorted.length;
    }
    this.values = values;
    this.first = first;
    this.variableCount = domains.length;
    this.count = first[domains.length];
    this.variableOf = new Int32Array(this.count);
    for (let choice = 0, variable = 0; choice < this.count; choice++) {
      while (choice === first[variable + 1]) variable++;
      this.variableOf[choice] = variable;
    }
    this.isHidden = hidden?.length ? new Uint8Array(domains.length) : undefined;
    if (this.isHidden) for (const variable of hidden ?? []) this.isHidden[variable] = 1;
  }

  /** Of one choice per variable, those that make a solution what it is. */
  visible(chosen: Int32Array): Int32Array {
    const { isHidden } = this;
    return isHidden ? chosen.filter((_choice, variable) => !isHidden[variable]) : chosen;
  }

  /** The choice's number, or -1 if the model has no such choice. */
  find(variable: number, value: number): number {
    const values = typeof variable === "number" ? this.values[variable] : undefined;
    if (!values || typeof value !== "number") return -1;
    if (values[value - values[0]] === value) return this.first[variable] + (value - values[0]);
    let low = 0;
    let high = values.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[middle] < value) low = middle + 1;
      else high = middle;
    }
    return values[low] === value ? this.first[variable] + low : -1;
  }

  value(choice: number): number {
    const variable = this.variableOf[choice];
    return this.values[variable][choice - this.first[variable]];
  }

  pair(choice: number): Choice {
    return [this.variableOf[choice], this.value(choice)];
  }

  /** The values of one choice per variable, after a permutation if one is given. */
  solution(chosen: Int32Array, permutation?: Int32Array): Solution {
    const { variableOf, values, first } = this;
    const solution: Solution = new Array(chosen.length);
    for (let index = 0; index < chosen.length; index++) {
      const choice = permutation ? permutation[chosen[index]] : chosen[index];
      const variable = variableOf[choice];
      solution[variable] = values[variable][choice - first[variable]];
    }
    return solution;
  }
}

export const choiceIndex = /* @__PURE__ */ memoised((model: Model, budget?: Budget) => new ChoiceIndex(model, budget));
