// With hidden variables anywhere, every question is about the visible values alone.
import {
  checkUniqueness,
  count,
  countClasses,
  defineModel,
  findContradiction,
  findSolution,
  grade,
  hints,
  isSolution,
  range,
  searchCounter,
  solutions,
  trace,
  verifySymmetries,
} from "@puzzle-kit/core";
import { bruteForce, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { classNamer, queens, runUnits, sorted, thrown, visibleOf, withGivens } from "./support.js";

const makes = (solution, [variable, value]) => solution[variable] === value;
const isHidden = (model, variable) => model.hidden?.includes(variable) ?? false;

/** Whether an array keeps every rule and given, in its hidden entries too. */
const isComplete = (model, { required = [], forbidden = [] }, values) =>
  values.length === model.domains.length &&
  values.every((value, variable) => model.domains[variable].includes(value)) &&
  required.every((choice) => makes(values, choice)) &&
  !forbidden.some((choice) => makes(values, choice)) &&
  model.constraints.every((rule) => rule.check(rule.variables.map((variable) => values[variable])));

/** The choices that stored units take or drop, and that are hidden or not the model's. */
function strayChoices(model, counter) {
  const owners = model.domains.flatMap((domain, variable) => domain.map(() => variable));
  const named = [...counter.units()].flatMap(([take, drop]) => [...take, ...drop]);
  return named.filter((choice) => choice >= owners.length || isHidden(model, owners[choice]));
}

describe.each([
  ["any model", modelArbitrary({ hidden: "any" })],
  ["a symmetric model", symmetricModelArbitrary({ hidden: "any" })],
])("%s, with givens, against brute force", (_name, models) => {
  const holds = (property) =>
    fc.assert(
      fc.property(withGivens(models), fc.boolean(), ([model, givens], useSymmetry) => {
        /** The visible values of some solutions, each of which must hold a true completion. */
        const shown = (list) => {
          const found = [...list];
          expect(found.filter((solution) => !isComplete(model, givens, solution))).toEqual([]);
          return found.map((solution) => String(visibleOf(model)(solution)));
        };
        property({ model, givens, options: { givens, useSymmetry }, all: bruteForce(model, { givens }), shown });
      }),
    );

  test("lists and counts each visible solution once", () =>
    holds(({ model, options, all, shown }) => {
      const listed = shown(solutions(model, options));
      expect(sorted(listed)).toEqual(sorted(shown(all)));
      expect(shown(solutions(model, { ...options, limit: 3 }))).toEqual(listed.slice(0, 3));
      expect(shown(solutions(model, { ...options, order: "lexicographic" }))).toEqual(shown(all));
      expect(count(model, options)).toBe(BigInt(all.length));
      const counter = searchCounter(model, options);
      expect(strayChoices(model, counter)).toEqual([]);
      expect(runUnits(counter, searchCounter(model, options))).toEqual({ total: BigInt(all.length) });
    }));

  test("finds one solution, and tells none, one and many apart", () =>
    holds(({ model, options, all, shown }) => {
      for (const seed of [undefined, all.length]) {
        const found = findSolution(model, { ...options, seed });
        expect(shown(found ? [found] : [])).toHaveLength(Math.min(all.length, 1));
      }
      const { verdict, solutions: some } = checkUniqueness(model, options);
      expect(verdict).toBe(["none", "unique"][all.length] ?? "multiple");
      expect(new Set(shown(some)).size).toBe(Math.min(all.length, 2));
    }));

  test("isSolution asks whether a completion exists, whatever the hidden entries hold", () =>
    holds(({ model, givens, all, shown }) => {
      const known = new Set(shown(all));
      const base = all[0] ?? model.domains.map((domain) => domain[0] ?? 0);
      const near = model.domains.flatMap((domain, variable) => domain.map((value) => base.with(variable, value)));
      for (const values of [base, ...near]) {
        const expected = known.has(String(visibleOf(model)(values)));
        const blurred = values.map((value, variable) => (isHidden(model, variable) ? 99 : value));
        expect([values, blurred].map((each) => isSolution(model, each, { givens }))).toEqual([expected, expected]);
      }
    }));

  test("counts classes, and lists one solution of each", () =>
    holds(({ model, givens, options, all, shown }) => {
      expect(verifySymmetries(model)).toHaveLength(model.symmetries.length);
      const classOf = classNamer(model, givens, all);
      const least = all.filter((solution) => classOf(solution) === String(solution));
      expect(countClasses(model, options)).toBe(BigInt(least.length));
      const counters = [0, 1].map(() => searchCounter(model, { ...options, classes: true }));
      expect(strayChoices(model, counters[0])).toEqual([]);
      expect(runUnits(...counters)).toEqual({ total: BigInt(all.length), classes: BigInt(least.length) });
      const reduced = { ...options, upToSymmetry: true };
      const listed = [...solutions(model, reduced)];
      expect(shown(listed)).toHaveLength(least.length);
      expect(sorted(listed.map(classOf))).toEqual(sorted(least));
      expect(shown(solutions(model, { ...reduced, order: "lexicographic" }))).toEqual(shown(least));
    }));

  test("a symmetry that may be false is refused, or changes no answer", () => {
    const spoilt = models.chain((model) => {
      const choices = model.domains.flatMap((domain, variable) => domain.map((value) => [variable, value]));
      return fc.tuple(fc.constant(model), fc.shuffledSubarray(choices, { maxLength: Math.min(3, choices.length) }));
    });
    fc.assert(
      fc.property(spoilt, ([base, cycle]) => {
        const symmetry = (...choice) => {
          const at = cycle.map(String).indexOf(String(choice));
          return at < 0 ? choice : cycle[(at + 1) % cycle.length];
        };
        const model = defineModel({ ...base, symmetries: [symmetry] });
        const full = bruteForce({ ...model, hidden: [] }).map((solution) => [...solution.entries()]);
        const known = new Set(full.map((pairs) => String(sorted(pairs))));
        const isTrue =
          new Set(cycle.map(([variable]) => isHidden(model, variable))).size < 2 &&
          full.every((pairs) => known.has(String(sorted(pairs.map((pair) => symmetry(...pair))))));
        let listed: number[][];
        try {
          listed = [...solutions(model)];
        } catch (error) {
          return void expect([isTrue, error.code]).toEqual([
            false,
            expect.stringMatching(/FALSE_SYMMETRY|INVALID_MODEL/),
          ]);
        }
        expect(listed.filter((solution) => !isComplete(model, {}, solution))).toEqual([]);
        expect(sorted(listed.map(visibleOf(model)))).toEqual(sorted(bruteForce(model).map(visibleOf(model))));
      }),
    );
  });

  test("hints are sound, end at one solution, and never name a hidden variable", () =>
    holds(({ model: unnamed, givens, all }) => {
      const names = unnamed.domains.map((_, variable) => (isHidden(unnamed, variable) ? "secret" : "shown") + variable);
      const model = defineModel({ ...unnamed, names });
      if (all.length === 0) return void expect(thrown(() => [...hints(model, { givens })]).code).toBe("INVALID_INPUT");
      const path = [...hints(model, { givens })];
      let remaining = all;
      for (const { action, choice, involved, reason, technique } of path) {
        const isShown = ([variable, value]) => model.domains[variable]?.includes(value) && !isHidden(model, variable);
        expect([choice, ...involved].filter((each) => !isShown(each))).toEqual([]);
        expect(reason).not.toMatch(/secret|undefined|^$/);
        const kept = remaining.filter((solution) => makes(solution, choice) === (action === "place"));
        if (technique !== "guess") expect(kept).toHaveLength(remaining.length);
        remaining = kept;
      }
      expect(remaining).toHaveLength(1);
      const grades = { guess: ["expert"], trial: ["hard", "expert"], confinement: ["medium"] };
      const hardest = Object.keys(grades).find((name) => path.some(({ technique }) => technique === name));
      expect(grades[hardest] ?? ["easy"]).toContain(grade(model, { givens }));
    }));

  test("a contradiction is real, made of the givens, and minimal", () =>
    holds(({ model, givens, all }) => {
      const found = findContradiction(model, { givens });
      expect(found === undefined).toBe(all.length > 0);
      if (!found) return;
      expect(bruteForce(model, { givens: found })).toEqual([]);
      for (const kind of ["required", "forbidden"]) {
        for (const choice of found[kind]) {
          expect(givens[kind]).toContainEqual(choice);
          const without = { ...found, [kind]: found[kind].filter((other) => other !== choice) };
          expect(bruteForce(model, { givens: without })).not.toEqual([]);
        }
      }
    }));

  test("a trace names the model's own choices and rules, and meets each visible solution once", () =>
    holds(({ model, options, all, shown }) => {
      fc.pre(all.length < 300);
      for (const order of ["any", "lexicographic"]) {
        const steps = [...trace(model, { ...options, order })];
        const choices = steps.flatMap(({ choice, choices = [], sameAs = [] }) =>
          choice ? [choice] : [...choices, ...sameAs],
        );
        expect(choices.filter(([variable, value]) => !model.domains[variable]?.includes(value))).toEqual([]);
        expect(steps.filter(({ constraint }) => constraint && !model.constraints.includes(constraint))).toEqual([]);
        const [opened, closed, found] = ["choose", "undo", "solution"].map((kind) =>
          steps.filter(({ type }) => type === kind),
        );
        expect(sorted(closed.map(({ choice }) => choice))).toEqual(sorted(opened.map(({ choice }) => choice)));
        expect(found.reduce((total, { weight }) => total + weight, 0n)).toBe(BigInt(all.length));
        const met = shown(found.flatMap(({ solution, images = [] }) => [solution, ...images]));
        if (found.every(({ images }) => images)) expect(sorted(met)).toEqual(sorted(shown(all)));
      }
    }));
});

test("a count that is cut into many units is cut on visible choices alone", () => {
  const mirror = (row, column) => [row, 10 - column];
  const plain = queens(11, { symmetries: [mirror] });
  const model = defineModel({ ...plain, hidden: [0, 1, 4, 5, 6, 9], variableOrder: range(11) });
  const counter = searchCounter(model);
  expect([...counter.units()].length).toBeGreaterThan(1);
  expect(strayChoices(model, counter)).toEqual([]);
  const different = new Set([...solutions(plain)].map((solution) => String(visibleOf(model)(solution))));
  expect(different.size).toBeLessThan(2680);
  expect(runUnits(counter).total).toBe(BigInt(different.size));
});

test("a symmetry must keep visible choices visible", () => {
  const swap = (variable, value) => [1 - variable, value];
  const make = () => defineModel({ domains: [range(2), range(2)], constraints: [], symmetries: [swap], hidden: [1] });
  expect(["INVALID_MODEL", "FALSE_SYMMETRY"]).toContain(thrown(() => countClasses(make())).code);
});
