import { type Choice, range } from "@puzzle-kit/core";
import type { Permutation } from "../group.js";
import { bannedPairs, claims, sum, table } from "../sketch/builders.js";
import { forbidding, listed, parity } from "../sketch/checks.js";
import type { Sketch } from "../sketch/sketch.js";
import type { Dice } from "./dice.js";
import { combinations, type Setting } from "./rules.js";

/** A setting with its whole group, which permutes positions in `choices`. */
export interface SymmetricSetting extends Setting {
  readonly choices: readonly Choice[];
  readonly group: readonly Permutation[];
}

/** Draws constraints that the group keeps: each is built from all the images of one random pattern. */
export type InvariantRule = (dice: Dice, setting: SymmetricSetting) => Sketch[];

export function withoutRepeats<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** The images of a random set of choices. */
function orbit(dice: Dice, { choices, group }: SymmetricSetting, size: number): Choice[][] {
  const set = dice.sample(range(choices.length), size);
  const images = group.map((element) => set.map((choice) => element[choice]).sort((a, b) => a - b));
  return withoutRepeats(images).map((image) => image.map((choice) => choices[choice]));
}

export function made(set: readonly Choice[], values: readonly number[]): number {
  return set.filter(([variable, value]) => values[variable] === value).length;
}

/** Sets of choices that no solution may make together. Two values of one variable never are, so need no rule. */
function nogoods(dice: Dice, setting: SymmetricSetting, size: number): Choice[][] {
  return orbit(dice, setting, size).filter((set) => new Set(set.map(([variable]) => variable)).size === set.length);
}

const quotas: InvariantRule = (dice, setting) => {
  const sets = orbit(dice, setting, dice.between(2, 6));
  const counts = sets.map((set) => made(set, setting.witness));
  const [min, max] = [dice.oneIn(4) ? 0 : Math.min(...counts), Math.max(1, ...counts)];
  const groups = sets.length <= 12 && dice.oneIn(2) ? sets.map((set) => [set]) : [sets];
  return groups.map((keys) => {
    const variables = [...new Set(keys.flat().map(([variable]) => variable))];
    const claimed = (variable: number, value: number): number[] =>
      range(keys.length).filter((key) => keys[key].some(([a, x]) => a === variable && x === value));
    const perChoice = setting.domains.map((domain, variable) =>
      Object.fromEntries(domain.map((value) => [value, claimed(variable, value)])),
    );
    return claims(variables, perChoice, min === 0 && max === 1 ? undefined : keys.map((_, key) => ({ key, min, max })));
  });
};

const pairs: InvariantRule = (dice, setting) => [bannedPairs(range(setting.domains.length), nogoods(dice, setting, 2))];

const tuples: InvariantRule = (dice, setting) => {
  const sets = nogoods(dice, setting, dice.pick([1, 2, 3, 3]));
  const scopeOf = (set: readonly Choice[]): number[] => set.map(([variable]) => variable);
  const form = dice.pick(["table", "check", "propagator", "mixed"]);
  return withoutRepeats(sets.map(scopeOf)).map((variables) => {
    const banned = sets.filter((set) => `${scopeOf(set)}` === `${variables}`).map((set) => set.map(([, x]) => x));
    const checked = listed(variables, banned, false);
    const kind = form === "mixed" ? dice.pick(["table", "check", "propagator"]) : form;
    if (kind === "table")
      return table(variables, combinations(setting.domains, variables).filter(checked.constraint.check));
    return kind === "check" ? checked : forbidding(variables, banned);
  });
};

/** One `check` over every variable, whose symmetry shows in no structure. */
const opaque: InvariantRule = (dice, setting) => {
  const sets = orbit(dice, setting, dice.between(1, 3));
  const modulus = dice.between(2, 3);
  const wanted = sets.filter((set) => made(set, setting.witness) === set.length).length % modulus;
  return [parity(range(setting.domains.length), sets, modulus, wanted)];
};

/** A sum has an image only where each variable's values all go to one variable, as they are or negated. */
const sums: InvariantRule = (dice, setting) => {
  const { choices, domains, group, witness } = setting;
  const terms = dice.list(1, 4, () => [dice.between(0, domains.length - 1), dice.pick([1, 1, -1, 2, -3])]);
  const images: number[][][] = [];
  for (const element of group) {
    const image: number[][] = [];
    for (const [variable, coefficient] of terms) {
      const moves = choices.flatMap(([a, x], i) => (a === variable ? [[x, ...choices[element[i]]]] : []));
      const target = moves[0][1];
      const sign = [1, -1].find((factor) => moves.every(([x, b, y]) => b === target && y === factor * x));
      if (sign === undefined) return quotas(dice, setting);
      image.push([target, sign * coefficient]);
    }
    images.push(image.sort());
  }
  const totals = images.map((image) => image.reduce((all, [variable, factor]) => all + factor * witness[variable], 0));
  const [min, max] = [Math.min(...totals), Math.max(...totals)];
  const total = dice.pick([{ min }, { max }, min === max ? min : { min, max }]);
  return withoutRepeats(images).map((image) => {
    const [variables, coefficients] = [0, 1].map((i) => image.map((term) => term[i]));
    return sum(variables, total, coefficients);
  });
};

export const INVARIANT_RULES: readonly InvariantRule[] = [
  quotas,
  quotas,
  pairs,
  pairs,
  tuples,
  tuples,
  opaque,
  sums,
  sums,
];
