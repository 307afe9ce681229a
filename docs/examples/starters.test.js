import { count, countClasses, optimize, parseInstances, solutions, trace } from "@puzzle-kit/core";
import { assertPuzzle } from "@puzzle-kit/testing";
import { expect, test, vi } from "vitest";
import knights from "./knight-domination.js";
import rota from "./rota-puzzle.js";
import { staffRotaModel } from "./staff-rota.js";

const table = vi.spyOn(console, "table").mockImplementation(() => {});
const { default: queens } = await import("./queens.ts");
const modelsOf = (puzzle, text) => [...parseInstances(puzzle, text)].map(({ spec }) => puzzle.model(spec));

test.each([queens, rota, knights])("$name keeps the plugin contract", (puzzle) => {
  assertPuzzle(puzzle);
});

test.each([queens, rota, knights])("$name is explained in its own words", (puzzle) => {
  const reasons = [];
  for (const step of trace(modelsOf(puzzle, puzzle.examples[0])[0])) {
    if (step.reason && reasons.push(step.reason) === 700) break;
  }
  expect(reasons).toHaveLength(700);
  expect(reasons.filter((reason) => /(variable|constraint) \d|undefined|\w[[(]/.test(reason))).toEqual([]);
});

test("queens prints its solutions (OEIS A000170) and their classes (A002562)", () => {
  const rows = table.mock.calls[0][0].map(({ n, solutions, classes }) => `${n}: ${solutions} ${classes}`);
  expect(rows).toEqual(["4: 2 1", "5: 10 2", "6: 4 1", "7: 40 6", "8: 92 12"]);
});

test("the fewest knights that dominate a board (OEIS A006075)", () => {
  expect(modelsOf(knights, "1..7").map((model) => optimize(model).value)).toEqual([1, 4, 4, 4, 5, 8, 10]);
});

test("the rota has the rules of staff-rota.js", () => {
  const [three, four] = rota.examples.flatMap((text) => modelsOf(rota, text));
  expect([...solutions(three)].sort()).toEqual([...solutions(staffRotaModel(3, 5))].sort());
  expect([count(four), countClasses(four)]).toEqual([count(staffRotaModel(4, 5)), countClasses(staffRotaModel(4, 5))]);
});
