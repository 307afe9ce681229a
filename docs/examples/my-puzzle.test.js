import { count, countClasses } from "@puzzle-kit/core";
import { assertPuzzle } from "@puzzle-kit/testing";
import { expect, test } from "vitest";
import puzzle from "./my-puzzle.js";

test("keeps the plugin contract", () => {
  assertPuzzle(puzzle);
});

test("gives the published counts (OEIS A008404 and A001441)", () => {
  const model = puzzle.model({ n: 9 });
  expect(count(model)).toBe(760n);
  expect(countClasses(model)).toBe(100n);
});
