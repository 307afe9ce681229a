// Learning as a caller meets it: repeatable, stoppable, bounded in memory, and gone afterwards.
import {
  allDifferent,
  checkUniqueness,
  count,
  defineModel,
  definePuzzle,
  findContradiction,
  findSolution,
  generate,
  hints,
  howMany,
  LIMITS,
  optimize,
  range,
  solutions,
} from "@puzzle-kit/core";
import sudoku from "@puzzle-kit/sudoku";
import { describe, expect, test, vi } from "vitest";
import { seeded } from "../src/support/random.js";
import { bits } from "./graphs.js";
import { keeps, TUNINGS, tune } from "./learning.js";
import { queens, sorted, thrown } from "./support.js";
import { larger, threeSat } from "./tangles.js";

vi.mock("../src/support/limits.js", async (load) => ({ LIMITS: { ...(await load()).LIMITS, learnt: 2000 } }));

const ones = { goal: "maximize", score: (_variable, value) => value };
const hard = (seed, size) => defineModel({ ...threeSat(seeded(seed), size, Math.round(4.4 * size)), objective: ones });
const QUESTIONS = { findSolution, checkUniqueness, findContradiction, optimize };

function recorded(tuning, ask) {
  const clauses = [];
  tune({ ...tuning, onLearnt: (_assignment, clause) => clauses.push(clause) });
  return { answer: ask(), clauses };
}

describe.each(Object.entries(TUNINGS))("tuned to be %s", (_name, tuning) => {
  test("4 queens has two solutions, which are mirror images; 3 has none", () => {
    tune(tuning);
    expect(sorted(checkUniqueness(queens(4)).solutions)).toEqual(["1,3,0,2", "2,0,3,1"]);
    expect(checkUniqueness(queens(4), { givens: { required: [[0, 1]] } }).verdict).toBe("unique");
    expect([3, 6].map((n) => checkUniqueness(queens(n)).verdict)).toEqual(["none", "multiple"]);
  });

  test("a question takes the same course, whatever was asked of the model before", () => {
    const shared = hard(3, 50);
    thrown(() => recorded(tuning, () => checkUniqueness(shared, { maxNodes: 10 })));
    for (const ask of [...Object.values(QUESTIONS), checkUniqueness]) {
      const fresh = recorded(tuning, () => ask(hard(3, 50)));
      expect(fresh.clauses.length).toBeGreaterThan(0);
      // As text, since each model has rules of its own.
      expect(JSON.stringify(recorded(tuning, () => ask(shared)))).toBe(JSON.stringify(fresh));
    }
    expect(count(shared)).toBe(count(hard(3, 50)));
  });

  test("neither givens, a forbidden solution nor a bound is left behind", () => {
    tune(tuning);
    const either = bits(2, [
      howMany(
        [
          [0, 1],
          [1, 1],
        ],
        { min: 1 },
      ),
    ]);
    const listed = sorted(solutions(either));
    expect([listed, sorted(solutions(either))]).toEqual([["0,1", "1,0", "1,1"], listed]);
    expect(
      checkUniqueness(either, {
        givens: {
          required: [
            [0, 0],
            [1, 0],
          ],
        },
      }).verdict,
    ).toBe("none");
    expect(checkUniqueness(either, { givens: { required: [[0, 0]] } })).toEqual({
      verdict: "unique",
      solutions: [[0, 1]],
    });
    expect([checkUniqueness(either).verdict, count(either)]).toEqual(["multiple", 3n]);

    const differ = { domains: [range(4), range(4)], constraints: [allDifferent([0, 1])] };
    const [most, least] = ["maximize", "minimize"].map((goal) =>
      defineModel({ ...differ, objective: { ...ones, goal } }),
    );
    expect([most, least, most].map((model) => optimize(model).value)).toEqual([5, 1, 5]);
    expect([count(most), count(least)]).toEqual([12n, 12n]);
  });

  test("hidden values make no second solution", () => {
    tune(tuning);
    const rule = { variables: range(3), check: ([a, b, h]) => a + b <= h };
    const hiding = (hidden) => defineModel({ domains: [[0, 1], [0, 1], range(3)], constraints: [rule], hidden });
    expect(
      checkUniqueness(hiding([2]), {
        givens: {
          required: [
            [0, 0],
            [1, 0],
          ],
        },
      }).verdict,
    ).toBe("unique");
    expect([[2], range(3)].map((hidden) => checkUniqueness(hiding(hidden)).verdict)).toEqual(["multiple", "unique"]);
  });

  test("a generated Sudoku has one solution", () => {
    const { answer, clauses } = recorded(tuning, () => generate(sudoku, 9, { seed: 5 }).next().value);
    const { instance, solution } = answer;
    expect([...solutions(sudoku.model(instance.spec), { givens: instance.givens })]).toEqual([solution]);
    expect(clauses.length).toBeGreaterThan(0);
  });

  test.each(["3-SAT", "a loop of edges", "magic squares", "islands"])(
    "generating keeps just enough clues for %s",
    (kind) => {
      const { model, all } = larger(seeded(1), kind);
      const found = [];
      const puzzle = definePuzzle({
        ...sudoku,
        generate({ solve, removeClues }) {
          found.push(solve(model, 1).map((solution) => [solution, removeClues(model, solution)])[0]);
          if (found.length === 3) throw new Error("enough");
        },
      });
      recorded(tuning, () => thrown(() => generate(puzzle, 4).next()));
      expect(found.length).toBe(3);
      for (const [solution, { required }] of found) {
        expect(all.filter(keeps({ required }))).toEqual([solution]);
        for (const clue of required.keys())
          expect(all.filter(keeps({ required: required.toSpliced(clue, 1) })).length).toBeGreaterThan(1);
      }
    },
  );
});

