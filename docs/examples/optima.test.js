import { defineModel, optimize, range } from "@puzzle-kit/core";
import { assertPuzzle } from "@puzzle-kit/testing";
import { expect, test } from "vitest";
import domination from "./domination-puzzle.js";
import { golombRulerModel } from "./golomb-ruler.js";
import { peaceableQueensModel } from "./peaceable-queens.js";
import { queenDominationModel } from "./queen-domination.js";

function optimum(model) {
  const result = optimize(model);
  expect(result.status).toBe("optimal");
  return result;
}

test.each([1, 1, 1, 2, 3, 3].map((queens, i) => [i + 1, queens]))(
  "%i-wide domination takes %i queens (OEIS A075458)",
  (n, queens) => {
    expect(optimum(queenDominationModel(n)).value).toBe(queens);
  },
);

test.each([0, 0, 1, 2, 4].map((army, i) => [i + 1, army]))(
  "%i-wide peaceable armies have %i queens (OEIS A250000)",
  (n, army) => {
    const { solution, value } = optimum(peaceableQueensModel(n));
    const sizes = [0, n * n].map((from) => solution.slice(from, from + n * n).filter(Boolean).length);
    expect([value, ...sizes]).toEqual([army, army, army]);
  },
);

test.each([1, 3, 6, 11, 17].map((length, i) => [i + 2, length]))(
  "a Golomb ruler of %i marks is %i long (OEIS A003022)",
  (n, length) => {
    const { solution, value } = optimum(golombRulerModel(n));
    const marks = [0, ...solution.slice(0, n - 1)];
    const distances = range(n).flatMap((b) => range(b).map((a) => marks[b] - marks[a]));
    expect([value, marks.at(-1), new Set(distances).size]).toEqual([length, length, (n * (n - 1)) / 2]);
  },
);

test("assertPuzzle accepts the domination plugin, and refuses it with a faulty score", () => {
  assertPuzzle(domination);
  const scoring = (score) => ({
    ...domination,
    model: (spec) => defineModel({ ...domination.model(spec), objective: { goal: "minimize", score } }),
  });
  let calls = 0;
  expect(() => assertPuzzle(scoring(() => calls++))).toThrow("score is not pure");
  expect(() => assertPuzzle(scoring((_square, queens) => queens / 2))).toThrow("safe integer");
  expect(() => assertPuzzle(scoring(() => {}))).toThrow("safe integer");
});
