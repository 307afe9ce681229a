import { allDifferent, defineModel, isSolution, optimize, range, SearchStoppedError, sum } from "@puzzle-kit/core";
import { bruteForce, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { seeded } from "../src/support/random.js";
import { bits } from "./graphs.js";
import { expectOptimum, randomObjective, tune, tuneAtRandom } from "./learning.js";
import { latin, queens, thrown, torus, withGivens } from "./support.js";
import { larger, threeSat } from "./tangles.js";

const M = Number.MAX_SAFE_INTEGER;
const byValue = (goal) => ({ goal, score: (_variable, value) => value });

/** Scores that some symmetries keep: alike along each orbit, and then shifted for each variable. */
function keptBy(random, model, symmetries) {
  const scores = new Map();
  for (const start of model.domains.flatMap((domain, variable) => domain.map((value) => [variable, value]))) {
    const score = random(9) - 4;
    const orbit = [start];
    for (const choice of orbit) {
      if (scores.has(String(choice))) continue;
      scores.set(String(choice), score);
      orbit.push(...symmetries.map((symmetry) => symmetry(...choice)));
    }
  }
  const shifts = model.domains.map(() => (random(3) ? 0 : random(5)));
  const score = (variable, value) => scores.get(String([variable, value])) + shifts[variable];
  return { goal: random(2) ? "minimize" : "maximize", score };
}

describe("symmetries", () => {
  test("lose no optimum, whether all, some or none of them keep the score and the givens", () => {
    const property = fc.property(
      withGivens(symmetricModelArbitrary({ hidden: "any" })),
      fc.nat(),
      ([model, givens], seed) => {
        const random = seeded(seed);
        const all = bruteForce(defineModel({ ...model, symmetries: [], hidden: [] }));
        tuneAtRandom(random);
        for (const kept of [model.symmetries, model.symmetries.filter(() => random(2))])
          expectOptimum(model, all, keptBy(random, model, kept), givens);
      },
    );
    fc.assert(property, { numRuns: Math.ceil(0.4 * fc.readConfigureGlobal().numRuns) });
  });

  test.each(
    Object.entries({ queens: queens(6), "more queens": queens(7), torus: torus(7), "Latin squares": latin(4) }),
  )("keep a solution of every class of %s", (name, model) => {
    const random = seeded(name);
    const all = bruteForce(model);
    for (const _round of range(10)) {
      tuneAtRandom(random);
      const kept = model.symmetries.filter(() => random(3));
      const givens = random(2) ? {} : { forbidden: [[random(4), random(4)]] };
      expectOptimum(model, all, keptBy(random, model, kept), givens);
    }
  });

  const swap = (at) => (bit, value) => [bit === at ? at + 1 : bit === at + 1 ? at : bit, value];
  const half = bits(12, [sum(range(12), { min: 6 })], {
    symmetries: range(11).map(swap),
    objective: byValue("minimize"),
  });

  test("save work where they keep the score", () => {
    const [using, without] = [true, false].map((useSymmetry) => {
      let conflicts = 0;
      tune({ onLearnt: () => conflicts++ });
      expect(optimize(half, { useSymmetry }).value).toBe(6);
      return conflicts;
    });
    expect(using).toBeLessThan(without / 10);
  });

  test.each([0, 11])("of a group too large to list are left out where they move a given, on bit %i", (bit) => {
    for (const value of [0, 1]) expect(optimize(half, { givens: { required: [[bit, value]] } }).value).toBe(6);
  });

  test.each([0, 39])("that are false on too few solutions to notice are left out, with bit %i apart", (apart) => {
    const best = range(40).map((bit) => +(bit !== apart));
    const rule = {
      variables: range(40),
      check: (values) => values[apart] === 0 || values.reduce((a, b) => a + b) < 39,
    };
    const model = bits(40, [rule], { symmetries: [(bit, value) => [39 - bit, value]], objective: byValue("maximize") });
    expect(optimize(model)).toEqual({ status: "optimal", solution: best, value: 39 });
  });
});

describe("scores", () => {
  test("near the largest safe integer are exact", () => {
    const random = seeded(1);
    const { model, all } = larger(random, "magic squares");
    const step = Math.floor(M / 9) - 20;
    for (const round of range(20)) {
      // Large parts that often tie, so that the small ones decide.
      const large = model.domains.map(() =>
        range(7).map(() => (random(6) ? 0 : step) * (round % 2 ? 1 : random(3) - 1)),
      );
      const { goal, score } = randomObjective(random, model);
      const objective = { goal, score: (variable, value) => large[variable][value] + score(variable, value) };
      expectOptimum(model, all, objective, {});
    }
  });

  test.each([
    ["maximize", M - 1],
    ["minimize", 1 - M],
  ])("may span all the safe integers, to %s", (goal, value) => {
    const model = defineModel({ domains: [[-M, 1 - M, 0, M - 1, M]], constraints: [], objective: byValue(goal) });
    expect(
      optimize(model, {
        givens: {
          forbidden: [
            [0, M],
            [0, -M],
          ],
        },
      }),
    ).toEqual({ status: "optimal", solution: [value], value });
  });

  test.each([0.5, Number.NaN, Infinity, 2 ** 53, "1", 1n, undefined])("such as %s are refused", (bad) => {
    const objective = { goal: "minimize", score: (variable, value) => (variable && value ? bad : 0) };
    const { code, message } = thrown(() => optimize(bits(2, [], { objective })));
    expect([code, message]).toEqual(["INVALID_MODEL", expect.stringContaining("[1,1]")]);
  });

  test.each([1, -1])("that could add up to more than is exact are refused, with the sign %i", (sign) => {
    const objective = { goal: "minimize", score: (variable, value) => sign * value * (variable ? 1 : M) };
    expect(thrown(() => optimize(bits(2, [], { objective }))).code).toBe("INVALID_MODEL");
  });

  test("of hidden variables count for nothing", () => {
    expect(optimize(bits(3, [sum(range(3), { min: 2 })], { hidden: [1], objective: byValue("minimize") })).value).toBe(
      1,
    );
  });
});

test("a model with no variables, with no values, or with nothing to gain", () => {
  const best = (domains) => optimize(defineModel({ domains, constraints: [], objective: byValue("maximize") }));
  expect(best([])).toEqual({ status: "optimal", solution: [], value: 0 });
  expect(best([[1], []])).toStrictEqual({ status: "none", solution: undefined, value: undefined });
  const flat = bits(200, [], { objective: { goal: "minimize", score: () => 2 } });
  expect(optimize(flat, { maxNodes: 1000 })).toMatchObject({ status: "optimal", value: 400 });
});

test("bad arguments are refused", () => {
  const model = bits(2, [allDifferent([0, 1])], { objective: byValue("minimize") });
  const codes = [
    () => optimize(bits(2, [])),
    () => optimize(bits(2, [], { objective: byValue("minimise") })),
    () => optimize(bits(2, [], { objective: { goal: "minimize" } })),
    () => optimize(model, { givens: { required: [[5, 0]] } }),
    () => optimize(model, { onImprove: 1 }),
    () => optimize(model, { required: [[0, 0]] }),
  ].map((call) => thrown(call).code);
  expect(codes).toEqual([...Array(3).fill("INVALID_MODEL"), ...Array(3).fill("INVALID_INPUT")]);
});

describe("when it is stopped", () => {
  const model = defineModel({ ...threeSat(seeded(1), 400, 1000), objective: byValue("maximize") });
  const reports = [];

  test.each(
    Object.entries({
      maxNodes: 3000,
      shouldStop: () => reports.length > 1,
      timeoutMs: 1500,
    }),
  )("by %s, it returns the last solution that it reported", (limit, setting) => {
    reports.length = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => reports.length * 1000);
    const result = optimize(model, {
      [limit]: setting,
      onImprove: (solution, value) => reports.push({ solution, value }),
    });
    clock.mockRestore();
    expect(result).toEqual({ status: "stopped", ...reports.at(-1) });
    expect([isSolution(model, result.solution), result.solution.reduce((a, b) => a + b)]).toEqual([true, result.value]);
  });

  test.each([{ maxNodes: 1 }, { shouldStop: () => true }, { timeoutMs: 0 }])("by %o, it has nothing yet", (options) => {
    expect(optimize(model, options)).toStrictEqual({ status: "stopped", solution: undefined, value: undefined });
  });

  test("by an error in onImprove, that error comes through", () => {
    for (const error of [new Error("mine"), new SearchStoppedError("timeout", { nodes: 0, fraction: 0 })]) {
      const onImprove = () => {
        throw error;
      };
      expect(thrown(() => optimize(model, { onImprove }))).toBe(error);
    }
  });
});

test("onImprove may change the array that it is given", () => {
  const model = bits(3, [sum(range(3), 3)], { objective: byValue("minimize") });
  expect(optimize(model, { onImprove: (solution) => solution.fill(9) }).solution).toEqual([1, 1, 1]);
});
