// Learning gives the answers of brute force, and learns only what follows.
import { defineModel, range, solutions } from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../src/support/random.js";
import {
  expectContradiction,
  expectHints,
  expectOptimum,
  expectVerdicts,
  randomObjective,
  seen,
  TUNINGS,
  tune,
  tuneAtRandom,
} from "./learning.js";
import { withGivens } from "./support.js";
import { LARGER_KINDS, larger, randomChoice, SMALL_KINDS, tangle, threeSat, tightened } from "./tangles.js";

const seeds = fc.noShrink(fc.noBias(fc.nat()));
const share = (part) => ({ numRuns: Math.ceil(part * fc.readConfigureGlobal().numRuns) });

function randomGivens(random, { domains }) {
  const choices = (length) => range(length).map(() => randomChoice(random, domains));
  return { required: choices(random(3)), forbidden: choices(random(5)) };
}

/** Every question, on a model with many solutions and then with few. */
function askAll(random, base) {
  tuneAtRandom(random);
  expectOptimum(base.model, base.all, randomObjective(random, base.model), {});
  const loose = tightened(random, base, Math.min(60, base.all.length >> 2));
  const tight = tightened(random, loose, random(3));
  for (const { model, all } of [loose, tight]) {
    tuneAtRandom(random);
    const givens = randomGivens(random, model);
    const isVisible = ([variable]) => !model.hidden?.includes(variable);
    expectVerdicts(model, all, random(3) ? {} : givens, random(100));
    expectContradiction(model, all, givens);
    expectOptimum(model, all, randomObjective(random, model), random(3) ? {} : givens);
    if (all.length > 0 && random(3) === 0)
      expectHints(model, all, {
        required: givens.required.filter(isVisible),
        forbidden: givens.forbidden.filter(isVisible),
      });
  }
}

test.each([
  ["models", modelArbitrary],
  ["symmetric models", symmetricModelArbitrary],
])("random %s, with hidden variables and givens", (_name, arbitrary) => {
  const property = fc.property(withGivens(arbitrary({ hidden: "any" })), seeds, ([model, givens], seed) => {
    const random = seeded(seed);
    const all = bruteForce(defineModel({ ...model, symmetries: [], hidden: [] }));
    tuneAtRandom(random);
    expectVerdicts(model, all, givens, seed);
    expectContradiction(model, all, givens);
    expectOptimum(model, all, randomObjective(random, model), givens);
    if (all.length > 0) expectHints(model, all, {});
  });
  fc.assert(property, share(1.5));
  expect(seen.conflicts).toBeGreaterThan(10);
});

describe("among other rules on the same variables", () => {
  test.each(SMALL_KINDS)("%s", (kind) => {
    const property = fc.property(seeds, (seed) => {
      const random = seeded(`${kind} ${seed}`);
      askAll(random, tangle(random, kind));
    });
    fc.assert(property, share(0.1));
    expect(seen.conflicts).toBeGreaterThan(0);
  });
});

test("a contradiction is whole where facts were learnt under its givens", () => {
  const property = fc.property(seeds, (seed) => {
    const random = seeded(seed);
    const model = threeSat(random, 40, 165);
    const forbidden = range(5).map(() => randomChoice(random, model.domains));
    tune(TUNINGS.stepwise);
    expectContradiction(model, [...solutions(model)], { required: [], forbidden });
  });
  fc.assert(property);
});

describe("with conflicts, restarts and deletions", () => {
  test("which really happen", () => {
    const random = seeded(1);
    const { model, all } = larger(random, "queens by pairs");
    tune(TUNINGS.tiny);
    expectOptimum(model, all, randomObjective(random, model), {});
    expect(seen.deletions).toBeGreaterThan(5);
  });

  test.each(LARGER_KINDS)("%s", (kind) => {
    const base = larger(seeded(`${kind} ${fc.readConfigureGlobal().seed}`), kind);
    fc.assert(
      fc.property(seeds, (seed) => askAll(seeded(`${kind} ${seed}`), base)),
      share(0.05),
    );
    expect(seen.conflicts).toBeGreaterThan(50);
  });
});

test("a tour that would rather not cross between two cliques learns about the node that they share", () => {
  const random = seeded(1);
  const { model, all } = larger(random, "tours of two cliques");
  tune(TUNINGS.steady);
  for (const _round of range(30)) {
    const scores = range(81).map(() => random(20));
    const crosses = (from, to) => (from - 4) * (to - 4) < 0;
    const score = (from, to) => scores[9 * from + to] * (crosses(from, to) ? 10 : 1);
    expectOptimum(model, all, { goal: "minimize", score }, {});
  }
});
