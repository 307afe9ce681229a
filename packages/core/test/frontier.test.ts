// The frontier method, forced, against brute force.
import { count, countClasses, defineModel, howMany, range, regions, searchCounter } from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { build } from "../src/constraints/kind.js";
import { Opaque } from "../src/engine/primitives/opaque.js";
import { rankByFrontier } from "../src/methods/frontier/ranking.js";
import { prepare, rootState } from "../src/network/problem.js";
import { seeded, shuffled } from "../src/support/random.js";
import { bits, board, byEdges, byNodes } from "./graphs.js";
import { mirrored, RULES } from "./rules.js";
import { classNamer, runUnits, sorted, visibleOf, withGivens } from "./support.js";
import { LARGER_KINDS, larger, randomChoice, SMALL_KINDS, tangle } from "./tangles.js";

// The order is the engine's to choose, so every order must give the same count.
const forced = vi.hoisted(() => ({ arrange: undefined }));
vi.mock("../src/methods/frontier/order.js", async (load) => {
  const real = await load();
  const orderOf = (...all) => {
    const order = real.orderOf(...all);
    return { ...order, variables: forced.arrange?.(order.variables) ?? order.variables };
  };
  return { orderOf };
});
afterEach(() => Object.assign(forced, { arrange: undefined }));

const method = "frontier";
/** Ample; enough for a few states; and enough for none. */
const CAPS = [undefined, 0.001, 0.00001];
const seeds = fc.noShrink(fc.noBias(fc.nat()));

function expectTotal(model, total, givens) {
  for (const maxMemoryMb of CAPS) expect(count(model, { method, givens, maxMemoryMb })).toBe(BigInt(total));
}

describe.each(["none", "determined", "any"])("with hidden variables: %s", (hidden) => {
  test("totals are those of brute force, under any cap on memory", () => {
    const property = fc.property(withGivens(modelArbitrary({ hidden })), ([model, givens]) => {
      expectTotal(model, bruteForce(model, { givens }).length, givens);
    });
    fc.assert(property);
  });

  test("so are classes, whole and in units that another counter runs", () => {
    const cases = fc.tuple(withGivens(symmetricModelArbitrary({ hidden })), fc.constantFrom(...CAPS));
    const property = fc.property(cases, ([[model, givens], maxMemoryMb]) => {
      const all = bruteForce(model, { givens });
      const classes = BigInt(new Set(all.map(classNamer(model, givens, all))).size);
      expect(countClasses(model, { method, givens, maxMemoryMb })).toBe(classes);
      const planner = searchCounter(model, { method, givens, maxMemoryMb, classes: true });
      const runner = searchCounter(model, { givens, classes: true });
      expect(runUnits(planner, runner)).toEqual({ total: BigInt(all.length), classes });
      expect(planner.method()).toBe("frontier/1");
    });
    fc.assert(property);
  });

  test("the ranks name each solution once", () => {
    const property = fc.property(withGivens(modelArbitrary({ hidden })), ([model, givens]) => {
      const state = rootState(prepare(model, { givens }));
      const { total, at } = state ? rankByFrontier(state, Infinity) : { total: 0n };
      const valuesAt = (rank) =>
        at(BigInt(rank))
          .sort((a, b) => a - b)
          .map((choice) => state.network.choices.value(choice));
      expect(sorted(range(Number(total)).map(valuesAt))).toEqual(
        sorted(bruteForce(model, { givens }).map(visibleOf(model))),
      );
    });
    fc.assert(property);
  });
});

const WRAPS = {
  alone: (rule) => rule,
  negated: ([domains, rule]) => [domains, howMany([rule], 0)],
  "as a condition": mirrored,
};

describe.each(Object.keys(WRAPS))("each kind of rule, %s, in any order", (wrap) => {
  function holdToCheck(draw) {
    const property = fc.property(seeds, (seed) => {
      const random = seeded(seed);
      const [domains, rule] = WRAPS[wrap](draw(random));
      const hidden = random(3) ? [] : range(domains.length).filter(() => random(3) === 0);
      const model = defineModel({ domains, constraints: [rule], hidden });
      const givens = { forbidden: range(domains.length && random(3)).map(() => randomChoice(random, domains)) };
      forced.arrange = (variables) => shuffled(variables, random);
      expect(count(model, { method, givens })).toBe(BigInt(bruteForce(model, { givens }).length));
    });
    fc.assert(property);
  }

  test.each(Object.keys(RULES))("%s", (kind) => holdToCheck(RULES[kind]));

  test("a check that is too large to tabulate", () => {
    holdToCheck((random) => {
      const [domains, { check }] = RULES["a small check"](random);
      const lower = ({ variables }, to) => to.custom(new Opaque(variables, to.choices, check), () => "");
      return [domains, build([...domains.keys()], { name: "opaque", lower }, check)];
    });
  });

  test("regions", () => {
    holdToCheck((random) => {
      const byCells = random(2);
      const graph = byCells ? board(3, 3) : board(2, 3);
      const sizes = range(1 + random(2)).map(() => [random(graph.size), { min: 1 + random(2), max: 2 + random(6) }]);
      return [bits(byCells ? 9 : 7, []).domains, regions((byCells ? byNodes : byEdges)(graph), sizes)];
    });
  });
});

test.each([...SMALL_KINDS.map((kind) => [kind, tangle]), ...LARGER_KINDS.map((kind) => [kind, larger])])(
  "many rules at once: %s",
  (kind, draw) => {
    const property = fc.property(seeds, (seed) => {
      const { model, all } = draw(seeded(seed), kind);
      const maxMemoryMb = draw === tangle && seed % 2 ? 0.002 : undefined;
      expect(count(model, { method, maxMemoryMb })).toBe(BigInt(all.length));
    });
    fc.assert(property, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 30) });
  },
);
