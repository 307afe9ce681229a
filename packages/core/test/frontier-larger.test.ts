// Totals that are too large to list, against published ones. A name such as A004003 is a sequence of the OEIS.
import {
  acyclic,
  allDifferent,
  connected,
  count,
  countClasses,
  defineModel,
  howMany,
  loop,
  range,
  searchCounter,
  sequence,
  sum,
  when,
} from "@puzzle-kit/core";
import { describe, expect, test } from "vitest";
import { seeded, shuffled } from "../src/support/random.js";
import { bits, board, byEdges, byNodes, movingEdges, squareMoves, tours } from "./graphs.js";
import { drive, queens, runUnits, thrown } from "./support.js";

/** The same graph, numbered at random. */
function scrambled({ size, pairs }) {
  const random = seeded(size);
  const numbers = shuffled(range(size), random);
  return { size, pairs: shuffled(pairs, random).map((pair) => pair.map((node) => numbers[node])) };
}

const apart = (copies, { size, pairs }) => ({
  size: copies * size,
  pairs: range(copies).flatMap((copy) => pairs.map((pair) => pair.map((node) => node + copy * size))),
});

const degrees = ({ size, pairs }, degree) =>
  range(size).map((node) =>
    howMany(
      pairs.flatMap((pair, edge) => (pair.includes(node) ? [[edge, 1]] : [])),
      degree,
    ),
  );

const dominoes = (graph, rest) => bits(graph.pairs.length, degrees(graph, 1), rest);
const ofEdges = (graph, ...rules) => bits(graph.pairs.length, rules.flat());
const colourings = ({ size, pairs }, colours) =>
  defineModel({ domains: range(size).map(() => range(colours)), constraints: pairs.map((pair) => allDifferent(pair)) });
const factorial = (n) => range(1, n + 1).reduce((product, each) => product * BigInt(each), 1n);

const PUBLISHED = [
  ["dominoes, A004003", board(12, 12), dominoes, 53060477521960000n],
  ["three rooms of dominoes", apart(3, board(6, 6)), dominoes, 6728n ** 3n],
  ["three-colourings, from A078099", board(8, 8), (graph) => colourings(graph, 3), 40724629633188n],
  ["cycles, A140517", board(8, 8), (graph) => ofEdges(graph, loop(byEdges(graph))), 603841648931n],
  [
    "Hamiltonian cycles, A003763",
    board(10, 10),
    (graph) => ofEdges(graph, loop(byEdges(graph)), degrees(graph, 2)),
    467260456608n,
  ],
  ["the same as directed tours", board(8, 8), tours, 2n * 4638576n],
  [
    "spanning trees, A007341",
    board(7, 7),
    (graph) => ofEdges(graph, connected(byEdges(graph)), acyclic(byEdges(graph))),
    19872369301840986112n,
  ],
  [
    "connected sets of cells, A059525, and the empty one",
    board(8, 8),
    (graph) => bits(graph.size, [connected(byNodes(graph))]),
    51016818604894742n + 1n,
  ],
];

test.each(PUBLISHED)("%s: it picks the frontier, and finds an order itself", (_name, graph, build, total) => {
  const counter = searchCounter(build(scrambled(graph)));
  expect(counter.method()).toBe("frontier/1");
  expect(runUnits(counter).total).toBe(total);
});

test("sums and sequences agree with their formulas", () => {
  expect(count(bits(200, [sum(range(200), 100)]))).toBe(factorial(200) / factorial(100) ** 2n);
  const noTwoOnes = { start: 0, next: (last, bit) => (last && bit ? undefined : bit) };
  const fibonacci = range(300).reduce(([a, b]) => [b, a + b], [1n, 2n])[0];
  expect(count(bits(300, [sequence(shuffled(range(300), seeded(0)), noTwoOnes)]))).toBe(fibonacci);
});

test("hidden variables are counted once, however many completions they have", () => {
  // Each visible bit that is set needs a hidden one, and no two of those are adjacent: A006506.
  const rules = [
    ...board(8, 8).pairs.map(([a, b]) => sum([64 + a, 64 + b], { max: 1 })),
    ...range(64).map((cell) => when([cell, 1], [64 + cell, 1])),
  ];
  expect(count(bits(128, rules, { hidden: range(64, 128) }))).toBe(660647962955n);
});

