// Chance and hashes may steer the work on large groups, but never decide an answer. Here both are as bad as can be.
import { range } from "@puzzle-kit/core";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Budget } from "../src/support/budget.js";
import { seeded } from "../src/support/random.js";
import { LargeGroup } from "../src/symmetry/large.js";
import { Pattern } from "../src/symmetry/pattern.js";

vi.mock("../src/support/random.js", async (load) => {
  const real = await load();
  return { ...real, scramble: () => 0, seeded: vi.fn(real.seeded) };
});

afterEach(() => vi.mocked(seeded).mockReset());

const POINTS = range(6);
const permutations = fc.shuffledSubarray(POINTS, { minLength: POINTS.length });
const generatorLists = fc.array(permutations, { minLength: 1, maxLength: 3 });

/** Every product of the generators. */
function closure(generators) {
  const elements = new Map([[String(POINTS), POINTS]]);
  for (const element of elements.values()) {
    for (const product of generators.map((generator) => element.map((point) => generator[point])))
      elements.set(String(product), product);
  }
  return [...elements.values()];
}

function exactGroup(generators) {
  const typed = generators.map((generator) => Int32Array.from(generator));
  return LargeGroup.from(typed, POINTS.length, true, new Budget());
}

test("a group's order is exact though its random elements never vary", () => {
  vi.mocked(seeded).mockReturnValue(() => 0);
  fc.assert(
    fc.property(generatorLists, (generators) => {
      expect(exactGroup(generators).order).toBe(BigInt(closure(generators).length));
    }),
  );
});

test("two sets match only if one is an image of the other, though all hashes collide", () => {
  const triples = fc.subarray(POINTS, { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(generatorLists, triples, triples, (generators, own, other) => {
      const isImage = closure(generators).some((element) => own.every((point) => other.includes(element[point])));
      expect(new Pattern(exactGroup(generators), own, new Budget()).matches(Int32Array.from(other))).toBe(isImage);
    }),
  );
});
