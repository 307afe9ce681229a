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
  sum,
  table,
  verifySymmetries,
} from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { classNamer, latin, queens, runUnits, shufflers, sorted, thrown, torus } from "./support.js";

const swap = (variable, value) => [1 - variable, value];
const less = { variables: [0, 1], check: ([a, b]) => a < b };

describe("a false symmetry", () => {
  test("is refused with a counter-example, by every search that uses it", () => {
    const model = defineModel({ domains: [range(3), range(3)], constraints: [less], symmetries: [swap] });
    const uses = [count, countClasses, verifySymmetries, (m) => [...solutions(m)], (m) => searchCounter(m).units()];
    for (const use of uses) {
      expect(thrown(() => use(model))).toMatchObject({
        code: "FALSE_SYMMETRY",
        message: expect.stringContaining("[0,1] -> [1,0]"),
      });
    }
    expect(count(model, { useSymmetry: false })).toBe(3n);
  });

  test.each([8, 14, 30])("is found where one square of %i-queens is banned", (n) => {
    const banned = { variables: [0], check: ([column]) => column !== 0 };
    expect(thrown(() => verifySymmetries(queens(n, { extra: [banned] }))).code).toBe("FALSE_SYMMETRY");
  });

  test("is found where one pair, or one square inside a wide check, is banned", () => {
    const pair = { variables: [0, 1], check: ([a, b]) => a !== 2 || b !== 9 };
    const wide = { variables: range(13), check: (columns) => columns[0] !== 0 };
    for (const extra of [pair, wide])
      expect(thrown(() => count(queens(13, { extra: [extra] }))).code).toBe("FALSE_SYMMETRY");
  });

  test("is found in a small model, though it fails on one solution alone", () => {
    const allButOne = { variables: range(16), check: (lamps) => lamps.join("") !== "1011000111010001" };
    const symmetries = [(lamp, on) => [15 - lamp, on]];
    const model = defineModel({ domains: range(16).map(() => range(2)), constraints: [allButOne], symmetries });
    expect(thrown(() => count(model)).code).toBe("FALSE_SYMMETRY");
  });

  test("is found in a model too large for the conflict table", () => {
    const near = pairwise([0, 1], ([, a], [, b]) => b - a !== 2);
    const lopsided = allDifferent(range(20), (row, column) => 2 * row + column);
    for (const extra of [near, lopsided]) {
      const model = queens(72, { extra: [extra], symmetries: [(row, column) => [row, 71 - column]] });
      expect(thrown(() => verifySymmetries(model)).code).toBe("FALSE_SYMMETRY");
    }
  });

  test("is refused exactly when brute force finds a solution that it breaks", () => {
    const spoilt = fc.oneof(modelArbitrary(), symmetricModelArbitrary()).chain((model) => {
      const choices = model.domains.flatMap((domain, variable) => domain.map((value) => [variable, value]));
      return fc.tuple(fc.constant(model), fc.shuffledSubarray(choices, { maxLength: Math.min(3, choices.length) }));
    });
    fc.assert(
      fc.property(spoilt, ([base, cycle]) => {
        const symmetry = (variable, value) => {
          const at = cycle.findIndex((choice) => choice[0] === variable && choice[1] === value);
          return at < 0 ? [variable, value] : cycle[(at + 1) % cycle.length];
        };
        const model = defineModel({ ...base, symmetries: [symmetry] });
        const asSet = (pairs) => String(sorted(pairs));
        const all = bruteForce(model).map((solution) => solution.map((value, variable) => [variable, value]));
        const known = new Set(all.map(asSet));
        const isTrue = all.every((pairs) => known.has(asSet(pairs.map((pair) => symmetry(...pair)))));
        if (isTrue) expect(count(model)).toBe(BigInt(all.length));
        else expect(thrown(() => count(model)).code).toBe("FALSE_SYMMETRY");
      }),
      { numRuns: 10 * fc.readConfigureGlobal().numRuns },
    );
  });

  test.each([
    [
      "a quota's minimum",
      claims(range(3), (variable, value) => (value ? [variable % 2] : []), { quotas: [{ key: 0, min: 1, max: 2 }] }),
    ],
    ["a quota's maximum", claims(range(3), (variable, value) => (value && variable ? ["k"] : []))],
    ["a coefficient", sum(range(3), 2, { coefficients: [2, 1, 1] })],
    ["a table", table(range(3), [[0, 1, 1]])],
  ])("is found in %s", (_name, constraint) => {
    const symmetries = [(variable, value) => [variable < 2 ? 1 - variable : variable, value]];
    const model = defineModel({ domains: range(3).map(() => range(2)), constraints: [constraint], symmetries });
    expect(thrown(() => verifySymmetries(model)).code).toBe("FALSE_SYMMETRY");
  });

  test("is found where two like rules differ only in their bounds", () => {
    const halves = [range(3), range(3, 6)];
    const lit = (half, min, max) => claims(half, (_lamp, on) => (on ? [0] : []), { quotas: [{ key: 0, min, max }] });
    const pairs = [
      [lit(halves[0], 1, 2), lit(halves[1], 2, 2)],
      [lit(halves[0], 1, 2), lit(halves[1], 1, 3)],
      [sum(halves[0], { min: 1 }), sum(halves[1], { min: 2 })],
      [sum(halves[0], { max: 1 }), sum(halves[1], { max: 2 })],
    ];
    for (const constraints of pairs) {
      const symmetries = [(lamp, on) => [(lamp + 3) % 6, on]];
      const model = defineModel({ domains: range(6).map(() => range(2)), constraints, symmetries });
      expect(thrown(() => verifySymmetries(model)).code).toBe("FALSE_SYMMETRY");
    }
  });
});