test("parts that are too wide for the frontier multiply all the same", () => {
  const { domains, constraints } = queens(14);
  const shifted = (by) => [0, 1, -1].map((slope) => allDifferent(range(by, by + 14), (row, at) => at + slope * row));
  const model = defineModel({
    domains: [...domains, ...domains, [0, 1, 2]],
    constraints: [...constraints, ...shifted(14)],
  });
  const counter = searchCounter(model);
  expect(counter.method()).toBe("search/1");
  expect(runUnits(counter, searchCounter(model)).total).toBe(3n * 365596n ** 2n);
});

test("a search that suits the kernel is left to it", () => {
  expect(searchCounter(queens(14)).method()).toBe("search/1");
  expect(count(queens(9), { method: "frontier" })).toBe(352n);
});

describe("classes", () => {
  test("of domino tilings agree with the search", () => {
    const turned = (n) => dominoes(board(n, n), { symmetries: squareMoves(n).map(movingEdges(board(n, n))) });
    expect(countClasses(turned(6), { method: "frontier" })).toBe(countClasses(turned(6), { method: "search" }));
    expect(searchCounter(turned(12), { classes: true }).method()).toBe("frontier/1");
  });

  test("of necklaces of a prime length follow from Fermat's little theorem", () => {
    const beads = bits(101, [], { symmetries: [(bead, colour) => [(bead + 1) % 101, colour]] });
    expect(countClasses(beads)).toBe((2n ** 101n - 2n) / 101n + 2n);
  });

  test("under a group that is too large to list are refused by a forced method", () => {
    const symmetries = [(bit, on) => [(bit + 1) % 12, on], (bit, on) => [bit < 2 ? 1 - bit : bit, on]];
    expect(thrown(() => countClasses(bits(12, [], { symmetries }), { method: "frontier" })).code).toBe("UNSUPPORTED");
    expect(countClasses(bits(12, [], { symmetries }))).toBe(13n);
  });
});

describe("a long count", () => {
  const model = dominoes(scrambled(board(10, 10)));
  const total = 258584046368n;

  test("is cut into units where its states do not fit, and each may branch further", () => {
    const counter = searchCounter(model, { maxMemoryMb: 0.012 });
    expect([...counter.units()].length).toBeGreaterThan(10);
    expect(runUnits(counter).total).toBe(total);
    expect(count(model, { maxMemoryMb: 0.012 })).toBe(total);
  });

  test("says how far its one unit has come", () => {
    const counter = searchCounter(model);
    const [unit, ...others] = counter.units();
    const seen = [];
    const run = counter.run(unit);
    while (!run.next().done) seen.push(counter.progress());
    expect(others).toEqual([]);
    expect([...seen, counter.progress()]).toEqual([...seen, counter.progress()].sort((a, b) => a - b));
    expect(counter.progress()).toBeGreaterThan(0.9);
  });

  test("stops when it is told to, and leaves the model as it was", () => {
    let asked = 0;
    expect(thrown(() => count(model, { maxNodes: 1000 })).reason).toBe("maxNodes");
    expect(thrown(() => count(model, { method: "frontier", shouldStop: () => ++asked > 60 })).reason).toBe("cancelled");
    expect(count(model)).toBe(total);
  });
});

test.each([
  [{ method: "dp" }, /method must be "auto", "search", "frontier" or "merge"/],
  [{ method: "frontier/1" }, /method must be/],
  [{ maxMemoryMb: 0 }, /maxMemoryMb must be a number above 0/],
  [{ maxMemory: 10 }, /it is called maxMemoryMb/],
  [{ method: "merge", useSymmetry: false }, /symmetry turned off/],
])("%o is refused", (options, message) => {
  expect(thrown(() => count(queens(4), options))).toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringMatching(message),
  });
});

test("a method that is the caller's own field is let through", () => {
  expect(count(queens(4), { method: "POST" })).toBe(2n);
});

test.each([{ method: "other" }, { fixedBy: [0, 0] }, { fixedBy: [0] }, { method: "merge", fixedBy: [1, 0] }])(
  "a unit with %o is refused",
  (fault) => {
    const unit = { method: "frontier", take: [], drop: [], weight: "1", share: 1, ...fault };
    expect(thrown(() => drive(searchCounter(bits(1, [])).run(unit))).code).toBe("INVALID_INPUT");
  },
);
