import { defineModel, findContradiction, grade, hints, solutions, trace } from "@puzzle-kit/core";
import { bruteForce, givensArbitrary, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { latin, queens, sorted, thrown, withGivens } from "./support.js";

const anyModel = withGivens(fc.oneof(modelArbitrary(), symmetricModelArbitrary()));
const runs = () => ({ numRuns: 4 * fc.readConfigureGlobal().numRuns });
const makes = (solution, [variable, value]) => solution[variable] === value;
const obeys = (solution, { action, choice }) => makes(solution, choice) === (action === "place");

describe("hints", () => {
  test("only a guess ever excludes a solution, and the path ends at exactly one", () => {
    fc.assert(
      fc.property(anyModel, ([model, givens]) => {
        let remaining = bruteForce(model, { givens });
        if (remaining.length === 0)
          return void expect(thrown(() => [...hints(model, { givens })]).code).toBe("INVALID_INPUT");
        const path = [...hints(model, { givens })];
        for (const hint of path) {
          const kept = remaining.filter((solution) => obeys(solution, hint));
          if (hint.technique !== "guess") expect(kept).toEqual(remaining);
          remaining = kept;
        }
        expect(remaining).toHaveLength(1);
        const techniques = new Set(path.map(({ technique }) => technique));
        const hardest = techniques.has("guess")
          ? ["expert"]
          : techniques.has("trial")
            ? ["hard", "expert"]
            : techniques.has("confinement")
              ? ["medium"]
              : ["easy"];
        expect(hardest).toContain(grade(model, { givens }));
      }),
      runs(),
    );
  });

  test("marks are called wrong only if no solution keeps them all, and the rest are built on", () => {
    const marked = anyModel.chain(([model, givens]) =>
      fc.tuple(fc.constant(model), fc.constant(givens), givensArbitrary(model)),
    );
    fc.assert(
      fc.property(marked, ([model, givens, marks]) => {
        const all = bruteForce(model, { givens });
        fc.pre(all.length > 0);
        const asHints = (action, list = []) => list.map((choice) => ({ action, choice }));
        const claimed = [...asHints("place", marks.required), ...asHints("remove", marks.forbidden)];
        const keeping = (steps) => all.filter((solution) => steps.every((step) => obeys(solution, step)));
        const path = [...hints(model, { givens, marks })];
        const mistakes = path.filter(({ technique }) => technique === "mistake");
        expect(mistakes.length > 0).toBe(keeping(claimed).length === 0);
        const right = claimed.filter(
          (mark) => !mistakes.some((hint) => `${hint.choice}` === `${mark.choice}` && hint.action !== mark.action),
        );
        expect(keeping([...right, ...path.slice(mistakes.length)])).toHaveLength(1);
      }),
      runs(),
    );
  });
});

test("a contradiction is real, made of the givens, and minimal", () => {
  fc.assert(
    fc.property(anyModel, ([model, givens]) => {
      const found = findContradiction(model, { givens });
      expect(found === undefined).toBe(bruteForce(model, { givens }).length > 0);
      if (!found) return;
      expect(bruteForce(model, { givens: found })).toEqual([]);
      for (const kind of ["required", "forbidden"]) {
        for (const choice of found[kind]) {
          expect(givens[kind]).toContainEqual(choice);
          const without = { ...found, [kind]: found[kind].filter((other) => other !== choice) };
          expect(bruteForce(model, { givens: without })).not.toEqual([]);
        }
      }
    }),
    runs(),
  );
});

describe("trace", () => {
  /** Plays the steps on a board of its own, and checks that each is legal there. */
  function play(model, steps) {
    const stack = [];
    let board = model.domains.map((domain) => [...domain]);
    const found = [];
    for (const step of steps) {
      const [variable, value] = step.choice ?? [];
      if (step.type === "choose") stack.push([step.choice, structuredClone(board)]);
      if (step.type === "remove") {
        expect(board[variable]).toContain(value);
        expect(step.reason).not.toBe("");
        board[variable] = board[variable].filter((other) => other !== value);
      } else if (step.type === "undo") {
        expect(stack.at(-1)[0]).toEqual(step.choice);
        board = stack.pop()[1];
      } else if (step.type === "solution") {
        expect(board).toEqual(step.solution.map((each) => [each]));
        found.push(step);
      }
    }
    expect(stack).toEqual([]);
    return found;
  }

  test("replays on a board, and its solutions are the search's", () => {
    fc.assert(
      fc.property(
        anyModel,
        fc.boolean(),
        fc.constantFrom("any", "lexicographic"),
        ([model, givens], useSymmetry, order) => {
          const all = [...solutions(model, { givens })];
          fc.pre(all.length < 300);
          const found = play(model, trace(model, { givens, useSymmetry, order }));
          expect(found.reduce((total, { weight }) => total + weight, 0n)).toBe(BigInt(all.length));
          if (found.every(({ images }) => images)) {
            expect(sorted(found.flatMap(({ solution, images }) => [solution, ...images]))).toEqual(sorted(all));
          }
        },
      ),
      runs(),
    );
  });

  test("the mirror alone is the textbook trick, and more symmetry means fewer branches", () => {
    const model = queens(8);
    const [none, mirror, whole] = [[], model.symmetries.slice(0, 1), undefined].map((symmetries) => [
      ...trace(model, { order: "lexicographic", symmetries }),
    ]);
    expect([none, mirror, whole].map((steps) => play(model, steps).length)).toEqual([92, 46, 12]);
    expect(play(model, none)[0].solution).toEqual([0, 4, 7, 5, 2, 6, 1, 3]);
    expect(mirror.filter(({ type }) => type === "skip").map(({ choices }) => choices)).toEqual(
      [7, 6, 5, 4].map((column) => [[0, column]]),
    );
    const branches = (steps) => steps.filter(({ type }) => type === "choose").length;
    expect([branches(none) > branches(mirror), branches(mirror) > branches(whole)]).toEqual([true, true]);
    const removal = none.find((step) => step.type === "remove" && `${step.choice}` === "1,0");
    expect(removal.constraint).toBe(model.constraints[0]);
  });

  test("weighs solutions under a large group, and refuses a false subgroup", () => {
    expect(play(latin(5), trace(latin(5))).reduce((total, { weight }) => total + weight, 0n)).toBe(161280n);
    const shift = (row, column) => [row, (column + 1) % 6];
    expect(thrown(() => trace(defineModel(queens(6)), { symmetries: [shift] })).code).toBe("FALSE_SYMMETRY");
  });
});
