// Oracles and shorthands for core's tests. The oracles call `check` and the symmetries, and nothing of the engine.
import { allDifferent, defineModel, range } from "@puzzle-kit/core";
import { givensArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { vi } from "vitest";

export const sorted = (list) => [...list].map(String).sort();

export const withGivens = (models) =>
  models.chain((model) =>
    fc.tuple(fc.constant(model), fc.oneof(fc.constant({}), givensArbitrary(model, { hidden: "any" }))),
  );

/** A function from a solution to its visible values. */
export const visibleOf = (model) => (solution) =>
  solution.filter((_value, variable) => !model.hidden?.includes(variable));

const groups = new WeakMap();

/** Every element of the model's group that keeps the givens, as a function from choice to choice. */
function groupOf(model, givens = {}) {
  const choices = model.domains.flatMap((domain, variable) => domain.map((value) => [variable, value]));
  const numbers = new Map(choices.map((choice, number) => [String(choice), number]));
  if (!groups.has(model)) {
    const generators = model.symmetries.map((symmetry) =>
      choices.map((choice) => numbers.get(String(symmetry(...choice)))),
    );
    const elements = new Map([[String([...choices.keys()]), [...choices.keys()]]]);
    for (const element of elements.values()) {
      for (const product of generators.map((generator) => element.map((number) => generator[number])))
        elements.set(String(product), product);
    }
    groups.set(
      model,
      [...elements.values()].map((element) => (choice) => choices[element[numbers.get(String(choice))]]),
    );
  }
  const keeps = (element, list = []) =>
    list.every((choice) => list.some((other) => String(other) === String(element(choice))));
  return groups.get(model).filter((element) => keeps(element, givens.required) && keeps(element, givens.forbidden));
}

/** A function from each of the solutions to a name for its class. */
export function classNamer(model, givens, all) {
  const group = groupOf(model, givens);
  const names = new Map();
  const key = (solution) => String(visibleOf(model)(solution));
  for (const solution of all) {
    if (names.has(key(solution))) continue;
    for (const element of group) {
      const image = [];
      for (const [variable, value] of solution.map((value, variable) => element([variable, value])))
        image[variable] = value;
      names.set(key(image), String(solution));
    }
  }
  return (solution) => names.get(key(solution));
}

export function drive(generator) {
  for (;;) {
    const step = generator.next();
    if (step.done) return step.value;
  }
}

/** Takes a run to its first chance to pause. A run pauses by the clock, so a quick one would otherwise just finish. */
export function firstStep(run) {
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  try {
    return run.next();
  } finally {
    clock.mockRestore();
  }
}

/** Runs each unit of one counter on another, by way of JSON, as a worker would. */
export function runUnits(planner, runner = planner) {
  let sums = [];
  for (const unit of JSON.parse(JSON.stringify([...planner.units()]))) {
    sums = drive(runner.run(unit)).map((sum, index) => sum + (sums[index] ?? 0n));
  }
  return runner.finish(sums);
}

export const squareSymmetries = (n) => [(row, column) => [row, n - 1 - column], (row, column) => [column, n - 1 - row]];

export function queens(n, { extra = [], symmetries = squareSymmetries(n), modulus = 4 * n } = {}) {
  const rows = range(n);
  return defineModel({
    domains: rows.map(() => range(n)),
    constraints: [
      allDifferent(rows),
      allDifferent(rows, (row, column) => (row + column) % modulus),
      allDifferent(rows, (row, column) => (row - column + n) % modulus),
      ...extra,
    ],
    symmetries,
  });
}

export const torus = (n) =>
  queens(n, { modulus: n, symmetries: [...squareSymmetries(n), (row, column) => [row, (column + 1) % n]] });

/** Two permutations that generate all of them. */
export const shufflers = (n) => [(index) => (index + 1) % n, (index) => (index < 2 && n > 1 ? 1 - index : index)];

export function latin(n) {
  const cell = (row, column) => row * n + column;
  const rowOf = (variable) => Math.floor(variable / n);
  return defineModel({
    domains: range(n * n).map(() => range(n)),
    constraints: range(n).flatMap((line) => [
      allDifferent(range(n).map((other) => cell(line, other))),
      allDifferent(range(n).map((other) => cell(other, line))),
    ]),
    symmetries: shufflers(n).flatMap((move) => [
      (variable, value) => [cell(move(rowOf(variable)), variable % n), value],
      (variable, value) => [cell(rowOf(variable), move(variable % n)), value],
      (variable, value) => [variable, move(value)],
    ]),
  });
}

export function thrown(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}
