import { defineModel, range, sum, table } from "@puzzle-kit/core";
import { nqueensModel } from "@puzzle-kit/nqueens";
import { bruteForce, givensArbitrary, modelArbitrary, nearMissArbitrary, solutionArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const distinct = (arbitrary, draws) => new Set(fc.sample(arbitrary, draws).map(String));
const bits = (size, constraints, hidden) =>
  defineModel({ domains: range(size).map(() => [0, 1]), constraints, hidden });
const isPeaceful = (columns) =>
  columns.every((x, a) => columns.slice(0, a).every((y, b) => x !== y && Math.abs(x - y) !== a - b));

test("solutions and near misses agree with brute force, with hidden variables and givens", () => {
  const cases = modelArbitrary({ hidden: "any" }).chain((m) =>
    fc.tuple(fc.constant(m), givensArbitrary(m, { hidden: "any" })),
  );
  const property = fc.property(cases, ([model, givens]) => {
    const visible = (list) => list.filter((_, variable) => !model.hidden?.includes(variable));
    const all = bruteForce(model, { givens }).map(visible);
    if (all.length === 0) {
      for (const draw of [solutionArbitrary, nearMissArbitrary])
        expect(() => draw(model, { givens })).toThrow("no solution");
      return;
    }
    const complete = bruteForce({ ...model, hidden: [] }, { givens }).map(String);
    expect(complete).toEqual(expect.arrayContaining([...distinct(solutionArbitrary(model, { givens }), 4)]));
    if (all.length === visible(model.domains).reduce((product, { length }) => product * length, 1)) {
      expect(() => nearMissArbitrary(model, { givens })).toThrow("every assignment is a solution");
      return;
    }
    for (const miss of fc.sample(nearMissArbitrary(model, { givens }), 4)) {
      expect(miss.every((value, variable) => model.domains[variable].includes(value))).toBe(true);
      const distances = all.map((solution) => visible(miss).filter((value, i) => value !== solution[i]).length);
      expect([1, 2]).toContain(Math.min(...distances));
    }
  });
  fc.assert(property, { numRuns: 2 * fc.readConfigureGlobal().numRuns });
});

test("they are varied, and need no list", () => {
  expect(distinct(solutionArbitrary(nqueensModel(7)), 600).size).toBe(40);
  const large = nqueensModel(30);
  const [solutions, misses] = [solutionArbitrary(large), nearMissArbitrary(large)].map((each) => fc.sample(each, 20));
  expect([solutions.every(isPeaceful), misses.some(isPeaceful)]).toEqual([true, false]);
  expect(new Set([...solutions, ...misses].map(String)).size).toBe(40);
  expect(distinct(solutionArbitrary(bits(60, [])), 50).size).toBe(50);
});

test("a miss is found where there is only one", () => {
  expect([...distinct(nearMissArbitrary(bits(60, [sum(range(60), { min: 1 })])), 5)]).toEqual([`${Array(60).fill(0)}`]);
  // Each rule alone can be mended by the hidden bit; only ten zeros break both.
  const rules = [sum(range(11), { min: 1 }), table([10], [[0]])];
  for (const miss of fc.sample(nearMissArbitrary(bits(11, rules, [10])), 5))
    expect(miss.slice(0, 10)).toEqual(Array(10).fill(0));
});
