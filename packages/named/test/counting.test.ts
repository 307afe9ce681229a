import { allDifferent, list, namedModel } from "@puzzle-kit/named";
import { expect, test } from "vitest";

const model = namedModel({
  variables: { who: list(["Fri", "Sat", "Sun"], ["Ann", "Bob", "Cy"]) },
  constraints: ({ who }) => [allDifferent(who)],
});
const givens = { required: { who: { Fri: "Cy" } } };

test("a sample holds records, and keeps the givens", () => {
  const drawing = model.sample({ givens, seed: 1 });
  const seen = new Set(Array.from({ length: 30 }, () => Object.values(drawing.next().value.who).join()));
  expect([...seen].sort()).toEqual(["Cy,Ann,Bob", "Cy,Bob,Ann"]);
});

test("a count takes a method and a cap on memory", () => {
  expect(model.count({ givens, method: "frontier", maxMemoryMb: 1 })).toBe(2n);
  expect(() => model.count({ method: "fronteir" })).toThrow("method must be");
  expect(() => model.countClasses({ maxMemoryMb: 0 })).toThrow("maxMemoryMb must be");
});
