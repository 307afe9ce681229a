import {
  allDifferent,
  circuit,
  connected,
  countClasses,
  defineModel,
  findSymmetries,
  howMany,
  loop,
  range,
  regions,
  sequence,
  sum,
  table,
  verifySymmetries,
} from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  colourings,
  DIFFERENT,
  latinCube,
  matrices,
  mycielski,
  pairsOf,
  plainLatin,
  plainQueens,
  QUEENS,
  ramsey,
  scrambled,
} from "./plain-models.js";
import { thrown, visibleOf, withGivens } from "./support.js";

const factorial = (n) => range(1, n + 1).reduce((product, factor) => product * BigInt(factor), 1n);
const choicesOf = (model) => model.domains.flatMap((domain, variable) => domain.map((value) => [variable, value]));
const uniform = (count, values, ...constraints) =>
  defineModel({ domains: range(count).map(() => values), constraints });
const orderOf = (model, givens = undefined) => findSymmetries(model, { givens }).groupOrder;

/** Every product of the generators, as text; undefined if there are over `most`. */
function closure(model, generators, most) {
  const choices = choicesOf(model);
  const numbers = new Map(choices.map((choice, number) => [String(choice), number]));
  const moves = generators.map((generator) => choices.map((choice) => numbers.get(String(generator(...choice)))));
  const elements = new Map([[String([...choices.keys()]), [...choices.keys()]]]);
  for (const element of elements.values()) {
    if (elements.size > most) return undefined;
    for (const product of moves.map((move) => element.map((number) => move[number])))
      elements.set(String(product), product);
  }
  return new Set(elements.keys());
}

describe("on random models", () => {
  const models = fc.oneof(symmetricModelArbitrary({ hidden: "any" }), modelArbitrary());

  test("each generator keeps the solutions and the givens, and the order is that of their closure", () => {
    let [closed, moved] = [0, 0];
    const property = fc.property(withGivens(models), ([model, givens]) => {
      const { generators, groupOrder } = findSymmetries(model, { givens });
      const all = bruteForce(model, { givens });
      const visible = visibleOf(model);
      const known = new Set(all.map((solution) => String(visible(solution))));
      for (const generator of generators) {
        const images = all.map((solution) => {
          const image = solution.map(() => null);
          for (const [variable, value] of solution.map((value, variable) => generator(variable, value)))
            image[variable] = value;
          return image.includes(null) ? "a variable has no value" : String(visible(image));
        });
        expect(images.filter((image) => !known.has(image))).toEqual([]);
        moved += +images.some((image, index) => image !== String(visible(all[index])));
        for (const list of [givens.required ?? [], givens.forbidden ?? []])
          expect(new Set(list.map((choice) => String(generator(...choice))))).toEqual(new Set(list.map(String)));
      }
      const elements = closure(model, generators, 600);
      if (elements) expect(groupOrder).toBe(BigInt(elements.size));
      else expect(groupOrder).toBeGreaterThan(600n);
      closed += +(elements?.size > 1);
      expect(verifySymmetries(defineModel({ ...model, symmetries: generators }))).not.toContain("sampled");
    });
    fc.assert(property);
    expect(Math.min(closed, moved)).toBeGreaterThan(8);
  });

  test("the group of rules on pairs is every permutation that keeps the conflicts and the givens", () => {
    // One or two refused pairs, and so no value that a rule excludes by itself.
    const refusals = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 2 });
    const rules = fc.array(fc.tuple(fc.constantFrom(...pairsOf(range(3))), refusals, fc.boolean()), { maxLength: 4 });
    const some = fc.uniqueArray(fc.nat(8), { maxLength: 1 });
    const property = fc.property(rules, some, some, (list, required, forbidden) => {
      const conflicts = range(9).map((a) => range(9).map((b) => Math.floor(a / 3) === Math.floor(b / 3)));
      const constraints = list.map(([[x, y], refused, isTable]) => {
        for (const [a, b] of refused) conflicts[3 * x + a][3 * y + b] = conflicts[3 * y + b][3 * x + a] = true;
        const check = (values) => !refused.some((pair) => String(pair) === String(values));
        const rows = range(9).map((both) => [Math.floor(both / 3), both % 3]);
        return isTable ? table([x, y], rows.filter(check)) : { variables: [x, y], check };
      });
      const extensions = (images) =>
        images.length === 9
          ? 1
          : range(9)
              .filter((image) =>
                [required, forbidden].every((set) => set.includes(image) === set.includes(images.length)),
              )
              .filter((image) =>
                images.every((it, at) => it !== image && conflicts[it][image] === conflicts[at][images.length]),
              )
              .reduce((all, image) => all + extensions([...images, image]), 0);
      const toChoices = (numbers) => numbers.map((number) => [Math.floor(number / 3), number % 3]);
      const givens = { required: toChoices(required), forbidden: toChoices(forbidden) };
      expect(orderOf(uniform(3, range(3), ...constraints), givens)).toBe(BigInt(extensions([])));
    });
    fc.assert(property);
  });

  test("the group of sums holds every permutation of the variables that keeps them", () => {
    const orders = (items) =>
      items.length === 0
        ? [[]]
        : items.flatMap((item) => orders(items.filter((it) => it !== item)).map((rest) => [item, ...rest]));
    const weights = fc.array(fc.constantFrom(0, 1, 1, 2), { minLength: 4, maxLength: 4 });
    const rows = fc.array(
      weights.filter((row) => row.filter(Boolean).length > 2),
      { minLength: 1, maxLength: 3 },
    );
    const property = fc.property(rows, (list) => {
      const model = uniform(4, range(3), ...list.map((coefficients) => sum(range(4), { max: 4 }, { coefficients })));
      const elements = closure(model, findSymmetries(model).generators, 5000);
      for (const order of orders(range(4))) {
        if (!list.every((row) => list.some((other) => row.every((weight, at) => other[order[at]] === weight))))
          continue;
        expect(elements).toContain(String(choicesOf(model).map(([variable, value]) => 3 * order[variable] + value)));
      }
    });
    fc.assert(property);
  });
});

