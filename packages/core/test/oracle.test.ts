import {
  checkUniqueness,
  count,
  countClasses,
  findSolution,
  isSolution,
  searchCounter,
  solutions,
  verifySymmetries,
} from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { classNamer, runUnits, sorted, withGivens } from "./support.js";

const lexicographic = (a, b) => a.map((value, index) => value - b[index]).find((gap) => gap !== 0) ?? 0;

describe.each([
  ["any model", modelArbitrary()],
  ["a symmetric model", symmetricModelArbitrary()],
])("%s, with givens, against brute force", (_name, models) => {
  const holds = (property) =>
    fc.assert(
      fc.property(withGivens(models), fc.boolean(), ([model, givens], useSymmetry) => {
        property(model, { givens, useSymmetry }, bruteForce(model, { givens }));
      }),
      { numRuns: 3 * fc.readConfigureGlobal().numRuns },
    );

  test("lists and counts exactly its solutions", () =>
    holds((model, options, all) => {
      const listed = [...solutions(model, options)];
      expect(sorted(listed)).toEqual(sorted(all));
      expect([...solutions(model, { ...options, limit: 3 })]).toEqual(listed.slice(0, 3));
      expect([...solutions(model, { ...options, order: "lexicographic" })]).toEqual(all.sort(lexicographic));
      expect(count(model, options)).toBe(BigInt(all.length));
      expect(runUnits(searchCounter(model, options))).toEqual({ total: BigInt(all.length) });
    }));

  test("finds one solution, and tells none, one and many apart", () =>
    holds((model, options, all) => {
      const found = findSolution(model, { ...options, seed: all.length });
      expect(found === undefined ? all.length === 0 : sorted(all).includes(String(found))).toBe(true);
      const { verdict, solutions: some } = checkUniqueness(model, options);
      expect(verdict).toBe(["none", "unique"][all.length] ?? "multiple");
      expect(new Set(sorted(some)).size).toBe(Math.min(all.length, 2));
      expect(some.every((solution) => isSolution(model, solution, options))).toBe(true);
    }));

  test("counts classes, and lists one solution of each", () =>
    holds((model, options, all) => {
      const classOf = classNamer(model, options.givens, all.sort(lexicographic));
      const classes = [...new Set(all.map(classOf))];
      expect(countClasses(model, options)).toBe(BigInt(classes.length));
      const counters = [0, 1].map(() => searchCounter(model, { ...options, classes: true }));
      expect(runUnits(...counters)).toEqual({ total: BigInt(all.length), classes: BigInt(classes.length) });
      expect(sorted([...solutions(model, { ...options, upToSymmetry: true })].map(classOf))).toEqual(sorted(classes));
      // Each class is named after its least solution.
      expect([...solutions(model, { ...options, upToSymmetry: true, order: "lexicographic" })].map(String)).toEqual(
        classes,
      );
    }));

  test("accepts each true symmetry", () =>
    holds((model) => expect(verifySymmetries(model)).toHaveLength(model.symmetries.length)));
});
