import { allDifferent, defineModel, howMany, isSolution, loop, range, sample, sum, table } from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDraw } from "../src/support/random.js";
import { latin, queens, thrown, torus, visibleOf, withGivens } from "./support.js";

function draws(model, amount, options?) {
  const drawn = [];
  for (const solution of sample(model, options)) if (drawn.push(solution) === amount) break;
  return drawn;
}

function tally(names) {
  const times = new Map();
  for (const name of names) times.set(name, (times.get(name) ?? 0) + 1);
  return times;
}

/** Pearson's statistic for outcomes with these weights, as a normal deviate (Wilson and Hilferty). */
function deviate(outcomes, weights) {
  const seen = tally(outcomes);
  expect([...seen.keys()].filter((name) => !weights.has(name))).toEqual([]);
  const whole = [...weights.values()].reduce((a, b) => a + b);
  let statistic = 0;
  for (const [name, weight] of weights) {
    const expected = (outcomes.length * weight) / whole;
    statistic += ((seen.get(name) ?? 0) - expected) ** 2 / expected;
  }
  const freedom = weights.size - 1;
  return freedom && (Math.cbrt(statistic / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom));
}

/** A fair sampler passes this many deviations about once in three million tests. */
const UNLIKELY = 5;

function expectUniform(model, options, each = 20, all = bruteForce(model, options)) {
  const name = (solution) => String(visibleOf(model)(solution));
  const drawn = draws(model, Math.max(1, each * all.length), options);
  if (all.length === 0) return expect(drawn).toEqual([]);
  expect(deviate(drawn.map(name), tally(all.map(name)))).toBeLessThan(UNLIKELY);
  for (const values of drawn.slice(0, 30)) {
    // The hidden values must be a completion.
    const required = [...(options.givens?.required ?? []), ...values.entries()];
    expect(bruteForce(model, { givens: { ...options.givens, required } })).toEqual([values]);
  }
}

const gridEdges = (side) =>
  range(side * side).flatMap((at) => [
    ...(at % side < side - 1 ? [[at, at + 1]] : []),
    ...(at < side * side - side ? [[at, at + side]] : []),
  ]);
const colourings = (side, more = {}) =>
  defineModel({
    domains: range(side * side).map(() => range(3)),
    constraints: gridEdges(side).map((edge) => allDifferent(edge)),
    ...more,
  });

const permutations = (n) =>
  n === 0 ? [[]] : permutations(n - 1).flatMap((rest) => range(n).map((at) => rest.toSpliced(at, 0, n - 1)));
const keeps = (model) => (values) => model.constraints.every((rule) => rule.check(values));
const QUEENS = permutations(8).filter(keeps(queens(8)));

/** `method` is no option of `sample`, but reaches the counts behind it, and so picks the route. */
const ROUTES = [
  {},
  { method: "search" },
  { method: "search", useSymmetry: false, maxMemoryMb: 0.01 },
  { method: "frontier" },
  { maxMemoryMb: 0.01 },
];

test.each([
  ["of any kind", modelArbitrary()],
  ["with hidden variables", modelArbitrary({ hidden: "any" })],
  ["with symmetries", symmetricModelArbitrary()],
  ["with both", symmetricModelArbitrary({ hidden: "any" })],
])("draws are uniform on random models %s", (_kind, models) => {
  fc.assert(
    fc.property(withGivens(models), fc.constantFrom(...ROUTES), fc.nat(), ([model, givens], route, seed) => {
      const all = bruteForce(model, { givens });
      fc.pre(all.length <= 100);
      expectUniform(model, { ...route, givens, seed }, 6, all);
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) },
  );
});

