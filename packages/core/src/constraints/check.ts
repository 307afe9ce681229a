import type { Constraint, Domains } from "../model/types.js";

const MOST_COMBINATIONS = 64;

/**
 * Holds a constraint to its `check`: once a single variable is open, or few combinations are, tries them all and
 * removes each value that no passing combination uses.
 */
export function checkPropagator(
  constraint: Constraint,
  values: readonly (readonly number[])[],
): (domains: Domains) => void {
  const scope = [...new Set(constraint.variables)];
  const indexOf = new Map(scope.map((variable, index) => [variable, index]));
  const places = constraint.variables.map((variable) => indexOf.get(variable) as number);
  return (domains) => {
    let combinations = 1;
    for (const variable of scope) {
      const size = domains.size(variable);
      if (size > 1 && combinations > 1 && combinations * size > MOST_COMBINATIONS) return;
      combinations *= size;
    }
    const open = scope.map((variable) =>
      domains.size(variable) === 1
        ? [domains.min(variable)]
        : values[variable].filter((value) => domains.has(variable, value)),
    );
    const supported = open.map((list) => list.map(() => false));
    const digits = open.map(() => 0);
    do {
      if (digits.every((digit, index) => supported[index][digit])) continue;
      if (!constraint.check(places.map((index) => open[index][digits[index]]))) continue;
      for (let index = 0; index < digits.length; index++) supported[index][digits[index]] = true;
    } while (advance(digits, open));
    open.forEach((list, index) => {
      for (let digit = 0; digit < list.length; digit++) {
        if (!supported[index][digit]) domains.remove(scope[index], list[digit]);
      }
    });
  };
}

/** Steps an odometer whose digit i indexes `lists[i]`. False once it has gone all the way round. */
export function advance(digits: number[], lists: readonly (readonly unknown[])[]): boolean {
  for (let index = 0; index < digits.length; index++) {
    if (++digits[index] < lists[index].length) return true;
    digits[index] = 0;
  }
  return false;
}
