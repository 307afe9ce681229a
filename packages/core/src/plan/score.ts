import type { Network } from "../engine/network.js";
import { Linear, type Term } from "../engine/primitives/linear.js";
import type { ModelDefinition } from "../model/types.js";
import type { Budget } from "../support/budget.js";
import { invalidModel, show } from "../support/errors.js";
import type { Permutation } from "../symmetry/permutation.js";

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** A model's objective, as a cost to bring down. Each variable's best choice costs nothing. */
export class Score {
  /** By choice; 0 for a hidden one. */
  private readonly scores: Float64Array;
  private readonly sign: bigint;
  /** By variable: its best score. */
  private readonly bests: bigint[] = [];
  /** Costs in whole `unit`s, rounded down. That is 1 unless they could add up to more than is exact. */
  private readonly terms: Term[] = [];
  private readonly unit: bigint;
  /** What a solution must keep to be worth a look. */
  readonly bound: Linear;

  constructor(
    private readonly network: Network,
    budget: Budget,
  ) {
    const { choices, model } = network;
    const { goal, score } = model.objective as NonNullable<ModelDefinition["objective"]>;
    this.sign = goal === "minimize" ? 1n : -1n;
    this.scores = new Float64Array(choices.count).map((_score, choice) => {
      const [variable, value] = choices.pair(choice);
      const own = network.isVisible(variable) ? score(variable, value) : 0;
      budget.tick();
      if (Number.isSafeInteger(own)) return own;
      throw invalidModel(`the score of ${show([variable, value])} must be a safe integer, but is ${show(own)}`);
    });
    let [least, most] = [0n, 0n];
    for (let variable = 0; variable < choices.variableCount; variable++) {
      const own = this.scores.slice(choices.first[variable], choices.first[variable + 1]).sort();
      const [low, high] = [own[0] ?? 0, own[own.length - 1] ?? 0].map(BigInt);
      [least, most] = [least + low, most + high];
      this.bests.push(this.sign > 0n ? low : high);
      budget.tick();
    }
    if (least < -SAFE || most > SAFE)
      throw invalidModel(`the objective's totals run from ${least} to ${most}, past the safe integers`);
    this.unit = most - least > SAFE / 4n ? 16n : 1n;
    choices.values.forEach((values, variable) => {
      const first = choices.first[variable];
      const weights = values.map((_value, index) => Number(this.cost(first + index) / this.unit));
      if (weights.some((weight) => weight > 0)) this.terms.push({ variable, first, weights });
      budget.tick(values.length);
    });
    this.bound = new Linear(this.terms, -Infinity, Infinity);
  }

  private cost(choice: number): bigint {
    return this.sign * (BigInt(this.scores[choice]) - this.bests[this.network.variableOf[choice]]);
  }

  costOf(chosen: Int32Array): bigint {
    return chosen.reduce((total, choice) => total + this.cost(choice), 0n);
  }

  valueOf(chosen: Int32Array): number {
    return Number(chosen.reduce((total, choice) => total + BigInt(this.scores[choice]), 0n));
  }

  /** Tightens the bound as far as every cheaper solution keeps it. */
  requireBelow(cost: bigint): void {
    this.bound.max = cost === 0n ? -1 : Number((cost - 1n) / this.unit);
  }

  /** The best choice of each variable that matters. */
  favourites(): number[] {
    return this.terms.map(({ first, weights }) => first + weights.indexOf(0));
  }

  /** It may move scores from one variable to another, so long as each variable's change is the same for all its values. */
  isKeptBy(permutation: Permutation): boolean {
    const { first, variableCount } = this.network.choices;
    const change = (choice: number): bigint => BigInt(this.scores[permutation[choice]]) - BigInt(this.scores[choice]);
    let total = 0n;
    for (let variable = 0; variable < variableCount; variable++) {
      const own = change(first[variable]);
      for (let choice = first[variable] + 1; choice < first[variable + 1]; choice++)
        if (change(choice) !== own) return false;
      total += own;
    }
    return total === 0n;
  }
}
