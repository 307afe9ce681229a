import { advance } from "../constraints/check.js";
import { structureOf } from "../constraints/structure.js";
import { termsOf } from "../constraints/sum.js";
import type { Network } from "../engine/network.js";
import type { Rule } from "../model/rule.js";
import { passes } from "../model/verdict.js";
import type { Budget } from "../support/budget.js";
import { compare, compose, imageOf, type Permutation } from "./permutation.js";

/** Combinations tried to tabulate one constraint, and all of them. */
const MOST_ROWS = 1 << 14;
const MOST_ROWS_IN_ALL = 1 << 19;

interface Sum {
  readonly choices: number[];
  readonly weights: number[];
  readonly min: number;
  readonly max: number;
}

/**
 * Proves symmetries from the model's rules. A solution is a set of choices, one for each variable, that keeps every
 * rule. If the image of each rule is again a rule, then the inverse of the permutation maps solutions to solutions;
 * and so does the permutation, which is a power of its inverse.
 */
export class Prover {
  private readonly sums: Sum[] = [];
  /** Sets of choices that a tabulated constraint rejects, by their text. */
  private readonly nogoods = new Map<string, Int32Array>();
  /** Constraints too large to tabulate. */
  private readonly opaque: Rule[] = [];
  private rows = 0;

  constructor(
    private readonly network: Network,
    private readonly budget: Budget,
  ) {
    const { first, values } = network.choices;
    for (const constraint of network.wide) {
      const structure = structureOf(constraint);
      const terms = structure?.kind === "sum" && termsOf(constraint.variables, structure, values);
      if (!terms) {
        this.tabulate(constraint);
        continue;
      }
      this.sums.push({
        choices: terms.flatMap(([variable]) => values[variable].map((_value, index) => first[variable] + index)),
        weights: terms.flatMap(([variable, coefficient]) => values[variable].map((value) => coefficient * value)),
        min: Math.ceil(structure.min),
        max: Math.floor(structure.max),
      });
    }
  }

  /**
   * Yields once for each rule whose image is not known to be a rule; so nothing, if the symmetry is proved. What it
   * yields is a set of choices, possibly empty, to search from: a solution that holds it is likely a counter-example.
   */
  *doubts(permutation: Permutation): Generator<ArrayLike<number>> {
    const { dead, keys, choices } = this.network;
    for (const choice of dead.keys()) if (!dead.has(permutation[choice])) yield [permutation[choice]];
    // Where a key that only sets choices against each other maps onto no key, its pairs may still map onto conflicts.
    let byPairs = false;
    for (const [key, { isPairwise }] of keys.list.entries()) {
      this.budget.tick(8);
      if (this.mapsKey(key, permutation)) continue;
      if (isPairwise && this.network.hasConflictTable) byPairs = true;
      else yield [];
    }
    for (let choice = 0; choice < choices.count; choice++) {
      if (!byPairs && !this.network.pairRules[choices.variableOf[choice]]) continue;
      this.budget.tick(8);
      const lost = this.lostConflict(choice, permutation);
      if (lost >= 0) yield [permutation[choice], permutation[lost]];
    }
    const sums = new Set(this.sums.map((sum) => this.normalForm(sum, sum.choices)));
    for (const sum of this.sums) if (!sums.has(this.normalForm(sum, compose(sum.choices, permutation)))) yield [];
    for (const nogood of this.nogoods.values()) {
      this.budget.tick(8);
      const image = imageOf(nogood, permutation);
      if (!this.nogoods.has(String(image)) && !this.clashes(image)) yield image;
    }
    for (const { variables } of this.opaque) {
      const moves = (variable: number): boolean =>
        keys.members(keys.ofVariable[variable]).some((choice) => permutation[choice] !== choice);
      if (variables.some(moves)) yield [];
    }
  }

