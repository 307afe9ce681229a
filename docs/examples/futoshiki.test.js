import { count, generate, parseInstances } from "@puzzle-kit/core";
import { assertPuzzle } from "@puzzle-kit/testing";
import { expect, test } from "vitest";
import futoshiki from "./futoshiki.js";

const countOf = ({ spec, givens }) => count(futoshiki.model(spec), { givens });

test("keeps the plugin contract", () => {
  assertPuzzle(futoshiki);
});

test("a sign opens towards the greater digit, and halves the Latin squares (OEIS A002860)", () => {
  const [instance] = parseInstances(futoshiki, ". .v . .\n. . . .\n. . . .\n. . . .");
  expect([instance.spec.signs, countOf(instance)]).toEqual([[[5, 1]], 576n / 2n]);
});

test.each([
  ["..\n.", "row 2 needs 2 cells", 2],
  ["..\n.x", 'a stray "x"', 2],
  ["..>\n..", "a sign on the rim", 1],
  ["..\n3.", "the 3 in row 2, column 1 is more than 2", 2],
  ["...\n...", "needs 3 rows", 1],
])("refuses %j", (text, message, line) => {
  const fault = expect.objectContaining({ message: expect.stringContaining(message), line });
  expect(() => [...parseInstances(futoshiki, text)]).toThrow(fault);
});

test("a generated puzzle needs each of its signs", () => {
  const [{ instance }] = generate(futoshiki, 5, { seed: 1 });
  const { n, signs } = instance.spec;
  const without = (sign) => ({ ...instance, spec: { n, signs: signs.filter((other) => other !== sign) } });
  expect(countOf(instance)).toBe(1n);
  expect(signs.map((sign) => countOf(without(sign)) > 1n)).toEqual(signs.map(() => true));
});
