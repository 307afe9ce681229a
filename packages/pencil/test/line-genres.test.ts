// Slitherlink, Hashi and Nurikabe as a player meets them: answers, marks, hints and new puzzles.
import {
  checkUniqueness,
  findSolution,
  generate,
  hints,
  judge,
  parseInstances,
  range,
  solutions,
} from "@puzzle-kit/core";
import { drawText } from "@puzzle-kit/grid";
import { assertPuzzle } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashi, nurikabe, slitherlink } from "../src/index.js";
import { VALIDATORS } from "./line-validators.js";

function open(puzzle, text = puzzle.examples[0]) {
  const [instance] = parseInstances(puzzle, text.replaceAll("/", "\n"));
  const model = puzzle.model(instance.spec);
  const visible = model.domains.length - (model.hidden?.length ?? 0);
  return { instance, model, visible, solution: findSolution(model, { givens: instance.givens }) };
}

const printers = (puzzle, instance, highlight = []) => [
  (values) => puzzle.view(instance, values).rows.join("\n"),
  (values) => drawText(puzzle.view(instance, values).draw(), { highlight }),
  (values) => drawText(puzzle.view(instance, values).draw(), { colour: true }),
];

describe.each([
  // The second board has several solutions, empty rows in its drawing, or islands that touch.
  [slitherlink, "- - -/- - 2/- - -", [0, 1], 2],
  [hashi, "- - - -/? ? - ?/? - - ?/- - - -/- ? - ?", [0, 1, 2], 1],
  [nurikabe, "? - - -/- - - -/- - - 3", [0, 1], 1],
])("$0.name", (puzzle, loose, values, step) => {
  test("keeps the plugin contract", async () => {
    await assertPuzzle(puzzle);
  });

  test("lists what the validator accepts", () => {
    const { instance, model, visible } = open(puzzle, step === 2 ? "- 2 -/- - -" : loose);
    const free = range(visible).filter((variable) => model.domains[variable].length > 1);
    const accepted = [];
    const filling = Array(visible).fill(0);
    for (let code = 0; code < values.length ** free.length; code++) {
      for (const [at, variable] of free.entries())
        filling[variable] = Math.floor(code / values.length ** at) % values.length;
      // A loop has as many upright sides as it has level ones, up to a multiple of 2.
      if (step === 2 && (filling.slice(0, 9).filter(Boolean).length % 2 || filling.slice(9).filter(Boolean).length % 2))
        continue;
      if (step === 2 && filling[1] + filling[4] + filling[10] + filling[11] !== 2) continue;
      if (VALIDATORS[puzzle.name](instance.spec.grid, filling)) accepted.push(filling.join(""));
    }
    const found = Array.from(solutions(model, { givens: instance.givens }), (each) => each.slice(0, visible).join(""));
    expect(accepted.length).toBeGreaterThan(2);
    expect(found.sort()).toEqual(accepted.sort());
  });

  test("judges printed boards, right or wrong in one place, as the validator does", () => {
    const { instance, model, visible } = open(puzzle, loose);
    const all = [...solutions(model, { givens: instance.givens })];
    fc.assert(
      fc.property(fc.constantFrom(...all), fc.nat(visible - 1), fc.nat(2), fc.nat(3), (right, variable, value, way) => {
        const domain = model.domains[variable];
        const answer = right.with(variable, domain[value % domain.length]);
        fc.pre(answer.slice(0, visible).some(Boolean) && !instance.givens?.required.some(([at]) => at === variable));
        const print = printers(puzzle, instance)[way] ?? ((each) => JSON.stringify(puzzle.view(instance, each).rows));
        const { valid, invalid } = judge(puzzle, instance, print(answer), { expect: "one" });
        expect([valid, invalid]).toEqual(VALIDATORS[puzzle.name](instance.spec.grid, answer) ? [1, 0] : [0, 1]);
      }),
      { numRuns: 40 },
    );
    for (const print of printers(puzzle, instance)) {
      const text = all
        .slice(1, 9)
        .map((each, index) => `Solution ${index}\n${print(each)}\n`)
        .join("\n");
      expect(judge(puzzle, instance, text)).toMatchObject({ valid: Math.min(8, all.length - 1), invalid: 0 });
    }
  });

  test("reads back the marks on any board that it prints", () => {
    const { instance, model, visible, solution } = open(puzzle);
    const fixed = new Set(instance.givens?.required.map(([variable]) => variable));
    const free = range(visible).filter((variable) => model.domains[variable].length > 1 && !fixed.has(variable));
    fc.assert(
      fc.property(fc.subarray(free, { maxLength: free.length - 1 }), fc.constantFrom(...free), (marked, pointed) => {
        const board = solution.map((value, variable) => (marked.includes(variable) ? value : null));
        fc.pre(free.some((variable) => solution[variable] > 0 && !marked.includes(variable)));
        const highlight = marked.includes(pointed) ? [] : [[pointed, solution[pointed]]];
        for (const print of printers(puzzle, instance, highlight)) {
          const { required } = puzzle.readMarks(instance, print(board));
          const own = required.filter(([variable]) => !fixed.has(variable)).sort(([a], [b]) => a - b);
          expect(own).toEqual(marked.map((variable) => [variable, solution[variable]]));
        }
      }),
      { numRuns: 25 },
    );
  });

  test("has no hint left for its finished board, which shows no crosses", () => {
    const { instance, model, solution } = open(puzzle);
    for (const print of printers(puzzle, instance)) {
      const marks = puzzle.readMarks(instance, print(solution));
      expect([...hints(model, { givens: instance.givens, marks })]).toEqual([]);
    }
  });

  test("is finished by its hints, in its own words", () => {
    const { instance, model, visible, solution } = open(puzzle);
    const board = model.domains.map((domain) => (domain.length === 1 ? domain[0] : null));
    for (const [variable, value] of instance.givens?.required ?? []) board[variable] = value;
    for (const { action, choice, reason, technique } of hints(model, { givens: instance.givens })) {
      expect(reason).not.toMatch(/(variable|constraint) \d|undefined/);
      expect(technique).not.toBe("guess");
      if (action === "place") board[choice[0]] = choice[1];
    }
    expect(board.slice(0, visible)).toEqual(solution.slice(0, visible));
  });

  test.runIf(puzzle.generate).each(["easy", "medium", "hard"])("generates %s puzzles that read back", (difficulty) => {
    const [{ text, solution }] = generate(puzzle, puzzle === hashi ? 7 : 4, { seed: 1, difficulty });
    const { instance, model } = open(puzzle, text);
    expect(checkUniqueness(model)).toEqual({ verdict: "unique", solutions: [solution] });
    expect(VALIDATORS[puzzle.name](instance.spec.grid, solution)).toBe(true);
    expect(() => generate(puzzle, 31).next()).toThrow("0, but this is 31");
  });
});

