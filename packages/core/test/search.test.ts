import {
  allDifferent,
  checkUniqueness,
  claims,
  count,
  countClasses,
  defineModel,
  findSolution,
  isSolution,
  pairwise,
  range,
  SearchStoppedError,
  searchCounter,
  solutions,
  sum,
} from "@puzzle-kit/core";
import { describe, expect, test } from "vitest";
import { drive, firstStep, latin, queens, runUnits, sorted, thrown } from "./support.js";

const model = (domains, ...constraints) => defineModel({ domains, constraints });

describe("edge cases", () => {
  test("a sum prunes negative values soundly", () => {
    const negative = model(
      [
        [-4, 1, 6],
        [-3, 2, 5],
        [-2, 0, 3],
      ],
      sum([0, 1, 2], 1),
    );
    expect(sorted(solutions(negative))).toEqual(
      sorted([
        [-4, 2, 3],
        [-4, 5, 0],
        [1, -3, 3],
        [1, 2, -2],
        [6, -3, -2],
      ]),
    );
  });

  test("a sum stays exact past 2^53", () => {
    const big = Number.MAX_SAFE_INTEGER;
    const huge = model([[big], [0, 1, 2, 3], [big]], sum([0, 1, 2], 1, { coefficients: [3, 1, -3] }));
    expect([...solutions(huge)]).toEqual([[big, 1, big]]);
  });

  test("a variable named twice differs from itself never", () => {
    expect(count(model([range(4), range(4)], allDifferent([0, 1, 1])))).toBe(0n);
  });

  test("unconstrained variables multiply a count", () => {
    expect(count(model([range(2), range(2), range(5)], allDifferent([0, 1])))).toBe(10n);
    expect([count(model([])), [...solutions(model([]))]]).toEqual([1n, [[]]]);
    expect(count(model(range(60).map(() => range(3))))).toBe(3n ** 60n);
    const { domains, constraints } = queens(10);
    expect(count(model([...domains, range(7)], ...constraints))).toBe(7n * 724n);
  });

  test("a propagator that empties a domain in a loop ends", () => {
    const propagate = (domains) => {
      while (domains.min(1) <= domains.min(0)) domains.remove(1, domains.min(1));
    };
    const less = { variables: [0, 1, 2], check: ([a, b]) => a < b, propagate };
    expect([count(model([range(4), range(4), [0]], less)), count(model([[3], range(4), [0]], less))]).toEqual([6n, 0n]);
  });

  test("no state survives from one search to the next", () => {
    const eight = queens(8);
    for (const _ of solutions(eight)) break;
    expect([count(eight, { givens: { required: [[0, 0]] } }), count(eight)]).toEqual([4n, 92n]);
    const eleven = queens(11);
    const other = solutions(eleven);
    const [first, second] = [[], []];
    for (const solution of solutions(eleven)) {
      first.push(solution);
      second.push(other.next().value);
    }
    expect([new Set(sorted(first)).size, second, other.next().done]).toEqual([2680, first, true]);
  });

  test("pigeonhole givens are refuted without search", () => {
    const forbidden = range(12).flatMap((row) => range(11, 60).map((column) => [5 * row, column]));
    const rooks = model(
      range(60).map(() => range(60)),
      allDifferent(range(60)),
    );
    const options = { givens: { forbidden }, maxNodes: 0 };
    expect([checkUniqueness(rooks, options).verdict, count(rooks, options)]).toEqual(["none", 0n]);
    expect(findSolution(rooks, { givens: { forbidden: forbidden.slice(1) } })[0]).toBe(11);
  });
});

describe("large models", () => {
  test("a search 20,000 variables deep", () => {
    const path = model(
      range(20_000).map(() => range(3)),
      ...range(1, 20_000).map((at) => allDifferent([at - 1, at])),
    );
    expect(isSolution(path, findSolution(path))).toBe(true);
    expect([...solutions(path, { limit: 3, order: "lexicographic" })]).toHaveLength(3);
  });

  test("undoing by trail counts as copying does, with quotas, pairs and propagators", () => {
    const rules = [
      claims(range(6), (_cell, value) => [value], { quotas: range(3).map((key) => ({ key, min: 1, max: 3 })) }),
      pairwise([0, 2, 4], ([, a], [, b]) => a <= b),
      sum([1, 3, 5], { min: 3 }),
    ];
    const small = range(6).map(() => range(4));
    const padded = model([...small, ...range(6000).map(() => [0])], ...rules);
    const expected = sorted(solutions(model(small, ...rules)));
    expect(expected.length).toBeGreaterThan(50);
    expect(sorted([...solutions(padded)].map((solution) => solution.slice(0, 6)))).toEqual(expected);
    const { domains, constraints } = queens(8);
    expect(count(model([...domains, ...range(6000).map(() => [0])], ...constraints))).toBe(92n);
  });

  test.each([30, 100, 300])("first solutions of %i-queens, with and without symmetry", (n) => {
    const board = queens(n);
    for (const upToSymmetry of [false, true]) {
      const some = [...solutions(board, { limit: 5, upToSymmetry, maxNodes: 1e6 })];
      expect(new Set(sorted(some.filter((solution) => isSolution(board, solution)))).size).toBe(5);
    }
  });

  test("restarts neither lose nor repeat a solution", () => {
    // A hash of the whole board makes nearly every branch fail, far down.
    const rare = {
      variables: range(11),
      check: (columns) => columns.reduce((hash, column) => (hash * 31 + column) % 1009, 0) === 7,
    };
    const { domains, constraints } = queens(11);
    const expected = sorted([...solutions(queens(11))].filter(rare.check));
    const large = model([...domains, ...range(6000).map(() => [0])], ...constraints, rare);
    expect(expected.length).toBeGreaterThan(0);
    expect(sorted([...solutions(large)].map((solution) => solution.slice(0, 11)))).toEqual(expected);
  });

  test("a seed repeats its solution, and another seed gives another", () => {
    const [a, b, c] = [1, 1, 2].map((seed) => findSolution(queens(30), { seed }));
    expect(a).toEqual(b);
    expect(a).not.toEqual(c);
  });
});

