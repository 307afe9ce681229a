import type { Lowering } from "./lowering.js";

const MOST_SWITCHES = 4;

/** Whether a rule is on a few variables of two values each, which keys state better than a diagram does. */
export function isOnSwitches(to: Lowering, scope: readonly number[]): boolean {
  return scope.length <= MOST_SWITCHES && scope.every((variable) => to.choices.values[variable].length === 2);
}

/** States each least set of choices that no passing combination makes. Those prune all that the rule itself could. */
export function lowerSwitches(to: Lowering, scope: readonly number[], test: (values: number[]) => boolean): void {
  // A combination has a bit for each variable that takes its second value.
  let passing = 0;
  for (let bits = 0; bits < 1 << scope.length; bits++) {
    if (test(scope.map((variable, place) => to.choices.values[variable][(bits >> place) & 1]))) passing |= 1 << bits;
  }
  for (const [named, bits] of to.shared("nogoods", `${scope.length} ${passing}`, () =>
    leastNogoods(scope.length, passing),
  )) {
    const made: number[] = [];
    const others: number[] = [];
    for (let place = 0; place < scope.length; place++) {
      if (((named >> place) & 1) === 0) continue;
      made.push(to.firstOf(scope[place]) + ((bits >> place) & 1));
      others.push(to.firstOf(scope[place]) + 1 - ((bits >> place) & 1));
    }
    if (made.length === 1 || made.length === 2) to.key(made, 0, made.length - 1);
    else to.key(others, 1, Infinity);
  }
}

/** Each as the variables that it names, and their values. */
function leastNogoods(size: number, passing: number): [named: number, bits: number][] {
  const all = Array.from({ length: 1 << size }, (_, bits) => bits);
  const found: [number, number][] = [];
  for (const named of all) {
    for (const bits of all.filter((each) => (each & named) === each)) {
      if (all.some((whole) => (passing >> whole) & 1 && (whole & named) === bits)) continue;
      if (!found.some(([fewer, own]) => (fewer & named) === fewer && (bits & fewer) === own)) found.push([named, bits]);
    }
  }
  return found;
}
