import { allDifferent, defineModel, range, sum } from "@puzzle-kit/core";

/** The shortest ruler with n marks on which no two pairs of marks are the same distance apart. */
export function golombRulerModel(n) {
  // A variable is the distance between two marks. The first n - 1 are from mark 0, so they spell out the ruler.
  const pairs = range(n).flatMap((a) => range(a + 1, n).map((b) => [a, b]));
  const distance = (a, b) => pairs.findIndex(([from, to]) => from === a && to === b);
  const addsUp = (a, b, c) => sum([distance(a, b), distance(b, c), distance(a, c)], 0, { coefficients: [1, 1, -1] });
  const length = distance(0, n - 1);
  return defineModel({
    // A distance spans different gaps, so at least 1 + 2 + …; and every optimal ruler that is known is shorter than n².
    domains: pairs.map(([a, b]) => range(((b - a) * (b - a + 1)) / 2, n * n)),
    constraints: [
      allDifferent(range(pairs.length)),
      ...pairs.flatMap(([a, c]) => range(a + 1, c).map((b) => addsUp(a, b, c))),
    ],
    symmetries: [(pair, value) => [distance(n - 1 - pairs[pair][1], n - 1 - pairs[pair][0]), value]], // turn it round
    objective: { goal: "minimize", score: (pair, value) => (pair === length ? value : 0) },
  });
}
