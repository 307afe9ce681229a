import { type Key, range } from "@puzzle-kit/core";
import { allDifferent, circuit, claims, lopsided, sequence, sum, table } from "../sketch/builders.js";
import { forbidding, polynomial, rising } from "../sketch/checks.js";
import type { Sketch } from "../sketch/sketch.js";
import type { Dice } from "./dice.js";

/** The variables' values, and one assignment that a rule should lean towards accepting. */
export interface Setting {
  readonly domains: readonly (readonly number[])[];
  readonly witness: readonly number[];
}

export type Rule = (dice: Dice, setting: Setting) => Sketch;

/** Every combination of the variables' values. */
export function combinations(domains: Setting["domains"], variables: readonly number[]): number[][] {
  return variables.reduce<number[][]>(
    (rows, variable) => rows.flatMap((row) => domains[variable].map((value) => [...row, value])),
    [[]],
  );
}

/** Up to `most` variables in any order: now and then none, or one of them twice. */
function scope(dice: Dice, { domains }: Setting, most: number): number[] {
  const variables = dice.sample(range(domains.length), dice.between(dice.oneIn(8) ? 0 : 2, most));
  return variables.length > 0 && dice.oneIn(7) ? [...variables, dice.pick(variables)] : variables;
}

/** Draws something for each choice, by variable and then by value. */
function perChoice<T>({ domains }: Setting, draw: () => T): Record<number, T>[] {
  return domains.map((domain) => Object.fromEntries(domain.map((value) => [value, draw()])));
}

// The number 1 and the string "1" are different keys.
const KEYS: readonly Key[] = [0, 1, 2, 3, "1", -1, "a", 1_000_000_007];

function someRows(dice: Dice, setting: Setting, variables: readonly number[], oneIn: number): number[][] {
  return combinations(setting.domains, variables).filter(() => dice.oneIn(oneIn));
}

/** Variables that the witness leads round a tour, as far as it has the values. */
function tourScope(dice: Dice, { witness }: Setting): number[] {
  let longest = 0;
  while (witness.includes(longest)) longest++;
  const stops = dice.sample(range(dice.oneIn(4) ? dice.between(0, longest) : longest));
  const variables: number[] = [];
  for (const [i, stop] of stops.entries()) {
    const next = stops[(i + 1) % stops.length];
    variables[stop] = dice.pick(range(witness.length).filter((variable) => witness[variable] === next));
  }
  return variables;
}

/** Rules that read values, and nest nothing. */
export const RULES: readonly Rule[] = [
  (dice, setting) => allDifferent(scope(dice, setting, 6)),

  (dice, setting) => {
    const variables = scope(dice, setting, 6);
    // With as many keys as variables, every key must be claimed.
    const pool = KEYS.slice(0, Math.max(1, variables.length + dice.between(0, 1)));
    const keys = perChoice(setting, () => dice.pick(pool));
    return allDifferent(variables, keys);
  },

  (dice, setting) => {
    const variables = scope(dice, setting, 6);
    const pool = dice.sample(KEYS, dice.between(1, 6));
    const keys = perChoice(setting, () => dice.sample(pool, dice.between(0, 2)));
    const quotas = dice.sample(pool, dice.between(0, pool.length)).map((key) => {
      const claimed = variables.filter((variable) => keys[variable][setting.witness[variable]]?.includes(key)).length;
      const min = dice.oneIn(3) ? dice.between(0, claimed + 1) : claimed;
      return { key, min, max: min + dice.pick([0, 0, 1, 2]) };
    });
    return claims(variables, keys, quotas);
  },

  (dice, setting) => {
    const terms = [dice.between(3, 9), dice.between(2, 4), dice.between(0, 8)];
    return lopsided(scope(dice, setting, 6), range(setting.domains.length), terms);
  },

  (dice, setting) => {
    const variables = scope(dice, setting, 5);
    const coefficients = dice.oneIn(3) ? undefined : variables.map(() => dice.between(-3, 3));
    const exact = variables.reduce((all, variable, i) => all + (coefficients?.[i] ?? 1) * setting.witness[variable], 0);
    const [min, max] = [exact - dice.between(-1, 4), exact + dice.between(1, 4)];
    const total = dice.pick([exact, exact, { min }, { max }, { min, max }]);
    return sum(variables, total, coefficients);
  },

  (dice, setting) => {
    const variables = scope(dice, setting, 3);
    // Rows may repeat, or hold a value that is in no domain.
    const rows = [...someRows(dice, setting, variables, 2), ...someRows(dice, setting, variables, 4)];
    if (dice.oneIn(4)) rows.push(variables.map(() => dice.between(-9, 9)));
    return table(variables, rows);
  },

  (dice, setting) => {
    const modulus = dice.between(2, 5);
    const variables = scope(dice, setting, 6);
    return polynomial(variables, range(variables.length), 1, modulus);
  },

  (dice, setting) => {
    const variables = scope(dice, setting, 3);
    return forbidding(variables, someRows(dice, setting, variables, 4));
  },

  (dice, setting) => rising(scope(dice, setting, 3), dice.between(-2, 1)),

  (dice, setting) => {
    const variables = scope(dice, setting, 6);
    const states = dice.sample(KEYS, dice.between(1, 4));
    const values = [...new Set(setting.domains.flat())];
    // One table of moves for every position, or two that take turns.
    const moves = dice.list(1, 2, () =>
      states.map(() => Object.fromEntries(values.map((x) => [x, dice.oneIn(6) ? undefined : dice.pick(states)]))),
    );
    const last = dice.oneIn(3) ? undefined : dice.sample(states, dice.between(1, states.length));
    const byPosition = variables.map((_, position) => moves[position % moves.length]);
    return sequence(variables, states, byPosition, last);
  },

  (dice, setting) => circuit(dice.oneIn(4) ? scope(dice, setting, 4) : tourScope(dice, setting)),
];
