// False symmetries that only one step of the proof, or of the sampling, can see.
import {
  claims,
  count,
  countClasses,
  defineModel,
  pairwise,
  range,
  searchCounter,
  solutions,
  sum,
  trace,
  verifySymmetries,
} from "@puzzle-kit/core";
import { bruteForce } from "@puzzle-kit/testing";
import { describe, expect, test } from "vitest";
import { queens, runUnits, thrown } from "./support.js";

const swapping = (a, b) => (variable, value) => [variable === a ? b : variable === b ? a : variable, value];
const lamps = (n) => range(n).map(() => range(2));
const atMostTwo = (some) => claims(some, (_lamp, on) => (on ? [0] : []), { quotas: [{ key: 0, min: 0, max: 2 }] });

test.each([
  [
    "moves only two variables of a check that is too large to tabulate",
    {
      domains: lamps(15),
      constraints: [{ variables: range(15), check: ([a, b]) => a <= b }],
      symmetries: [swapping(0, 1)],
    },
  ],
  [
    "maps a quota onto more than another quota",
    {
      domains: lamps(5),
      constraints: [atMostTwo(range(3)), atMostTwo(range(4))],
      symmetries: [swapping(3, 4)],
    },
  ],
  [
    "exchanges sums whose bounds differ by a fraction",
    {
      domains: lamps(4),
      constraints: [sum([0, 2, 3], { min: 1.5 }), sum([1, 2, 3], { min: 1 })],
      symmetries: [swapping(0, 1)],
    },
  ],
  [
    "would be true if the values began at 0",
    {
      domains: range(3).map(() => [1, 2]),
      constraints: [{ variables: range(3), check: ([a, b, c]) => a !== 2 || b === c }],
      symmetries: [swapping(0, 1)],
    },
  ],
  [
    "is declared beside a true one",
    {
      domains: lamps(4),
      constraints: [{ variables: [0, 1], check: ([a, b]) => a <= b }],
      symmetries: [swapping(2, 3), swapping(0, 1)],
    },
  ],
  [
    "breaks one pair of values in 90,000",
    {
      domains: range(3).map(() => range(300)),
      constraints: [{ variables: [0, 1], check: ([a, b]) => a !== 2 || b !== 9 }],
      symmetries: [swapping(0, 1)],
    },
  ],
])("a symmetry is refused that %s", (_name, parts) => {
  expect(thrown(() => verifySymmetries(defineModel(parts))).code).toBe("FALSE_SYMMETRY");
});

test("a rule on pairs is read in its own order in a model too large for the conflict table", () => {
  const rising = { domains: range(3).map(() => range(4)), constraints: [pairwise([0, 1, 2], ([, a], [, b]) => a < b)] };
  const model = defineModel({
    domains: [...rising.domains, range(6000)],
    constraints: rising.constraints,
    symmetries: [(variable, value) => (variable < 3 ? [2 - variable, 3 - value] : [variable, value])],
  });
  expect(verifySymmetries(model)).toEqual(["proved"]);
  expect(count(model)).toBe(6000n * BigInt(bruteForce(defineModel(rising)).length));
});

test("a list ends with an error, not with an image that is no solution, where sampling missed the fault", () => {
  const model = defineModel({
    domains: lamps(18),
    constraints: [{ variables: range(18), check: (values) => values.join("") !== "111111001110001011" }],
    symmetries: [(lamp, on) => [lamp, 1 - on]],
  });
  expect(verifySymmetries(model)).toEqual(["sampled"]);
  expect(thrown(() => [...solutions(model)]).code).toBe("FALSE_SYMMETRY");
});

describe("a symmetry that sampling passes, though it is false", () => {
  const banned = "1,7,4,11,9,0,6,10,12,2,8,5,3";
  const model = queens(13, { extra: [{ variables: range(13), check: (columns) => String(columns) !== banned }] });
  const givens = { forbidden: range(13).flatMap((column) => (column === 6 ? [] : [[6, column]])) };
  const centred = { givens: { required: [[6, 6]] } };

  test.each([
    ["a list", () => solutions(model, centred)],
    ["a trace", () => trace(model, centred)],
  ])("never puts a non-solution in %s", (_name, search) => {
    const boards = [];
    const error = thrown(() => {
      for (const step of search()) boards.push(...(Array.isArray(step) ? [step] : (step.images ?? [])));
    });
    expect([error.code, boards.map(String).includes(banned)]).toEqual(["FALSE_SYMMETRY", false]);
  });

  test("changes no answer under provedOnly", () => {
    const exact = count(queens(13), { givens }) - 1n;
    const options = { ...centred, provedOnly: true };
    const counter = searchCounter(model, options);
    expect([count(model, options), BigInt([...solutions(model, options)].length)]).toEqual([exact, exact]);
    expect([runUnits(counter).total, counter.symmetry().verified]).toEqual([exact, "unused"]);
  });

  test("defines no classes under provedOnly", () => {
    const provedOnly = true;
    const questions = [
      () => countClasses(model, { provedOnly }),
      () => countClasses(model, { provedOnly, useSymmetry: false }),
      () => solutions(model, { provedOnly, upToSymmetry: true }).next(),
      () => searchCounter(model, { provedOnly, classes: true }).units(),
    ];
    for (const question of questions) expect(thrown(question).code).toBe("UNSUPPORTED");
  });
});

test("provedOnly keeps the generators that are proved", () => {
  const model = defineModel({
    domains: lamps(22),
    constraints: [{ variables: range(20), check: ([a, b]) => a <= b }, atMostTwo(range(22))],
    symmetries: [swapping(0, 1), swapping(20, 21)],
  });
  const counter = searchCounter(model, { provedOnly: true });
  // At most two of 22 lamps, less the 21 ways that light lamp 0 and not lamp 1.
  expect([runUnits(counter).total, counter.symmetry()]).toEqual([254n - 21n, { groupOrder: 2n, verified: "proved" }]);
  expect(thrown(() => count(model)).code).toBe("FALSE_SYMMETRY");
});
