// Counting by merging, against brute force and published totals.
import { allDifferent, claims, defineModel, howMany, pairwise, range, solutions, sum } from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { prepare, rootState } from "../src/network/problem.js";
import { Bench, TUNING } from "../src/plan/merge/bench.js";
import { routesOf } from "../src/plan/merge/blocks.js";
import { countByMerging, estimateMerging } from "../src/plan/merge/merge.js";
import { Merger } from "../src/plan/merge/merger.js";
import { seeded, shuffled } from "../src/support/random.js";
import { queens, thrown, withGivens } from "./support.js";
import { SMALL_KINDS, tangle } from "./tangles.js";

const ROOMY = 1 << 28;
const stateOf = (model, options = {}) => rootState(prepare(model, options));

function drain(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** With no plain search to finish it, even a tiny model is drawn, labelled and looked up at every block. */
function expectEveryWay(model, givens, expected) {
  const state = stateOf(model, { givens });
  if (!state) return void expect(expected).toBe(0);
  const before = [state.depth, ...state.cells];
  expect(drain(countByMerging(state, ROOMY))).toBe(BigInt(expected));
  for (const route of routesOf(state)) {
    for (const [mostListed, mostBytes] of [
      [1, ROOMY],
      [TUNING.mostListed, ROOMY],
      [4, 2000],
      [4, 0],
    ]) {
      const merger = new Merger(new Bench(state, { plainNodes: 0, mostListed }), route, mostBytes);
      expect(drain(merger.count())).toBe(BigInt(expected));
    }
  }
  expect([state.depth, ...state.cells]).toEqual(before);
}

const agrees = (models) =>
  fc.assert(
    fc.property(models, ([model, givens]) => expectEveryWay(model, givens, bruteForce(model, { givens }).length)),
  );

const groupsOf = (size, groupOf) =>
  [...new Set(range(size).map(groupOf))].map((group) => range(size).filter((cell) => groupOf(cell) === group));
const rowsOf = (height, width) => groupsOf(height * width, (cell) => Math.floor(cell / width));
const columnsOf = (height, width) => groupsOf(height * width, (cell) => cell % width);
const linesOf = (side) => [...rowsOf(side, side), ...columnsOf(side, side)];
const boxesOf = (height, width, tall, wide) =>
  groupsOf(height * width, (cell) => `${Math.floor(cell / width / tall)} ${Math.floor((cell % width) / wide)}`);
const starsOf = (size) => {
  const edges = range(size).flatMap((b) => range(b).map((a) => [a, b]));
  return range(size).map((vertex) => range(edges.length).filter((edge) => edges[edge].includes(vertex)));
};

/** One rule on each line, with the variables and the rules in no helpful order. */
function scrambled(values, lines, rule) {
  const random = seeded(1);
  const names = shuffled([...new Set(lines.flat())], random);
  const constraints = shuffled(lines, random).map((line) => rule(line.map((cell) => names[cell])));
  return defineModel({ domains: names.map(() => values), constraints });
}

const latin = (side) => scrambled(range(side), linesOf(side), (line) => allDifferent(line));
const sudoku = (side) =>
  scrambled(range(side), [...linesOf(side), ...boxesOf(side, side, 2, side / 2)], (line) => allDifferent(line));

/** Lines of a few families, each family with one rule of its own, and now and then a flaw in the symmetry. */
function regularModel(random) {
  const pick = (list) => list[random(list.length)];
  const [values, ...families] = pick([
    [range(2), rowsOf(3, 4), columnsOf(3, 4)],
    [range(2), starsOf(5)],
    [range(2), rowsOf(4, 3), columnsOf(4, 3), boxesOf(4, 3, 2, 3)],
    [range(3), rowsOf(3, 3), columnsOf(3, 3)],
    [range(3), rowsOf(4, 2), columnsOf(4, 2)],
    [range(4), starsOf(4)],
    [range(3), rowsOf(4, 2)],
  ]);
  const constraints = families.flatMap((lines) => {
    const min = random(3);
    const max = min + random(3);
    const quotas = values.map((key) => ({ key, min: min >> 1, max: 1 + max }));
    const rule = pick([
      (line) => sum(line, { min, max }),
      (line) => sum(line, { min, max: 2 * max }, { coefficients: line.map((cell) => 1 + (cell % 2)) }),
      (line) => claims(line, (_, value) => [value], { quotas }),
      (line) => claims(line, (_, value) => range(value).map(() => "twice"), { quotas: [{ key: "twice", min, max }] }),
      (line) => allDifferent(line, (cell, value) => value || -1 - cell),
      (line) => pairwise(line, ([, a], [, b]) => a + b !== 2 + min),
      (line) => howMany([sum(line, max), [line[0], 1]], { min: 1 }),
    ]);
    return lines.filter(() => random(12)).map(rule);
  });
  const cells = [...new Set(families.flat(2))];
  const hidden = random(4) ? [] : pick(families.flat());
  const forbidden = range(random(2) * random(3)).map(() => [pick(cells), pick(values)]);
  return [defineModel({ domains: cells.map(() => values), constraints, hidden }), { forbidden }];
}

describe("merging agrees with brute force, whatever its room and its route", () => {
  test("on any model, with hidden variables and givens", () => agrees(withGivens(modelArbitrary({ hidden: "any" }))));

  test("on symmetric models", () => agrees(withGivens(symmetricModelArbitrary({ hidden: "any" }))));

  test("on models with large groups", () => agrees(fc.nat().map((seed) => regularModel(seeded(seed)))));

  test.each(SMALL_KINDS)("on a rule of the kind %s, among others", (kind) => {
    for (const seed of range(3)) {
      const { model, all } = tangle(seeded(seed), kind);
      expectEveryWay(model, {}, all.length);
    }
  });

  test("where bands are cut loose, with some choices ruled out", () => {
    const model = sudoku(4);
    expect(routesOf(stateOf(model)).some((route) => route[0].isCut)).toBe(true);
    const all = [...solutions(model)];
    expect(all).toHaveLength(288);
    const random = seeded(0);
    for (const round of range(20)) {
      const forbidden = range(round % 5).map(() => [random(16), random(4)]);
      const left = all.filter((values) => forbidden.every(([cell, value]) => values[cell] !== value));
      expectEveryWay(model, { forbidden }, left.length);
    }
  });

  test("where a variable that can no longer change a sum is in another part", () => {
    const counted = [[0, 2], ...range(4).map((variable) => [variable, 1])];
    const constraints = [howMany(counted, { min: 2, max: 3 }), allDifferent([0, 4, 5])];
    const model = defineModel({ domains: [range(3), ...range(3).map(() => [0, 1]), range(4), range(4)], constraints });
    const givens = { forbidden: [[0, 0]] };
    expectEveryWay(model, givens, bruteForce(model, { givens }).length);
    const bench = new Bench(stateOf(model, { givens }), TUNING);
    const sizes = bench.split(bench.constrained()).map((part) => {
      bench.residual.draw(part);
      return bench.residual.graph.colours.length;
    });
    // Ten choices, three variables and four values; then three 0/1 variables and their sum.
    expect(sizes).toEqual([17, 4]);
  });

  test("where there are too many choices to draw their conflicts", () => {
    const near = (a, b) => pairwise([a, b], ([, x], [, y]) => Math.abs(x - y) <= 1);
    const model = defineModel({ domains: range(4).map(() => range(600)), constraints: [near(0, 1), near(2, 3)] });
    const givens = { forbidden: range(4).flatMap((variable) => range(6, 600).map((value) => [variable, value])) };
    expectEveryWay(model, givens, bruteForce(model, { givens }).length);
  });
});

describe("a cut", () => {
  test("is matched only by the symmetries that keep its band in place", () => {
    const state = stateOf(sudoku(6));
    const bench = new Bench(state, TUNING);
    bench.residual.draw(Int32Array.from(range(36)));
    const orders = routesOf(state)
      .filter((route) => route[0].isCut)
      .map((route) => {
        expect(drain(new Merger(new Bench(state, TUNING), route, ROOMY).count())).toBe(28200960n);
        bench.findSymmetries(bench.nextStep(route, 0).step);
        return [route[0].variables.length, bench.labeller.indices.reduce((a, b) => a * b)];
      });
    // The whole group, less the moves of one of three bands or of two stacks.
    const whole = 720 * (6 * 2 ** 3) * (2 * 6 ** 2);
    expect(Object.fromEntries(orders)).toEqual({ 12: whole / 3, 18: whole / 2 });
  });

  test("is found where bands and stacks are alike", () => {
    const model = scrambled(range(9), [...linesOf(9), ...boxesOf(9, 9, 3, 3)], (line) => allDifferent(line));
    const cuts = routesOf(stateOf(model)).flatMap((route) => route.filter(({ isCut }) => isCut));
    expect(cuts.flatMap(({ variables }) => variables).sort((a, b) => a - b)).toEqual(range(81));
  });
});

describe("merging gives published totals", () => {
  test.each([
    ["Latin squares of order 7 (OEIS A002860)", () => latin(7), 61479419904000n],
    ["Sudoku grids of side 6 (OEIS A291187)", () => sudoku(6), 28200960n],
    [
      "0/1 matrices of side 8 with all line sums 4 (OEIS A058527)",
      () => scrambled([0, 1], linesOf(8), (line) => sum(line, 4)),
      116963796250n,
    ],
    [
      "labelled cubic graphs on 12 vertices (OEIS A002829)",
      () => scrambled([0, 1], starsOf(12), (line) => sum(line, 3)),
      11555272575n,
    ],
    [
      "matrices of side 6 with all line sums 3 (OEIS A001500)",
      () => scrambled(range(4), linesOf(6), (line) => sum(line, 3)),
      20933840n,
    ],
  ])("%s, in few nodes", (_, model, total) => {
    expect(drain(countByMerging(stateOf(model(), { maxNodes: 200_000 }), ROOMY))).toBe(total);
  });

  test("in little room too, with more work", () => {
    const [roomy, cramped] = [ROOMY, 4000].map((mostBytes) => {
      const state = stateOf(latin(6));
      expect(drain(countByMerging(state, mostBytes))).toBe(812851200n);
      return state.budget.nodes;
    });
    expect(cramped).toBeGreaterThan(roomy);
  });
});

describe("a count by merging", () => {
  test("reports rising progress, and leaves the state as it was when it is abandoned", () => {
    const state = stateOf(latin(7));
    const before = [state.depth, ...state.cells];
    const seen = [];
    for (const fraction of countByMerging(state, ROOMY)) if (seen.push(fraction) && fraction > 0.3) break;
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect(seen.at(-1)).toBeGreaterThan(0.3);
    expect([state.depth, ...state.cells]).toEqual(before);
  });

  test("stops at a limit on nodes", () => {
    const state = stateOf(latin(8), { maxNodes: 1000 });
    expect(thrown(() => drain(countByMerging(state, ROOMY))).reason).toBe("maxNodes");
  });

  test("follows a long chain of rules", () => {
    const constraints = range(200).map((at) => sum([at, at + 1], { max: 1 }));
    const model = defineModel({ domains: range(201).map(() => [0, 1]), constraints });
    // Strings with no two ones together are counted by Fibonacci's numbers.
    const [total] = range(201).reduce(([last, before]) => [last + before, last], [1n, 1n]);
    expect(drain(countByMerging(stateOf(model), ROOMY))).toBe(total);
  });
});

describe("the estimate", () => {
  test("is within a small factor of the work, and the same each time", () => {
    const state = stateOf(latin(7));
    const estimate = estimateMerging(state, 1e9);
    expect(estimateMerging(stateOf(latin(7)), 1e9)).toBe(estimate);
    expect(state.budget.nodes).toBe(0);
    const before = state.budget.work;
    drain(countByMerging(state, ROOMY));
    const nsPerTick = estimate / (state.budget.work - before);
    expect(nsPerTick).toBeGreaterThan(10);
    expect(nsPerTick).toBeLessThan(1000);
  });

  test("is infinite, for little work, with few symmetries or little time", () => {
    for (const [model, mostNs] of [
      [queens(14), 1e12],
      [latin(8), 1e5],
    ]) {
      const state = stateOf(model);
      const before = state.budget.work;
      expect(estimateMerging(state, mostNs)).toBe(Infinity);
      expect(state.budget.work - before).toBeLessThan(10_000);
    }
  });
});
