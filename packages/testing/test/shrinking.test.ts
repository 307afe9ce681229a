import * as core from "@puzzle-kit/core";
import { bruteForce, givensArbitrary, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const evaluate = (source) => new Function(...Object.keys(core), `return ${source}`)(...Object.values(core));
const withGivens = (models) => models.chain((m) => fc.tuple(fc.constant(m), givensArbitrary(m, { hidden: "any" })));
const choicesOf = ({ domains }) => domains.flatMap((domain, variable) => domain.map((value) => [variable, value]));
const full = (model) => bruteForce({ ...model, hidden: [] });

function outline(model, givens) {
  const { domains, hidden, variableOrder, constraints, symmetries } = model;
  return JSON.stringify([
    [domains, hidden, variableOrder, constraints.map((rule) => [rule.name, rule.variables, "propagate" in rule])],
    symmetries.map((symmetry) => choicesOf(model).map((choice) => symmetry(...choice))),
    bruteForce(model, { givens }),
  ]);
}

function expectPrinted([model, givens]) {
  const [copy, copiedGivens] = evaluate(fc.stringify([model, givens]));
  expect(outline(copy, copiedGivens)).toBe(outline(model, givens));
  // The fingerprint reads every rule, even one that the others make idle; the count runs the printed propagators.
  expect(core.fingerprint(copy)).toBe(core.fingerprint(model));
  expect(core.count(copy, { givens })).toBe(BigInt(bruteForce(model, { givens }).length));
}

describe.each([
  ["modelArbitrary", modelArbitrary, 2],
  ["symmetricModelArbitrary", symmetricModelArbitrary, 0.4],
])("%s", (_name, arbitrary, share) => {
  const runs = Math.ceil(share * fc.readConfigureGlobal().numRuns);

  test("prints as source that builds the same model and givens", () => {
    fc.assert(fc.property(withGivens(arbitrary({ hidden: "any" })), expectPrinted), { numRuns: runs });
  });

  test.each(["determined", "any"])(
    "shrinks only to models that it could have drawn, with %s hidden variables",
    (hidden) => {
      for (const seed of core.range(Math.ceil(runs / 10))) {
        // Fails at random, so that the shrinker wanders through every sort of step.
        const seen = [];
        const fails = fc.sample(fc.noBias(fc.nat(4)), { seed, numRuns: 25 }).map((draw) => draw === 0);
        const property = fc.property(
          withGivens(arbitrary({ hidden })),
          (each) => seen.push(each) > 1 && !fails[seen.length],
        );
        fc.check(property, { seed });
        for (const [model, givens] of seen.filter((_, i) => i % 5 === 4).slice(0, 6)) {
          expectPrinted([model, givens]);
          const all = full(model);
          if (hidden === "determined") expect(bruteForce(model)).toEqual(all);
          for (const symmetry of model.symmetries) {
            const images = all.map((values) => Object.values(Object.fromEntries(values.map((x, i) => symmetry(i, x)))));
            expect(images.map(String).sort()).toEqual(all.map(String).sort());
          }
        }
      }
    },
  );
});

describe("a planted fault shrinks to a tiny model", () => {
  const shrunk = (arbitrary, holds, seed) => {
    const { counterexample } = fc.check(fc.property(arbitrary, holds), { seed, numRuns: 2000 });
    const pasted = evaluate(fc.stringify(counterexample[0]));
    expect(holds(pasted)).toBe(false);
    return pasted;
  };
  const sameCount = (model, changes) => bruteForce(model).length === bruteForce({ ...model, ...changes }).length;

  test.each(
    "allDifferent claims pairwise sum table check propagator howMany when sequence circuit connected acyclic loop regions".split(
      " ",
    ),
  )("a solver that ignores %s", (kind) => {
    const holds = (model) => sameCount(model, { constraints: model.constraints.filter(({ name }) => name !== kind) });
    for (const arbitrary of [modelArbitrary, symmetricModelArbitrary]) {
      const model = shrunk(arbitrary(), holds, 1);
      expect(model.constraints).toHaveLength(1);
      expect(choicesOf(model).length).toBeLessThanOrEqual(3);
      expect(fc.stringify(model).length).toBeLessThan(700);
    }
  });

  test.each([1, 2, 3])(
    "one that takes every class for a whole orbit, or counts hidden values, from seed %i",
    (seed) => {
      const fixesNone = (model) =>
        model.symmetries.every((symmetry) => {
          const isFixed = (choice) => `${symmetry(...choice)}` === `${choice}`;
          const keeps = (values) => values.map((x, i) => symmetry(i, x)).every(([i, x]) => values[i] === x);
          return choicesOf(model).every(isFixed) || !bruteForce(model).some(keeps);
        });
      const symmetric = shrunk(symmetricModelArbitrary(), fixesNone, seed);
      expect(symmetric.symmetries).toHaveLength(1);
      expect(choicesOf(symmetric).length).toBeLessThanOrEqual(4);
      const hiding = shrunk(modelArbitrary({ hidden: "any" }), (model) => sameCount(model, { hidden: [] }), seed);
      expect([choicesOf(hiding).length, hiding.hidden, hiding.constraints]).toEqual([2, [0], []]);
    },
  );

  test.each([1, 2, 3])("one that ignores forbidden choices, from seed %i", (seed) => {
    const holds = ([model, givens]) =>
      bruteForce(model, { givens }).length === bruteForce(model, { givens: { required: givens.required } }).length;
    const [model, givens] = shrunk(withGivens(symmetricModelArbitrary()), holds, seed);
    expect([choicesOf(model).length, model.constraints, givens]).toEqual([1, [], { forbidden: choicesOf(model) }]);
  });
});
