import { allDifferent, claims, count, defineModel, pairwise, range, solutions } from "@puzzle-kit/core";
import { bruteForce, modelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { countByKernel, kernelMachines, listByKernel } from "../src/methods/kernel/drive.js";
import { fitsKernel, kernelTask } from "../src/methods/kernel/tables.js";
import { prepare, rootState } from "../src/network/problem.js";
import { drive, queens, sorted, withGivens } from "./support.js";

afterEach(() => {
  vi.unstubAllGlobals();
  kernelMachines.borrow();
});

/** The kernel's list and count on one machine, whatever the planner would have chosen. */
function byKernel(model, givens, machine) {
  const state = rootState(prepare(model, { givens }));
  if (!state || !fitsKernel(state, state.keys.requiredEnd)) return undefined;
  kernelMachines.giveBack(machine);
  const task = kernelTask(state, state.keys.requiredEnd);
  const list = [];
  for (const chosen of listByKernel(state, task)) if (chosen) list.push(state.network.choices.solution(chosen));
  return { list, total: drive(countByKernel(state, task)) };
}

function expectAgreement(model, givens, expected) {
  kernelMachines.borrow();
  const vector = byKernel(model, givens, kernelMachines.borrow());
  if (!vector) return false;
  expect(sorted(vector.list)).toEqual(sorted(expected()));
  expect(vector.total).toBe(BigInt(vector.list.length));
  expect(byKernel(model, givens, kernelMachines.plain())).toEqual(vector);
  return true;
}

test("the machine in use is the WebAssembly one", () => {
  expect(kernelMachines.borrow().memory).toBeInstanceOf(WebAssembly.Memory);
});

test("whatever the kernel accepts, it solves as brute force does", () => {
  let accepted = 0;
  fc.assert(
    fc.property(withGivens(modelArbitrary()), ([model, givens]) => {
      accepted += expectAgreement(model, givens, () => bruteForce(model, { givens }));
    }),
    { numRuns: 500 },
  );
  expect(accepted).toBeGreaterThan(20);
});

test("the kernel agrees with the propagating search at every lane count and width", () => {
  const shapes = fc.record({
    variables: fc.integer({ min: 2, max: 64 }),
    widest: fc.constantFrom(3, 15, 16, 17, 31, 32),
    salt: fc.integer({ min: 1, max: 1000 }),
  });
  fc.assert(
    fc.property(shapes, ({ variables, widest, salt }) => {
      // A few loose variables, and a chain of others that each nearly follow from the one before.
      const isWide = (variable) => variable === salt % variables;
      const domains = range(variables).map((variable) => range(isWide(variable) ? widest : 3));
      const follows = ([a, x], [, y]) => (x + salt * a) % 3 === y % 3 || ((a + salt) % 9 === 0 && x !== y);
      const model = defineModel({
        domains,
        constraints: range(1, variables).map((b) => pairwise([b - 1, b], follows)),
      });
      expect(expectAgreement(model, {}, () => solutions(model, { order: "lexicographic" }))).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test("batches that fill and overflow lose nothing", () => {
  expect(expectAgreement(queens(10), {}, () => solutions(queens(10), { order: "lexicographic" }))).toBe(true);
});

test("a lane that is empty is seen beside one whose top bit is set", () => {
  const scattered = ([a, x], [b, y]) => ((16 * a + x + 7) * (16 * b + y + 11) * 7919) % 1009 < 660;
  const model = defineModel({ domains: range(12).map(() => range(16)), constraints: [pairwise(range(12), scattered)] });
  expect(expectAgreement(model, {}, () => solutions(model, { order: "lexicographic" }))).toBe(true);
});

test("the kernel checks a quota that counting does not imply, and refuses 33 values and 65 variables", () => {
  const fits = (domains, constraint) => {
    const state = rootState(prepare(defineModel({ domains, constraints: [constraint] }), {}));
    return fitsKernel(state, state.keys.requiredEnd);
  };
  const needsZero = claims(range(3), (_variable, value) => [value], { quotas: [{ key: 0, min: 1, max: 1 }] });
  expect(fits([range(3), range(3), range(3)], needsZero)).toBe(true);
  const roomy = defineModel({ domains: [range(4), range(4), range(4)], constraints: [needsZero] });
  expect(expectAgreement(roomy, {}, () => bruteForce(roomy))).toBe(true);
  expect(fits([range(32), range(32)], allDifferent([0, 1]))).toBe(true);
  expect(fits([range(33), range(32)], allDifferent([0, 1]))).toBe(false);
  const lamps = (n) => range(n).map(() => range(2));
  expect([64, 65].map((n) => fits(lamps(n), allDifferent([0, 1])))).toEqual([true, false]);
});

test("without WebAssembly, the same solutions come in the same order", () => {
  const expected = [...solutions(queens(10))];
  kernelMachines.borrow();
  vi.stubGlobal("WebAssembly", undefined);
  expect([...solutions(queens(10))]).toEqual(expected);
  expect(count(queens(11))).toBe(2680n);
  expect(kernelMachines.borrow().memory.buffer.byteLength).toBeGreaterThan(0);
});