test.each([
  [slitherlink, "3 - 3", "+---+---+---+\n| 3       3 |\n+---+---+---+", true],
  [slitherlink, "3 - 3", "+-+-+-+\n|3 . 3|\n+-+ +-+", "one loop"],
  [slitherlink, "3 - 3", "+-+-+-+\n|3 . 3 |\n+-+-+-+", "line up"],
  [slitherlink, "3 - 3", "+-+-+-+\n|3 2 3|\n+-+-+-+", "row 1, column 2 must be empty"],
  [slitherlink, "3 - 3/- 3 -", "2 3\nx x x\n- x -", true],
  [slitherlink, "3 - 3/- 3 -", "[[1, 1, 1], [0, 1, 0]]", true],
  [slitherlink, "3 - 3", "1 1 1 1 1 1 1 0 0 1", true],
  [hashi, "2 - 3/- - -/- - 1", "2=3\n..|\n..1", true],
  [hashi, "2 - 3/- - -/- - 1", "3 3\n- 2 -\n- - a\n- - -", true],
  [hashi, "2 - 3/- - -/- - 1", "2-=-3\n. . |\n. . 1", "differs from the rest of its bridge"],
  [hashi, "2 - 3/- - -/- - 1", "2===3\n| . |\n. . 1", "does not lie between two islands"],
  [hashi, "2 - 3/- - -/- - 1", "2---3\n. . |\n. . 1", "the 2 in row 1, column 1"],
  [nurikabe, "2 - -/- - 1", "- x x\n- x -", true],
  [nurikabe, "2 - -/- - 1", "[[0, 1, 1], [0, 1, 0]]", true],
  [nurikabe, "2 - -/- - 1", "2 # #\n. # #", "row 2, column 3 holds a clue"],
])("an answer in another form: %#", (puzzle, text, answer, expected) => {
  const { valid, summary } = judge(puzzle, open(puzzle, text).instance, answer, { expect: "one" });
  expect(valid === 1 || summary).toEqual(expected === true || expect.stringContaining(expected));
});

test("Hashi's marks tell exactly one bridge from at least one", () => {
  const { instance } = open(hashi, "? - ? - ?/- - - - -/? - ? - ?");
  const { required, forbidden } = hashi.readMarks(instance, "?~~~?---?\n! . . . x\n?===? . ?");
  expect([required.join(" "), forbidden.join(" ")]).toEqual(["2,1 5,0 6,2", "0,0 1,0"]);
});
