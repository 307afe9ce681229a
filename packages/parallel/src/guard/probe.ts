// A fingerprint knows a large check or pairwise test only by uniform samples, on which most such rules always give the
// same answer. The probe is a digest of their answers where they do differ. It calls the rules and never the engine.
// Checkpoints store it, so what it computes must not change.
import { createHash } from "node:crypto";
import type { Choice, Constraint, Model } from "@puzzle-kit/core";
import { blends, climbs, everyPoint, fixedRandom, nearPatterns, neighbours, orders, type Point } from "./trials.js";

/** The fingerprint tries every assignment of a rule that has this few. */
const FINGERPRINTED = 4096;
/** What all of a model's large rules share: calls of checks, the values handed to them, and calls of pairwise tests. */
const CALLS = 2 ** 15;
const VALUES = 2 ** 23;
const PAIRS = 2 ** 24;
/** The values that may be spent on seeing the first climb to its end. */
const CLIMB_VALUES = 2 ** 27;
const LEAST_CALLS = 2048;
const SEEDS = 64;

type Compatible = (a: Choice, b: Choice) => boolean;
type Mark = readonly [variables: readonly number[], structure: { readonly compatible?: Compatible }];
/** The mark by which copies of core know each other's builders. */
const STRUCTURE = Symbol.for("puzzle-kit.structure.1");

/** Runs a test and records its answer: 0 for no, 1 for yes, 2 where it throws. */
type Ask = (test: () => unknown) => number;

const probes = new WeakMap<Model, string | undefined>();

/** `undefined` where the fingerprint covers every rule in full. `check` throws to stop the work. */
export function probe(model: Model, check: () => void): string | undefined {
  if (!probes.has(model)) probes.set(model, takeProbe(model, check));
  return probes.get(model);
}

function takeProbe({ domains, constraints }: Model, check: () => void): string | undefined {
  const large = constraints.filter((constraint) => {
    const structure = structureOf(constraint);
    const assignments = constraint.variables.reduce((product, variable) => product * domains[variable].length, 1);
    return assignments > FINGERPRINTED && (!structure || structure.compatible);
  });
  if (large.length === 0) return undefined;
  const hash = createHash("sha256");
  const answers = new Uint8Array(1024);
  let filled = 0;
  const ask: Ask = (test) => {
    let answer = 2;
    try {
      answer = test() ? 1 : 0;
    } catch {}
    answers[filled++] = answer;
    if (filled === answers.length) {
      hash.update(answers);
      filled = 0;
      check();
    }
    return answer;
  };
  for (const constraint of large) {
    const lists = constraint.variables.map((variable) => domains[variable].toSorted((a, b) => a - b));
    const compatible = structureOf(constraint)?.compatible;
    if (compatible) probePairs(constraint.variables, lists, compatible, PAIRS / large.length, ask);
    else probeCheck(constraint, lists, 1 / large.length, ask);
  }
  return hash.update(answers.subarray(0, filled)).digest("hex").slice(0, 32);
}

function structureOf({ check, variables }: Constraint): Mark[1] | undefined {
  const mark: Mark | undefined = Reflect.get(check, STRUCTURE);
  return mark?.[0] === variables ? mark[1] : undefined;
}

function probeCheck(constraint: Constraint, lists: readonly number[][], share: number, ask: Ask): void {
  const sizes = lists.map((list) => list.length);
  const calls = Math.max(LEAST_CALLS, Math.floor(share * Math.min(CALLS, VALUES / sizes.length)));
  const random = fixedRandom();
  // For each answer, how often it came and some of the points that gave it.
  const seen = [0, 1, 2].map(() => ({ times: 0, seeds: [] as Point[] }));
  const run = (points: Iterable<Point>, amount: number): void => {
    let left = amount;
    for (const point of points) {
      if (left-- <= 0) return;
      const found = seen[ask(() => constraint.check(point.map((rank, place) => lists[place][rank])))];
      const slot = ++found.times <= SEEDS ? found.times - 1 : random(found.times);
      if (slot < SEEDS) found.seeds[slot] = [...point];
    }
  };
  if (sizes.reduce((a, b) => a * b) <= 2 * calls) {
    run(everyPoint(sizes), 2 * calls);
    return;
  }
  const wholeClimb = sizes.reduce((steps, size) => steps + size - 1, 1);
  run(climbs(sizes, random), Math.max(calls / 4, Math.min(wholeClimb, (share * CLIMB_VALUES) / sizes.length)));
  run(blends(sizes, random), calls / 4);
  run(orders(sizes, random), calls / 8);
  run(nearPatterns(sizes, random), calls / 8);
  // The edge of a rule lies next to the points that got its rarer answer.
  const [rarer] = seen.filter(({ times }) => times > 0).sort((a, b) => a.times - b.times);
  run(neighbours(rarer.seeds, sizes, random), calls / 4);
}

/** Every pair, if there are at most `calls`. Otherwise each choice meets some that are like it, and some at random. */
function probePairs(
  variables: readonly number[],
  lists: readonly number[][],
  compatible: Compatible,
  calls: number,
  ask: Ask,
): void {
  const meet = (one: number, value: number, later: number, other: number): number =>
    ask(() => compatible([variables[one], value], [variables[later], other]));
  const choices = lists.reduce((total, list) => total + list.length, 0);
  const pairs = lists.reduce((total, list) => total + list.length * (choices - list.length), 0) / 2;
  const partners = Math.ceil(calls / 4 / choices);
  const random = fixedRandom();
  const near = (most: number): number => random(1 + random(1 + random(most)));
  for (let one = 0; one + 1 < lists.length; one++) {
    const after = lists.length - one - 1;
    for (const [rank, value] of lists[one].entries()) {
      if (pairs <= calls) {
        for (let later = one + 1; later < lists.length; later++) {
          for (const other of lists[later]) meet(one, value, later, other);
        }
        continue;
      }
      for (let partner = 0; partner < partners; partner++) {
        const later = one + 1 + (partner % 2 === 0 ? near(after) : random(after));
        const size = lists[later].length;
        meet(one, value, later, lists[later][(rank + (partner % 2 === 0 ? near(size) : random(size))) % size]);
      }
    }
  }
}
