import { claims, defineModel, range } from "@puzzle-kit/core";

/** Arrange 1, 1, 2, 2, …, n, n so that k numbers stand between the two copies of k. */
export function langfordModel(n) {
  // Variable i is the number i + 1. Its value is the position of its first copy.
  const second = (i, first) => first + i + 2;
  const everyPositionOnce = range(2 * n).map((key) => ({ key, min: 1, max: 1 }));
  return defineModel({
    domains: range(n).map((i) => range(2 * n - 2 - i)),
    constraints: [claims(range(n), (i, first) => [first, second(i, first)], { quotas: everyPositionOnce })],
    symmetries: [(i, first) => [i, 2 * n - 1 - second(i, first)]], // read it backwards
    variableOrder: range(n).reverse(), // the widest pairs have the fewest places
  });
}
