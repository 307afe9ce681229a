import { count, defineModel, pairwise, parseInstances, range } from "@puzzle-kit/core";
import { expect, test } from "vitest";
import { thrown } from "./support.js";

const domains = range(3).map(() => range(3));

test.each([
  [
    { constraints: [{ variables: [0, 1], check: () => {} }] },
    "on variables [0,1] must return true or false, but returned undefined",
  ],
  [{ constraints: [{ name: "slow", variables: range(3), check: async () => false }] }, "slow on variables [0,1,2]"],
  [{ constraints: [pairwise(range(3), () => {})] }, "the test of pairwise"],
  [{ constraints: [{ variables: [0, 1], check: (a, b) => a !== b }] }, "the check of constraint 0 gets one array"],
  [{ constraints: [], symmetry: [] }, '"symmetries"'],
])("a slip that would give a wrong count is refused: %#", (definition, message) => {
  const error = thrown(() => count(defineModel({ domains, ...definition })));
  expect(error).toMatchObject({ code: "INVALID_MODEL", message: expect.stringContaining(message) });
});

test("a parser that returns one bare instance is told to yield it", () => {
  const puzzle = { name: "bare", parse: () => ({ spec: 1 }) };
  expect(thrown(() => [...parseInstances(puzzle, "1")])).toMatchObject({
    code: "PLUGIN",
    message: expect.stringContaining("yield"),
  });
});