describe("known groups", () => {
  test.each(Object.keys(QUEENS))("queens by %s have the eight of a square", (spelling) => {
    expect(orderOf(plainQueens(14, QUEENS[spelling], scrambled(14)))).toBe(8n);
  });

  test.each(Object.keys(DIFFERENT))("Latin squares by %s have rows, columns, symbols and their roles", (spelling) => {
    expect(orderOf(plainLatin(5, DIFFERENT[spelling], scrambled(25)))).toBe(6n * factorial(5) ** 3n);
  });

  const sides = range(16).flatMap((a) => [...(a % 4 < 3 ? [[a, a + 1]] : []), ...(a < 12 ? [[a, a + 4]] : [])]);
  const cells = range(16).map((cell) => [cell, 1]);
  const lines = [0, 1, 2].flatMap((at) => [range(3 * at, 3 * at + 3), [at, at + 3, at + 6]]);
  const noTwoOnes = { start: 0, next: (last, value) => (last + value < 2 ? value : undefined) };
  const odd = (variables) => ({ variables, check: (values) => values.reduce((a, b) => a + b) % 2 === 1 });
  const wide = (values) => values.join("").includes("110");
  test.each([
    ["a 0/1 Latin square", () => latinCube(4), 6n * factorial(4) ** 3n],
    ["half-full matrices, which may be negated", () => matrices(6, 3), 4n * factorial(6) ** 2n],
    ["two colours on the edges of K6", () => ramsey(6, 3, 3), 2n * factorial(6)],
    ["colourings of the Grötzsch graph", () => colourings(mycielski(4), 4), 10n * factorial(4)],
    ["tours, which may be reversed", () => uniform(6, range(6), circuit(range(6))), 2n * factorial(6)],
    ["a connected region", () => uniform(16, [0, 1], connected({ nodes: cells, edges: sides })), 8n],
    ["a loop", () => uniform(24, [0, 1], loop({ nodes: 16, edges: sides.map((ends, at) => [...ends, [at, 1]]) })), 8n],
    ["an island in a corner", () => uniform(16, [0, 1], regions({ nodes: cells, edges: sides }, [[0, 7]])), 2n],
    ["a long sequence, which may be reversed", () => uniform(40, [0, 1], sequence(range(40), noTwoOnes)), 2n],
    ["a parity check", () => uniform(6, [0, 1], odd(range(6))), 32n * factorial(6)],
    ["one of two conditions", () => uniform(6, range(4), howMany([sum([0, 1, 2], 2), sum([3, 4, 5], 2)], 1)), 72n],
    [
      "one opaque test, used twice",
      () => uniform(40, [0, 1], ...[0, 20].map((from) => ({ variables: range(from, from + 20), check: wide }))),
      2n,
    ],
    [
      "a semi-magic square, whose numbers may be counted down",
      () => uniform(9, range(1, 10), allDifferent(range(9)), ...lines.map((line) => sum(line, 15))),
      2n * 72n,
    ],
  ])("%s", (_name, model, order) => {
    expect(orderOf(model())).toBe(order);
  });

  test("found symmetries define classes only once they are declared", () => {
    const model = plainQueens(8);
    expect(countClasses(model)).toBe(92n);
    expect(countClasses(defineModel({ ...model, symmetries: findSymmetries(model).generators }))).toBe(12n);
  });
});

test("required and forbidden choices are kept apart, and so are hidden and visible variables", () => {
  const three = uniform(3, range(3), sum(range(3), { max: 2 }));
  const [a, b] = range(2).map((variable) => [variable, 0]);
  expect(orderOf(three)).toBe(6n);
  expect(orderOf(three, { required: [a, b] })).toBe(2n);
  expect(orderOf(three, { required: [a], forbidden: [b] })).toBe(1n);
  expect(orderOf(defineModel({ ...three, hidden: [2] }))).toBe(2n);
});

test("a choice that one rule excludes stays put, and does not spoil a symmetry of the rest", () => {
  const notTwo = { variables: [0], check: ([value]) => value !== 2 };
  const lopsided = defineModel({
    domains: [range(4), [0, 1, 3], [0, 1, 3]],
    constraints: [notTwo, sum(range(3), { max: 4 })],
  });
  expect(orderOf(lopsided)).toBe(6n);
  const pair = uniform(2, range(10), sum([0, 1], 2));
  const excluded = choicesOf(pair).filter(([, value]) => value > 2);
  const { generators } = findSymmetries(pair);
  expect(generators).not.toEqual([]);
  for (const generator of generators) expect(excluded.map((choice) => generator(...choice))).toEqual(excluded);
});

test("free variables need four generators, however many they are", () => {
  const { generators, groupOrder } = findSymmetries(uniform(3000, range(3)));
  expect(generators).toHaveLength(4);
  expect(groupOrder === 6n ** 3000n * factorial(3000)).toBe(true);
});

test("it can be stopped, and refuses what other searches refuse", () => {
  let polls = 0;
  expect(thrown(() => findSymmetries(plainLatin(12), { shouldStop: () => ++polls > 100 })).reason).toBe("cancelled");
  expect(thrown(() => findSymmetries(plainLatin(12), { timeoutMs: 0 })).reason).toBe("timeout");
  expect(thrown(() => findSymmetries(plainLatin(3), { givens: { required: [[0, 9]] } })).code).toBe("INVALID_INPUT");
});
