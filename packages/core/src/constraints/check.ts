import type { PropagatorQueue } from "../engine/queue.js";
import type { Rule } from "../model/rule.js";
import { passes } from "../model/verdict.js";

const MOST_COMBINATIONS = 32;

/**
 * Holds a constraint to its `check`: once a single variable is open, or few combinations are, tries them all and
 * removes each value that no passing combination uses.
 */
export function checkPropagator(constraint: Rule): (domains: PropagatorQueue) => void {
  const scope = [...new Set(constraint.variables)];
  const indexOf = new Map(scope.map((variable, index) => [variable, index]));
  const places = constraint.variables.map((variable) => indexOf.get(variable) as number);
  // Reused from one run to the next. By variable: its remaining values, and the latest run that supported each.
  const open: number[][] = scope.map(() => []);
  const supportedIn: number[][] = scope.map(() => []);
  const sizes = scope.map(() => 0);
  const digits = scope.map(() => 0);
  const values = places.map(() => 0);
  let run = 0;
  return (domains) => {
    let combinations = 1;
    for (let index = 0; index < scope.length; index++) {
      sizes[index] = domains.size(scope[index]);
      if (sizes[index] > 1 && combinations > 1 && combinations * sizes[index] > MOST_COMBINATIONS) return;
      combinations *= sizes[index];
    }
    run++;
    for (let index = 0; index < scope.length; index++) domains.copyValues(scope[index], open[index]);
    digits.fill(0);
    do {
      let isNew = false;
      for (let index = 0; index < scope.length && !isNew; index++) isNew = supportedIn[index][digits[index]] !== run;
      if (!isNew) continue;
      for (let place = 0; place < places.length; place++) values[place] = open[places[place]][digits[places[place]]];
      if (!passes(constraint, values.slice())) continue;
      for (let index = 0; index < scope.length; index++) supportedIn[index][digits[index]] = run;
    } while (advance(digits, sizes));
    for (let index = 0; index < scope.length; index++) {
      for (let digit = 0; digit < sizes[index]; digit++) {
        if (supportedIn[index][digit] !== run) domains.remove(scope[index], open[index][digit]);
      }
    }
  };
}

/** Steps an odometer whose digit i stays below `sizes[i]`. False once it has gone all the way round. */
export function advance(digits: number[], sizes: readonly number[]): boolean {
  for (let index = 0; index < digits.length; index++) {
    if (++digits[index] < sizes[index]) return true;
    digits[index] = 0;
  }
  return false;
}