describe("stopping", () => {
  const endless = { variables: range(30), check: () => false };
  const hard = defineModel({ ...queens(30), constraints: [...queens(30).constraints, endless], symmetries: [] });
  const searches = [
    ["the kernel", (options) => count(queens(24), options)],
    ["classes", (options) => countClasses(queens(24), options)],
    ["a large group", (options) => count(latin(9), options)],
    ["a list", (options) => [...solutions(hard, options)]],
    ["findSolution", (options) => findSolution(hard, options)],
    ["checkUniqueness", (options) => checkUniqueness(hard, options)],
  ];

  test.each(searches)("%s throws, whichever limit stops it", (_name, search) => {
    let calls = 0;
    const limits = {
      timeout: { timeoutMs: 20 },
      maxNodes: { maxNodes: 500 },
      cancelled: { shouldStop: () => ++calls > 5 },
    };
    for (const [reason, options] of Object.entries(limits)) {
      const error = thrown(() => search(options));
      expect(error).toBeInstanceOf(SearchStoppedError);
      expect(error).toMatchObject({ code: "STOPPED", reason });
      expect(error.progress.fraction).toBeLessThan(1);
    }
  });

  test("compiling can be stopped, and leaves the model usable", () => {
    const board = queens(300);
    expect(thrown(() => findSolution(board, { timeoutMs: 0 })).reason).toBe("timeout");
    expect(isSolution(board, findSolution(board))).toBe(true);
  });

  test("progress never falls, and ends at 1", () => {
    const reports = [];
    expect(count(queens(14), { onProgress: (progress) => reports.push(progress) })).toBe(365596n);
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect([fractions.length > 1, fractions.at(-1)]).toEqual([true, 1]);
  });
});

describe("searchCounter", () => {
  test("cuts a long count into units whose shares add up, and whose sums are exact", () => {
    const options = { classes: true, useSymmetry: false };
    const counter = searchCounter(queens(15), options);
    const units = [...counter.units()];
    expect(units.length).toBeGreaterThan(3);
    expect(units.reduce((total, unit) => total + counter.share(unit), 0)).toBeCloseTo(1, 2);
    expect([...searchCounter(queens(15), options).units()]).toEqual(units);
    expect(runUnits(counter, searchCounter(queens(15), options))).toEqual({ total: 2279184n, classes: 285053n });
  });

  test("cuts at quotas too", () => {
    const lit = claims(range(20), (_lamp, on) => (on ? [0] : []), { quotas: [{ key: 0, min: 10, max: 10 }] });
    const counter = searchCounter(
      model(
        range(20).map(() => range(2)),
        lit,
      ),
      { method: "search", useSymmetry: false },
    );
    expect([...counter.units()].length).toBeGreaterThan(3);
    expect(runUnits(counter).total).toBe(184756n);
  });

  test("keeps an endless count to a storable number of units", () => {
    expect([...searchCounter(queens(20)).units()].length).toSatisfy((units) => units > 10_000 && units <= 100_000);
  });

  test("runs can be interleaved or abandoned", () => {
    const counter = searchCounter(queens(15), { useSymmetry: false });
    const whole = [[], [], "1", 1, 1];
    const [first, second] = [counter.run(whole), counter.run(whole)];
    expect([first, second, counter.run(whole)].map((run) => firstStep(run).done)).toEqual([false, false, false]);
    expect([drive(first), drive(second)]).toEqual([[2279184n], [2279184n]]);
  });

  test("refuses what is not one of its units", () => {
    for (const unit of [null, [[64], [], "1", 1, 1], [[], [], "0", 1, 1]]) {
      expect(thrown(() => drive(searchCounter(queens(8)).run(unit))).code).toBe("INVALID_INPUT");
    }
  });
});