describe.each(ROUTES)("draws are uniform under %o", (route) => {
  test.each([
    ["queens, one of whose classes is short", queens(8), QUEENS],
    ["queens with a given", queens(8), QUEENS.filter(([first]) => first !== 0), { forbidden: [[0, 0]] }],
    ["queens on a torus", torus(7), permutations(7).filter(keeps(torus(7)))],
  ])("on %s", (_name, model, all, givens?) =>
    expectUniform(model, { ...route, givens }, route.maxMemoryMb ? 6 : 20, all),
  );

  test.each([
    ["colourings", colourings(3)],
    ["colourings whose middle row is hidden", colourings(3, { hidden: [3, 4, 5] }), { forbidden: [[4, 0]] }],
    [
      "free variables",
      defineModel({ domains: [range(2), range(9), range(9), range(2)], constraints: [sum([1, 2], { max: 10 })] }),
    ],
    ["a wide key", defineModel({ domains: [range(150), range(3)], constraints: [sum([0, 1], { max: 70 })] })],
    [
      "a quota",
      defineModel({
        domains: range(9).map(() => [0, 1]),
        constraints: [
          howMany(
            range(9).map((at) => [at, 1]),
            4,
          ),
        ],
      }),
    ],
  ])("on %s", (_name, model, givens?) => expectUniform(model, { ...route, givens }, route.maxMemoryMb ? 6 : 20));
});

test("the statistic notices a lean towards one outcome in ten", () => {
  const outcomes = range(2000).map((at) => (at % 100 < 8 ? 0 : at % 10));
  expect(deviate(outcomes, tally(range(10)))).toBeGreaterThan(UNLIKELY);
});

test.each([{}, { method: "search" }])("a large group spreads draws evenly over its classes, under %o", (route) => {
  const below = (rows) =>
    permutations(5).filter(
      (row) => row[0] === rows.length && rows.every((above) => above.every((symbol, at) => symbol !== row[at])),
    );
  let reduced = [[range(5)]];
  while (reduced[0].length < 5) reduced = reduced.flatMap((rows) => below(rows).map((row) => [...rows, row]));
  // Relabelling and permuting rows take a square to just one reduced square, and do so evenly.
  const reduce = (square) => {
    const relabelled = square.map((symbol) => square.indexOf(symbol));
    return String(
      range(5)
        .map((row) => relabelled.slice(5 * row, 5 * row + 5))
        .sort((a, b) => a[0] - b[0]),
    );
  };
  const drawn = draws(latin(5), 3000, route);
  expect(deviate(drawn.map(reduce), tally(reduced.map(String)))).toBeLessThan(UNLIKELY);
  for (const line of [range(5), range(5).map((row) => 5 * row + 3)]) {
    const seen = drawn.map((square) => String(line.map((cell) => square[cell])));
    expect(deviate(seen, tally(permutations(5).map(String)))).toBeLessThan(UNLIKELY);
  }
});

test("totals past 2^64 weigh their branches exactly", () => {
  // Rows with no two ones together. Those of length n that start with a one are the rows of length n - 2.
  const length = 120;
  const constraints = range(1, length).map((at) => sum([at - 1, at], { max: 1 }));
  const rows = [1, 2];
  while (rows.length <= length) rows.push(rows.at(-1) + rows.at(-2));
  const drawn = draws(defineModel({ domains: range(length).map(() => [0, 1]), constraints }), 400);
  for (const at of [0, 60, length - 1]) {
    const ones = rows[Math.max(at - 1, 0)] * rows[Math.max(length - at - 2, 0)];
    const weights = new Map([rows[length] - ones, ones].entries());
    expect(
      deviate(
        drawn.map((row) => row[at]),
        weights,
      ),
    ).toBeLessThan(UNLIKELY);
  }
  expect(new Set(drawn.map(String)).size).toBe(400);
});

test("a grid whose tables do not fit is drawn from by branching", () => {
  const rows = bruteForce(
    defineModel({
      domains: range(6).map(() => range(3)),
      constraints: range(5).map((at) => allDifferent([at, at + 1])),
    }),
  );
  const fits = (row, other) => row.every((colour, at) => colour !== other[at]);
  let ways = rows.map(() => 1);
  for (let more = 0; more < 5; more++) {
    const below = ways;
    ways = rows.map((row) => rows.reduce((total, other, at) => total + (fits(row, other) ? below[at] : 0), 0));
  }
  const shape = (row) => String(row.map((colour) => row.indexOf(colour)));
  const weights = new Map(rows.map((row, at) => [shape(row), ways[at]]));
  const model = colourings(6);
  const drawn = draws(model, 120, { maxMemoryMb: 0.02 });
  expect(drawn.filter((solution) => !isSolution(model, solution))).toEqual([]);
  for (const start of [0, 30]) {
    expect(
      deviate(
        drawn.map((solution) => shape(solution.slice(start, start + 6))),
        weights,
      ),
    ).toBeLessThan(UNLIKELY);
  }
});

