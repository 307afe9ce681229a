import {
  allDifferent,
  checkUniqueness,
  claims,
  count,
  defineModel,
  findSolution,
  isSolution,
  pairwise,
  range,
  solutions,
} from "@puzzle-kit/core";
import { bruteForce, modelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { countByCover, listByCover } from "../src/methods/cover/drive.js";
import { coverMachines } from "../src/methods/cover/search.js";
import { coverTables } from "../src/methods/cover/tables.js";
import { TUNING } from "../src/methods/learning/tuning.js";
import { prepare, rootState } from "../src/network/problem.js";
import { freeWays } from "../src/plan/free.js";
import { seeded, shuffled } from "../src/support/random.js";
import { drive, queens, sorted, withGivens } from "./support.js";

const USUAL = { ...TUNING };
afterEach(() => {
  vi.unstubAllGlobals();
  coverMachines.borrow();
  Object.assign(TUNING, USUAL);
});

/** The kernel's list, count and nodes on one machine, whatever the planner would have chosen. */
function byCover(model, givens, machine) {
  const state = rootState(prepare(model, { givens }));
  const tables = state && coverTables(state.network);
  if (!tables) return undefined;
  coverMachines.giveBack(machine);
  const list = [];
  for (const chosen of listByCover(state, tables)) if (chosen) list.push(state.network.choices.solution(chosen));
  return { list, total: freeWays(state) * drive(countByCover(state, tables, {})), nodes: state.budget.nodes };
}

// One machine serves every model, as in use: what an earlier one left in its memory must not matter.
const [vectorMachine, plainMachine] = [coverMachines.borrow(), coverMachines.plain()];

function expectAgreement(model, givens, expected) {
  const vector = byCover(model, givens, vectorMachine);
  if (!vector) return undefined;
  expect(sorted(vector.list)).toEqual(sorted(expected()));
  expect(vector.total).toBe(BigInt(vector.list.length));
  expect(byCover(model, givens, plainMachine)).toEqual(vector);
  return vector;
}

/** Random sets over some items, among them a few partitions. The items from `needed` on may go uncovered. */
function randomCover(seed, items, extra, size) {
  const random = seeded(seed);
  const sets = range(3).flatMap(() => {
    const order = shuffled(range(items), random);
    return range(Math.ceil(items / size)).map((at) => order.slice(at * size, at * size + size));
  });
  for (let more = 0; more < extra; more++) sets.push(shuffled(range(items), random).slice(0, size + random(2)));
  return { sets: shuffled(sets, random), needed: items - random(3) };
}

/** Knuth's Algorithm X on bit masks. A set that covers no needed item is tried both ways. */
function covers({ sets, needed }) {
  const masks = sets.map((set) => set.reduce((mask, item) => mask | (1n << BigInt(item)), 0n));
  const found = [];
  const extend = (used, open, taken) => {
    const item = range(needed).find((each) => !((used >> BigInt(each)) & 1n));
    if (item === undefined) found.push(sets.map((_, at) => +taken.includes(at)));
    for (const at of open.filter((each) => item === undefined || sets[each].includes(item))) {
      const rest = open.filter((other) => !(masks[other] & masks[at]) && (item !== undefined || other > at));
      extend(used | masks[at], rest, [...taken, at]);
    }
  };
  extend(0n, range(sets.length), []);
  return found;
}

function switches({ sets, needed }) {
  const quotas = range(needed).map((key) => ({ key, min: 1, max: 1 }));
  return defineModel({
    domains: sets.map(() => [0, 1]),
    constraints: [claims(range(sets.length), (at, isOn) => (isOn ? sets[at] : []), { quotas })],
  });
}

test("the machine in use is the WebAssembly one", () => {
  expect(vectorMachine.memory).toBeInstanceOf(WebAssembly.Memory);
});

test("whatever the kernel accepts, it solves as brute force does", () => {
  let accepted = 0;
  fc.assert(
    fc.property(withGivens(modelArbitrary()), ([model, givens]) => {
      if (expectAgreement(model, givens, () => bruteForce(model, { givens }))) accepted++;
    }),
    { numRuns: 600 },
  );
  expect(accepted).toBeGreaterThan(20);
});

test("it finds every exact cover, with narrow keys, wide ones and both", () => {
  const widths = new Set();
  const shapes = fc.oneof(
    fc.tuple(fc.integer({ min: 4, max: 20 }), fc.integer({ min: 0, max: 70 }), fc.integer({ min: 3, max: 4 })),
    fc.tuple(fc.integer({ min: 30, max: 70 }), fc.integer({ min: 0, max: 600 }), fc.integer({ min: 8, max: 12 })),
  );
  fc.assert(
    fc.property(fc.nat(), shapes, (seed, shape) => {
      const problem = randomCover(seed, ...shape);
      const model = switches(problem);
      expect(expectAgreement(model, {}, () => covers(problem))).toBeDefined();
      const { laneBytes, keys, headBytes, rowBytes } = coverTables(prepare(model, {}).network);
      widths.add(laneBytes === 0 ? "wide" : laneBytes === 2 * keys.length ? "narrow" : "both");
      if (rowBytes - headBytes > 12 * keys.length) widths.add("several words");
    }),
    { numRuns: 60 },
  );
  expect([...widths].sort()).toEqual(["both", "narrow", "several words", "wide"]);
});

test("it agrees with the propagating search on rules for pairs, and on many keys", () => {
  const scattered = ([a, x], [b, y]) => (a * x + b + y) % 7 !== 0;
  const domains = [16, 17, 70, 3].map((size) => range(size));
  const lines = range(5).flatMap((i) => [range(5).map((j) => 5 * i + j), range(5).map((j) => 5 * j + i)]);
  const latin = defineModel({ domains: range(25).map(() => range(5)), constraints: lines.map((l) => allDifferent(l)) });
  for (const [model, givens] of [
    [defineModel({ domains, constraints: [pairwise(range(4), scattered)] }), {}],
    [queens(9), { forbidden: [[0, 4]] }],
    [latin, { required: range(5).map((at) => [at, at]) }],
  ]) {
    const { list } = expectAgreement(model, givens, () => solutions(model, { givens, order: "lexicographic" }));
    expect(list.length).toBeGreaterThan(0);
  }
});

test("where solutions are rare, weights find the part that fails", () => {
  // Without them, each of the 2^40 ways to set the first forty pairs would meet the pigeons again.
  const pigeons = range(80, 86);
  const model = defineModel({
    domains: range(86).map((variable) => range(variable < 80 ? 2 : 5)),
    constraints: [
      ...range(40).map((pair) => allDifferent([2 * pair, 2 * pair + 1])),
      ...pigeons.flatMap((a) => pigeons.filter((b) => b > a).map((b) => allDifferent([a, b]))),
    ],
  });
  expect(expectAgreement(model, {}, () => []).nodes).toBeGreaterThan(1000);
});

test("searches on one model can be read in turn", () => {
  const model = switches(randomCover(5, 24, 300, 4));
  const whole = [...solutions(model)];
  const [first, second] = [solutions(model), solutions(model)];
  expect(whole.length).toBeGreaterThan(10);
  for (const solution of whole) expect([first.next().value, second.next().value]).toEqual([solution, solution]);
  expect([first.next().done, second.next().done]).toEqual([true, true]);
});

test("verdicts are right wherever the kernel's turn ends", () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(5, 20, 4000), fc.nat(2), (seed, plainFailures, kept) => {
      Object.assign(TUNING, { pairsPerFailure: Infinity, plainFailures });
      const problem = randomCover(seed, 36, 150, 6);
      const all = covers(problem);
      const forbidden = all.slice(kept).map((cover) => [cover.indexOf(1), 1]);
      const left = all.filter((cover) => forbidden.every(([at]) => cover[at] === 0));
      const [model, options] = [switches(problem), { givens: { forbidden } }];
      const { verdict, solutions: some } = checkUniqueness(model, options);
      expect(new Set(some.map(String)).size).toBe(Math.min(left.length, 2));
      expect(left).toEqual(expect.arrayContaining(some));
      expect(left.length > 0 ? left : [undefined]).toContainEqual(findSolution(model, options));
      verdicts.add(verdict);
    }),
    { numRuns: 60 },
  );
  expect(verdicts.size).toBe(3);
});

