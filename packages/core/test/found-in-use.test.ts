import {
  checkUniqueness,
  count,
  countClasses,
  defineModel,
  findSolution,
  findSymmetries,
  isSolution,
  searchCounter,
  solutions,
} from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { TUNING } from "../src/methods/learning/tuning.js";
import { prepare, rootState } from "../src/network/problem.js";
import { unlikeOpenings } from "../src/plan/openings.js";
import { symmetricShortcut } from "../src/plan/shortcut.js";
import { findAll } from "../src/symmetry/found/all.js";
import { DETECTION } from "../src/symmetry/found/tuning.js";
import { LargeGroup } from "../src/symmetry/large.js";
import {
  colourings,
  latinCube,
  matrices,
  mycielski,
  plainLatin,
  plainQueens,
  QUEENS,
  queenGraph,
  ramsey,
  regularGraphs,
  scrambled,
} from "./plain-models.js";
import { runUnits, thrown, visibleOf, withGivens } from "./support.js";

const USUAL = [{ ...DETECTION }, { ...TUNING }];
afterEach(() => {
  Object.assign(DETECTION, USUAL[0]);
  Object.assign(TUNING, USUAL[1]);
});

const SEARCH = { method: "search" } as const;
const undeclared = (model) => defineModel({ ...model, symmetries: [] });
const problems = withGivens(fc.oneof(symmetricModelArbitrary({ hidden: "any" }).map(undeclared), modelArbitrary()));

describe("with detection forced on", () => {
  test("a count agrees with brute force", () => {
    DETECTION.shareOfCounting = 1e12;
    let used = 0;
    const property = fc.property(problems, ([model, givens]) => {
      const counter = searchCounter(model, { givens, ...SEARCH });
      expect(runUnits(counter).total).toBe(BigInt(bruteForce(model, { givens }).length));
      used += +(counter.symmetry().groupOrder > 1n);
    });
    fc.assert(property);
    expect(used).toBeGreaterThan(8);
  });

  test("openings, by their weights, stand for all the solutions", () => {
    let merged = 0;
    const property = fc.property(problems, ([model, givens]) => {
      const problem = prepare(model, { givens });
      const { choices } = problem.network;
      const state = rootState(problem);
      const { generators, order } = findAll(problem);
      const means = { atStake: Infinity, room: 200, skipsFree: false };
      const openings = state && unlikeOpenings(state, new LargeGroup(generators, choices.count, order), means);
      if (!openings) return;
      merged++;
      const below = (take) => ({
        ...givens,
        required: [...(givens.required ?? []), ...take.map((it) => choices.pair(it))],
      });
      const total = openings.reduce(
        (all, { take, weight }) => all + weight * BigInt(bruteForce(model, { givens: below(take) }).length),
        0n,
      );
      expect(total).toBe(BigInt(bruteForce(model, { givens }).length));
    });
    fc.assert(property);
    expect(merged).toBeGreaterThan(8);
  });

  test.each([
    ["learning", Infinity],
    ["branching on orbits", 0],
  ])("the shortcut, by %s, finds a solution exactly where there is one", (_name, conflicts) => {
    let offered = 0;
    const property = fc.property(problems, ([model, givens]) => {
      const problem = prepare(model, { givens });
      const shortcut = symmetricShortcut(problem);
      problem.budget.tick(1e9);
      let outcome = shortcut(conflicts);
      while (outcome === "paused") outcome = shortcut(conflicts);
      if (!outcome) return;
      offered++;
      if (outcome === "none") expect(bruteForce(model, { givens })).toEqual([]);
      else expect(isSolution(model, problem.network.choices.solution(outcome), { givens })).toBe(true);
    });
    fc.assert(property);
    expect(offered).toBeGreaterThan(8);
  });

  test("no verdict changes, though all the solutions are in one class", () => {
    Object.assign(DETECTION, { shareOfRefuting: 1e12 });
    Object.assign(TUNING, { plainFailures: 0, plainFailuresWithPrimitives: 0, firstConflicts: 0 });
    for (const n of [4, 6]) expect(checkUniqueness(plainQueens(n)).verdict).toBe("multiple");
    expect(checkUniqueness(colourings(mycielski(4), 3)).verdict).toBe("none");
    const property = fc.property(problems, ([model, givens]) => {
      const visible = (solution) => String(visibleOf(model)(solution));
      const all = bruteForce(model, { givens }).map(visible);
      const found = new Set(checkUniqueness(model, { givens }).solutions.map(visible));
      expect(found.size).toBe(Math.min(all.length, 2));
      expect(all).toEqual(expect.arrayContaining([...found]));
    });
    fc.assert(property);
  });
});

describe("a count with nothing declared", () => {
  test.each([
    // The totals are the OEIS's A000170, A002860, A001501 and A002829.
    ["14 queens", () => plainQueens(14, QUEENS.allDifferent, scrambled(14)), 8n, 365_596n],
    ["Latin squares of order 6", () => plainLatin(6, undefined, scrambled(36)), 6n * 720n ** 3n, 812_851_200n],
    ["the same in 0/1 variables", () => latinCube(6), 6n * 720n ** 3n, 812_851_200n],
    ["7x7 matrices with three ones a line", () => matrices(7, 3, scrambled(49)), 2n * 5040n ** 2n, 68_938_800n],
    ["cubic graphs on 10 vertices", () => regularGraphs(10, 3, scrambled(45)), 3_628_800n, 11_180_820n],
  ])("%s", (_name, model, groupOrder, total) => {
    const counter = searchCounter(model(), SEARCH);
    expect(runUnits(counter).total).toBe(total);
    expect(counter.symmetry()).toEqual({ groupOrder, verified: "proved" });
  });

  test("uses no symmetry where it is turned off, or the search is short", () => {
    expect(searchCounter(plainLatin(5), { ...SEARCH, useSymmetry: false }).symmetry().verified).toBe("unused");
    expect(searchCounter(plainQueens(8), SEARCH).symmetry().verified).toBe("unused");
  });

  test("visits few of the matrices", () => {
    expect(count(matrices(7, 3), { ...SEARCH, maxNodes: 500_000 })).toBe(68_938_800n);
  });
});

test("a large group gives the classes of a 0/1 model without visiting every solution", () => {
  const plain = regularGraphs(8, 3);
  const model = defineModel({ ...plain, symmetries: findSymmetries(plain).generators });
  // 19,355 cubic graphs on 8 vertices are 6 up to isomorphism: the OEIS's A002829 and A005638.
  expect(countClasses(model, { ...SEARCH, maxNodes: 10_000 })).toBe(6n);
  expect([...solutions(model, { upToSymmetry: true, maxNodes: 10_000 })]).toHaveLength(6);
});

test.each([
  ["R(3,4) is at most 9", () => ramsey(9, 3, 4), 12_000],
  ["the 6x6 queen graph needs 7 colours", () => colourings(queenGraph(6), 6), 20_000],
])("a long refutation turns to symmetry by itself: %s", (_name, model, maxNodes) => {
  expect(findSolution(model(), { maxNodes })).toBeUndefined();
  expect(thrown(() => findSolution(model(), { maxNodes, useSymmetry: false })).reason).toBe("maxNodes");
});