describe("a true symmetry", () => {
  test("is proved from keys, sums and small checks, and otherwise sampled", () => {
    expect(verifySymmetries(queens(9))).toEqual(["proved", "proved"]);
    expect(verifySymmetries(queens(80))).toEqual(["proved", "proved"]);
    const turn = (variable, value) => [(variable + 1) % 7, value];
    const complement = (variable, value) => [variable, 6 - value];
    const ring = (constraints) =>
      defineModel({ domains: range(7).map(() => range(7)), constraints, symmetries: [turn, complement] });
    const triples = range(7).map((at) => ({
      variables: range(3).map((step) => (at + step) % 7),
      check: ([a, b, c]) => a + c !== 2 * b,
    }));
    expect(verifySymmetries(ring([sum(range(7), 21), ...triples]))).toEqual(["proved", "proved"]);
    const opaque = ring([{ variables: range(7), check: (values) => new Set(values).size === 2 }]);
    expect(verifySymmetries(opaque)).toEqual(["sampled", "sampled"]);
    expect(searchCounter(opaque, { method: "search" }).symmetry()).toEqual({ groupOrder: 14n, verified: "sampled" });
    expect(searchCounter(queens(6)).symmetry()).toEqual({ groupOrder: 8n, verified: "proved" });
    expect(searchCounter(queens(6), { useSymmetry: false }).symmetry()).toEqual({ groupOrder: 1n, verified: "unused" });
  });

  test("saves most of the search", () => {
    const nodes = (useSymmetry) => {
      const reports = [];
      count(queens(12), { useSymmetry, onProgress: ({ nodes }) => reports.push(nodes) });
      return reports.at(-1);
    };
    expect(nodes(true)).toBeLessThan(nodes(false) / 5);
  });
});

describe("large groups", () => {
  // OEIS A002860 and A040082.
  test.each([
    [4, 576n, 2n],
    [5, 161280n, 2n],
    [6, 812851200n, 22n],
  ])("Latin squares of order %i", (n, total, classes) => {
    expect(count(latin(n))).toBe(total);
    expect(runUnits(searchCounter(latin(n), { classes: true }), searchCounter(latin(n), { classes: true }))).toEqual({
      total,
      classes,
    });
    expect([...solutions(latin(n), { upToSymmetry: true })]).toHaveLength(Number(classes));
  });

  test("Latin squares of order 7", () => expect(count(latin(7))).toBe(61479419904000n));

  // OEIS A051906 and A053994.
  test.each([
    [7, 28n, 1n],
    [13, 4524n, 11n],
    [17, 140692n, 97n],
  ])("toroidal %i-queens with shifts", (n, total, classes) => {
    expect([count(torus(n)), countClasses(torus(n))]).toEqual([total, classes]);
  });

  test("givens keep a subgroup that no generator is in", () => {
    const model = latin(4);
    const some = fc.uniqueArray(fc.tuple(fc.nat(15), fc.nat(3)), { maxLength: 3, selector: String });
    fc.assert(
      fc.property(some, some, (required, forbidden) => {
        const givens = { required, forbidden };
        const all = bruteForce(model, { givens });
        expect(count(model, { givens })).toBe(BigInt(all.length));
        expect(countClasses(model, { givens })).toBe(BigInt(new Set(all.map(classNamer(model, givens, all))).size));
      }),
      { numRuns: 6 },
    );
  });

  test("a long count uses the symmetries that keep its givens", () => {
    // By symmetry, a sixth of the squares have a given symbol in a given cell.
    const counts = ["required", "forbidden"].map((kind) =>
      count(latin(6), { givens: { [kind]: [[7, 1]] }, maxNodes: 1e7 }),
    );
    expect(counts).toEqual([812851200n / 6n, (812851200n / 6n) * 5n]);
  });

  test("a total past 2^53 is exact, and one class of that size is one", () => {
    const symmetries = shufflers(22).map((move) => (variable, value) => [variable, move(value)]);
    const model = defineModel({
      domains: range(22).map(() => range(22)),
      constraints: [allDifferent(range(22))],
      symmetries,
    });
    expect(count(model)).toBe(range(1, 23).reduce((product, factor) => product * BigInt(factor), 1n));
    expect(countClasses(model)).toBe(1n);
  });

  test("classes that are out of reach are refused", () => {
    expect(thrown(() => countClasses(latin(10))).code).toBe("UNSUPPORTED");
  });
});

test("large, free orbits do not slow a count down", () => {
  const beads = (n, symmetries) => defineModel({ domains: range(n).map(() => range(2)), constraints: [], symmetries });
  const turn = (n) => (bead, colour) => [(bead + 1) % n, colour];
  expect(count(beads(40, [turn(40)]), { maxNodes: 1000 })).toBe(2n ** 40n);
  expect(count(beads(80, [(bead, colour) => [79 - bead, colour]]), { maxNodes: 1000 })).toBe(2n ** 80n);
  // OEIS A000031 and A005418.
  expect(countClasses(beads(16, [turn(16)]))).toBe(4116n);
  const strings = beads(18, [(bead, colour) => [17 - bead, colour], (bead, colour) => [bead, 1 - colour]]);
  expect(countClasses(strings)).toBe(65792n);
  expect([...solutions(strings, { upToSymmetry: true })]).toHaveLength(65792);
  expect(new Set(sorted(solutions(strings))).size).toBe(2 ** 18);
});
