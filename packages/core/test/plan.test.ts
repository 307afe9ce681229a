// Plans that random small models do not reach: large groups, unreduced parts, and counts that run in units.
import {
  allDifferent,
  claims,
  count,
  countClasses,
  defineModel,
  pairwise,
  range,
  searchCounter,
  solutions,
} from "@puzzle-kit/core";
import { bruteForce } from "@puzzle-kit/testing";
import { describe, expect, test } from "vitest";
import { classNamer, drive, firstStep, latin, queens, runUnits, shufflers, sorted, thrown } from "./support.js";

const anyOrder = (n) => shufflers(n).map((move) => (bead, colour) => [move(bead), colour]);
const anyColours = (n) => shufflers(n).map((move) => (bead, colour) => [bead, move(colour)]);
const beads = (n, colours, symmetries, ...constraints) =>
  defineModel({ domains: range(n).map(() => range(colours)), constraints, symmetries });

describe("under a group too large to list", () => {
  const threeLit = claims(range(6), (_bead, colour) => (colour ? [0] : []), { quotas: [{ key: 0, min: 3, max: 3 }] });
  const allAlike = pairwise(range(5), ([, a], [, b]) => a === b);
  const ring = [(bead, colour) => [(bead + 1) % 5, colour], ...anyColours(4)];

  test.each([
    ["symmetries that move no choice of a solution", beads(3, 6, anyColours(6)), {}],
    ["a quota above 1", beads(6, 3, anyOrder(6), threeLit), {}],
    ["two solutions in one class", beads(5, 2, [...anyOrder(5), ...anyColours(2)], allAlike), {}],
    ["classes that are met many times", beads(5, 4, ring), {}],
    ["givens that only forbid", beads(5, 3, anyOrder(5)), { forbidden: [[2, 1]] }],
    ["givens that keep a large subgroup", beads(6, 3, anyOrder(6)), { required: [[2, 1]] }],
  ])("classes are those of brute force, with %s", (_name, model, givens) => {
    const all = bruteForce(model, { givens });
    const classOf = classNamer(model, givens, all);
    const classes = new Set(all.map(classOf));
    expect(runUnits(searchCounter(model, { givens, classes: true }))).toEqual({
      total: BigInt(all.length),
      classes: BigInt(classes.size),
    });
    for (const useSymmetry of [true, false]) {
      const listed = [...solutions(model, { givens, useSymmetry, upToSymmetry: true })];
      expect(sorted(listed.map(classOf))).toEqual(sorted(classes));
    }
  });

  // OEIS A002860. Each symbol is in a given cell equally often.
  test("a long count uses only the generators that keep the givens", () => {
    expect(count(latin(5), { givens: { required: [[0, 0]] } })).toBe(161280n / 5n);
    expect(count(latin(5), { givens: { forbidden: [[0, 0]] } })).toBe((161280n / 5n) * 4n);
  });

  test("a unit's weight past 2^53 is stored exactly", () => {
    const counter = searchCounter(beads(28, 28, anyColours(28), allDifferent(range(28))));
    expect(runUnits(counter).total).toBe(range(1, 29).reduce((product, factor) => product * BigInt(factor), 1n));
  });
});

// OEIS A005418.
test("each class is listed once where the plan starts from the middle and stops early", () => {
  const reversal = (bead, colour) => [15 - bead, colour];
  const strings = defineModel({ ...beads(16, 2, [reversal, ...anyColours(2)]), variableOrder: range(8, 16) });
  const listed = sorted(solutions(strings, { upToSymmetry: true }));
  expect([listed.length, new Set(listed).size, countClasses(strings)]).toEqual([16512, 16512, 16512n]);
});

test("the kernel lists every value of an unconstrained variable", () => {
  const { domains, constraints } = queens(9);
  const boards = [...solutions(queens(9), { order: "lexicographic" })];
  const expected = boards.flatMap((board) => range(3).map((value) => [...board, value]));
  expect(sorted(solutions(defineModel({ domains: [...domains, range(3)], constraints })))).toEqual(sorted(expected));
});

test("sums that make no whole number of classes are refused", () => {
  expect(thrown(() => searchCounter(queens(6), { classes: true }).finish([4n, 0n, 7n])).code).toBe("FALSE_SYMMETRY");
});

// OEIS A000170.
test("a unit that is abandoned after a finished one leaves nothing behind", () => {
  const counter = searchCounter(queens(14), { useSymmetry: false });
  const [whole, corner] = [[], [0]].map((take) => [take, [], "1", 1, 1]);
  drive(counter.run(corner));
  expect(firstStep(counter.run(corner)).done).toBe(false);
  expect(drive(counter.run(whole))).toEqual([365596n]);
});

test("a count that is stopped leaves nothing in the kernel", () => {
  expect(thrown(() => count(queens(14), { useSymmetry: false, maxNodes: 100_000 })).code).toBe("STOPPED");
  expect(count(queens(10), { useSymmetry: false })).toBe(724n);
});