test("restarts change the course of a search, and not its answer", () => {
  const [often, never] = [1, 1e9].map((restartUnit) =>
    recorded({ ...TUNINGS.steady, restartUnit }, () => checkUniqueness(hard(3, 60)).verdict),
  );
  expect(often.answer).toBe(never.answer);
  expect(often.clauses).not.toEqual(never.clauses);
});

test("the clause store stays under its cap, give or take the latest conflicts", () => {
  const model = hard(1, 110);
  let [most, total] = [0, 0];
  const onLearnt = ({ clauses }, clause) => {
    most = Math.max(most, clauses.learntWords);
    total += clause.length;
  };
  tune({ ...TUNINGS.steady, restartUnit: 1e9, firstReduction: 1e9, onLearnt });
  expect(findSolution(model) !== undefined).toBe(count(model) > 0n);
  expect(total).toBeGreaterThan(2 * LIMITS.learnt);
  expect(most).toBeGreaterThan(LIMITS.learnt / 2);
  expect(most).toBeLessThan(1.1 * LIMITS.learnt);
});

describe.each(
  Object.entries({ findSolution, checkUniqueness, findContradiction, hints: (...all) => [...hints(...all)] }),
)("%s, while it learns, is stopped by", (_name, ask) => {
  const endless = hard(1, 400);
  let conflicts = 0;
  test.each([
    ["maxNodes", { maxNodes: 300 }],
    ["cancelled", { shouldStop: () => conflicts > 30 }],
    ["timeout", { timeoutMs: 60_000 }],
  ])("%s", (reason, options) => {
    conflicts = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => conflicts * 1000);
    tune({ onLearnt: () => conflicts++, ...TUNINGS.steady });
    const error = thrown(() => ask(endless, options));
    clock.mockRestore();
    expect([error.code, error.reason]).toEqual(["STOPPED", reason]);
    expect(conflicts).toBeGreaterThan(30);
    expect(conflicts).toBeLessThan(300);
  });
});

test("the engine turns to learning by itself", () => {
  const { model } = larger(seeded(1), "tours");
  const even = { variables: range(7), check: (values) => values.reduce((a, b) => a + b) % 2 === 0 };
  const { answer, clauses } = recorded({}, () =>
    findSolution(defineModel({ ...model, constraints: [...model.constraints, even] })),
  );
  // Every tour names each of the stops 0 to 6 once, and they add up to 21.
  expect(answer).toBeUndefined();
  expect(clauses.length).toBeGreaterThan(0);
});