test("there are no draws where only parity rules a solution out", () => {
  const edges = gridEdges(9).map(([from, to], edge) => [from, to, [edge, 1]]);
  const drawnAt = (point) => edges.filter(([from, to]) => from === point || to === point).map(([, , drawn]) => drawn);
  const constraints = [loop({ nodes: 81, edges }), ...range(81).map((point) => howMany(drawnAt(point), 2))];
  expect(draws(defineModel({ domains: edges.map(() => [0, 1]), constraints }), 1)).toEqual([]);
});

test("a found symmetry leaves the hidden values a completion", () => {
  // The hidden variables repeat the first row.
  const { domains, constraints } = latin(5);
  const model = defineModel({
    domains: [...domains, ...domains.slice(0, 5)],
    constraints: [
      ...constraints,
      ...range(5).map((at) =>
        table(
          [at, 25 + at],
          range(5).map((value) => [value, value]),
        ),
      ),
    ],
    hidden: range(25, 30),
  });
  const drawn = draws(model, 1000, { method: "search" });
  expect(drawn.map((values) => values.slice(25))).toEqual(drawn.map((values) => values.slice(0, 5)));
  expect(
    deviate(
      drawn.map((values) => String(values.slice(0, 5))),
      tally(permutations(5).map(String)),
    ),
  ).toBeLessThan(UNLIKELY);
});

test("a seed repeats, the default is 0, and each draw is a fresh array", () => {
  const model = queens(9);
  const [first, again, unseeded, text] = [0, 0, undefined, "zero"].map((seed) => draws(model, 20, { seed }));
  expect([again, unseeded]).toEqual([first, first]);
  expect(text).not.toEqual(first);
  expect(new Set(draws(queens(4), 9)).size).toBe(9);
});

test("the first draws of consecutive seeds are uniform", () => {
  const bound = 3n << 70n;
  const drawn = range(3000).map((seed) => seededDraw(seed)(bound));
  expect(
    deviate(
      drawn.map((value) => Number(value >> 68n)),
      tally(range(12)),
    ),
  ).toBeLessThan(UNLIKELY);
  expect(
    deviate(
      drawn.map((value) => Number(value % 16n)),
      tally(range(16)),
    ),
  ).toBeLessThan(UNLIKELY);
});

test("a symmetry that has no proof is not used, so a false one does no harm", () => {
  const rare = { variables: range(17), check: (values) => values.some((value, at) => value !== at % 2) };
  const model = defineModel({
    domains: range(17).map(() => range(2)),
    constraints: [rare],
    symmetries: [(variable, value) => [variable, 1 - value]],
  });
  const plain = defineModel({ domains: model.domains, constraints: [rare] });
  expect(draws(model, 5)).toEqual(draws(plain, 5));
});

test("limits stop it, and the time between draws is not charged", () => {
  expect(thrown(() => draws(queens(22), 1, { timeoutMs: 30 })).reason).toBe("timeout");
  expect(thrown(() => [...sample(queens(4), { maxNodes: 1000 })]).reason).toBe("maxNodes");
  const drawing = sample(queens(4), { timeoutMs: 300 });
  drawing.next();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 350);
  expect(range(500).some(() => drawing.next().done)).toBe(false);
});

test.each([{ limit: 3 }, { upToSymmetry: true }, { order: "lexicographic" }, { seed: {} }, { maxMemoryMb: 0 }])(
  "%o is refused at the call",
  (options) => expect(thrown(() => sample(queens(4), options)).code).toBe("INVALID_INPUT"),
);