test("rows are written only where the search is long enough to repay them", () => {
  const borrow = vi.spyOn(coverMachines, "borrow");
  const wide = defineModel({ domains: [range(3000)], constraints: [] });
  expect([...solutions(wide)].length).toBe(3000);
  expect(borrow).not.toHaveBeenCalled();
  const long = defineModel({ domains: [range(300), range(300)], constraints: [allDifferent([0, 1])] });
  expect([...solutions(long)].length).toBe(300 * 299);
  expect(borrow).toHaveBeenCalled();
  borrow.mockRestore();
});

test("a seed still picks the solution", () => {
  const model = switches(randomCover(1, 32, 400, 4));
  const found = range(8).map((seed) => findSolution(model, { seed }));
  expect(found.every((solution) => isSolution(model, solution))).toBe(true);
  expect(new Set(found.map(String)).size).toBeGreaterThan(4);
});

test("progress rises through a search, and a node limit stops it", () => {
  const state = rootState(prepare(switches(randomCover(2, 40, 300, 4)), {}));
  const gauge = {};
  const fractions = Array.from(countByCover(state, coverTables(state.network), gauge), () => gauge.fraction());
  expect(fractions.length).toBeGreaterThan(3);
  expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
  expect([fractions[0] > 0, fractions.at(-1) > 0.5, gauge.fraction()]).toEqual([true, true, 1]);
  const limited = rootState(prepare(switches(randomCover(2, 40, 300, 4)), { maxNodes: 500 }));
  expect(() => drive(countByCover(limited, coverTables(limited.network), gauge))).toThrow(/node/i);
});

test("without WebAssembly, the same solutions come in the same order", () => {
  const problem = randomCover(3, 24, 150, 4);
  const expected = [...solutions(switches(problem))];
  coverMachines.borrow();
  vi.stubGlobal("WebAssembly", undefined);
  expect([...solutions(switches(problem))]).toEqual(expected);
  expect(count(switches(problem), { method: "search" })).toBe(BigInt(covers(problem).length));
  expect(coverMachines.borrow().memory.buffer.byteLength).toBeGreaterThan(0);
});

test("a machine that needs more room detaches no buffer", () => {
  const machine = coverMachines.borrow();
  const before = machine.memory.buffer;
  const size = before.byteLength;
  machine.reserve(size + 1);
  expect([before.byteLength, machine.memory.buffer.byteLength]).toEqual([size, 2 * size]);
});