  private tabulate(constraint: Rule): void {
    const { first, values } = this.network.choices;
    const scope = [...new Set(constraint.variables)].sort((a, b) => a - b);
    const lists = scope.map((variable) => values[variable]);
    const sizes = lists.map((list) => list.length);
    const rows = sizes.reduce((a, b) => a * b, 1);
    if (rows === 0) return;
    if (!(rows <= MOST_ROWS && this.rows + rows <= MOST_ROWS_IN_ALL)) return void this.opaque.push(constraint);
    this.rows += rows;
    const places = constraint.variables.map((variable) => scope.indexOf(variable));
    const digits = scope.map(() => 0);
    do {
      this.budget.tick();
      if (
        passes(
          constraint,
          places.map((index) => lists[index][digits[index]]),
        )
      )
        continue;
      const nogood = Int32Array.from(digits, (digit, index) => first[scope[index]] + digit);
      this.nogoods.set(String(nogood), nogood);
    } while (advance(digits, sizes));
  }

  /** Whether the image of a key's members is the members of a key with the same bounds. */
  private mapsKey(key: number, permutation: Permutation): boolean {
    const { keys } = this.network;
    const image = imageOf(keys.members(key), permutation);
    if (image.length === 0) return true;
    return keys.claimed.subarray(keys.start[image[0]], keys.start[image[0] + 1]).some((other) => {
      const members = keys.members(other);
      const hasMin = keys.min[other] >= keys.min[key] || keys.list[key].isPairwise;
      const hasBounds = hasMin && keys.max[other] <= keys.max[key];
      return hasBounds && members.length === image.length && compare(members.slice().sort(), image) === 0;
    });
  }

  /** A choice that conflicts with this one though their images do not, or -1. */
  private lostConflict(choice: number, permutation: Permutation): number {
    const { network } = this;
    if (network.dead.has(permutation[choice])) return -1;
    const isLost = (other: number): boolean => !this.conflict(permutation[choice], permutation[other]);
    if (network.hasConflictTable)
      return network.conflicting(choice).find((other) => other > choice && isLost(other)) ?? -1;
    let lost = -1;
    network.eachIncompatible(choice, undefined, (other) => {
      this.budget.tick(64);
      if (lost < 0 && isLost(other)) lost = other;
    });
    return lost;
  }

  /** Whether no solution holds both choices, for a reason that the two of them show. */
  private conflict(a: number, b: number): boolean {
    const { network } = this;
    if (network.hasConflictTable) {
      if (network.conflicts[network.conflictRow(a) + (b >> 5)] & (1 << b)) return true;
    } else {
      const [x, y] = [network.choices.pair(a), network.choices.pair(b)];
      const forbids = network.pairRules[x[0]]?.some(({ variables, place, compatible }) => {
        const other = variables.indexOf(y[0]);
        return other >= 0 && !(place < other ? compatible(x, y) : compatible(y, x));
      });
      if (forbids || x[0] === y[0]) return true;
    }
    return network.dead.has(a) || network.dead.has(b);
  }

  private clashes(choices: Int32Array): boolean {
    return choices.some((a, index) => choices.some((b, other) => other > index && this.conflict(a, b)));
  }

  /**
   * A sum as text that is equal only for equivalent sums. Each variable makes exactly one choice, so its weights can
   * be shifted until its first choice weighs nothing; and the whole is negated if its first weight is negative.
   */
  private normalForm({ weights, min, max }: Sum, members: ArrayLike<number>): string {
    const { first, variableOf } = this.network.choices;
    const weightOf = new Map(weights.map((weight, index) => [members[index], weight]));
    const terms: number[][] = [];
    let shift = 0;
    for (const variable of new Set(compose(members, variableOf).sort())) {
      const base = weightOf.get(first[variable]) ?? 0;
      shift += base;
      for (let choice = first[variable]; choice < first[variable + 1]; choice++) {
        const weight = (weightOf.get(choice) ?? 0) - base;
        if (weight !== 0) terms.push([choice, weight]);
      }
    }
    this.budget.tick(weights.length);
    const sign = Math.sign(terms[0]?.[1] ?? 1);
    const bounds = sign > 0 ? [min - shift, max - shift] : [shift - max, shift - min];
    return `${bounds};${terms.map(([choice, weight]) => [choice, sign * weight])}`;
  }
}
