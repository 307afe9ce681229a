import { checkUniqueness, count, countClasses } from "@puzzle-kit/core";
import { expect, test } from "vitest";
import { colouringModel, petersen } from "./graph-colouring.js";
import { langfordModel } from "./langford.js";
import { latinSquareModel } from "./latin-square.js";
import { magicSquareModel } from "./magic-square.js";
import { alphameticModel } from "./send-more-money.js";
import { zebraModel } from "./zebra.js";

/** The model's only solution, by variable name. */
function answerTo(model) {
  const { verdict, solutions } = checkUniqueness(model);
  expect(verdict).toBe("unique");
  return Object.fromEntries(model.names.map((name, variable) => [name, solutions[0][variable]]));
}

test("Langford pairs (OEIS A014552)", () => {
  [0n, 0n, 1n, 1n, 0n, 0n, 26n, 150n, 0n, 0n, 17792n].forEach((classes, i) => {
    const model = langfordModel(i + 1);
    expect([count(model), countClasses(model)]).toEqual([2n * classes, classes]);
  });
});

test("magic squares (OEIS A006052)", () => {
  expect([1, 2, 3, 4].map((n) => countClasses(magicSquareModel(n)))).toEqual([1n, 0n, 1n, 880n]);
  expect(count(magicSquareModel(3))).toBe(8n);
});

test("Latin squares (OEIS A002860 and A040082)", () => {
  const models = [1, 2, 3, 4, 5, 6].map(latinSquareModel);
  expect(models.map((model) => count(model))).toEqual([1n, 2n, 12n, 576n, 161280n, 812851200n]);
  expect(models.slice(0, 5).map((model) => countClasses(model))).toEqual([1n, 1n, 1n, 2n, 2n]);
});

test("the Petersen graph's colourings follow its chromatic polynomial", () => {
  const factor = (t) => [1, -12, 67, -230, 529, -814, 775, -352].reduce((value, term) => value * t + term);
  for (const t of [2, 3, 4, 5]) {
    expect(count(colouringModel(petersen, t))).toBe(BigInt(t * (t - 1) * (t - 2) * factor(t)));
  }
  expect(countClasses(colouringModel(petersen, 3))).toBe(20n);
});

test("SEND + MORE = MONEY is 9567 + 1085 = 10652", () => {
  const answer = answerTo(alphameticModel(["SEND", "MORE"], "MONEY"));
  expect(answer).toEqual({ S: 9, E: 5, N: 6, D: 7, M: 1, O: 0, R: 8, Y: 2 });
});

test("the Norwegian drinks water, and the Japanese owns the zebra", () => {
  expect(zebraModel().checkUniqueness()).toMatchObject({
    verdict: "unique",
    solutions: [{ owner: { Norwegian: 1, Japanese: 5 }, drink: { water: 1 }, pet: { zebra: 5 } }],
  });
});
