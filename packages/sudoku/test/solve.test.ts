import { existsSync, readFileSync } from "node:fs";
import {
  checkUniqueness,
  count,
  countClasses,
  findContradiction,
  generate,
  grade,
  hints,
  parseInstances,
  range,
  verifySymmetries,
} from "@puzzle-kit/core";
import { decodeText } from "@puzzle-kit/grid";
import sudoku, { sudokuModel } from "@puzzle-kit/sudoku";
import { assertPuzzle } from "@puzzle-kit/testing";
import { describe, expect, it } from "vitest";

const model = sudokuModel(9);
const givensOf = (text) => [...parseInstances(sudoku, text)][0].givens;

/** Plain backtracking that shares nothing with the engine. It stops at two solutions. */
function solveByHand(cells: string[], found: string[] = []): string[] {
  const side = Math.sqrt(cells.length);
  const [height, width] = { 4: [2, 2], 6: [2, 3], 9: [3, 3] }[side];
  const candidates = (cell) => {
    const [row, column] = [Math.floor(cell / side), cell % side];
    const corner = (row - (row % height)) * side + column - (column % width);
    let seen = "";
    for (let i = 0; i < side; i++) {
      seen +=
        cells[row * side + i] + cells[i * side + column] + cells[corner + Math.floor(i / width) * side + (i % width)];
    }
    return [..."123456789".slice(0, side)].filter((digit) => !seen.includes(digit));
  };
  const [next] = cells
    .flatMap((text, cell) => (text === "." ? [{ cell, digits: candidates(cell) }] : []))
    .sort((a, b) => a.digits.length - b.digits.length);
  if (!next) found.push(cells.join(""));
  for (const digit of next?.digits ?? []) if (found.length < 2) solveByHand(cells.with(next.cell, digit), found);
  return found;
}

it("keeps the plugin contract", () => assertPuzzle(sudoku));

it("counts the empty grids, under the whole group", () => {
  // OEIS A107739 and A109741; the 6x6 figure is Russell and Jarvis's.
  expect([count(sudokuModel(4)), countClasses(sudokuModel(4))]).toEqual([288n, 2n]);
  expect(count(sudokuModel(6))).toBe(28_200_960n);
  for (const size of [4, 6, 9, 16]) expect(new Set(verifySymmetries(sudokuModel(size)))).toEqual(new Set(["proved"]));
});

it("names two clashing clues", () => {
  const givens = givensOf(`${".".repeat(72)}7...7....`);
  expect(checkUniqueness(model, { givens, maxNodes: 100 }).verdict).toBe("none");
  const { reason, required } = findContradiction(model, { givens });
  expect(required).toEqual([
    [72, 7],
    [76, 7],
  ]);
  expect(reason).toMatch(/row 9, column 1.*row 9, column 5/);
});

it("decides sparse grids without a long search", () => {
  const text = "......1........2........3.............................123.............4.........5";
  expect(checkUniqueness(model, { givens: givensOf(text), maxNodes: 100_000 }).verdict).toBe("none");
  expect(checkUniqueness(model, { givens: givensOf(text.replace("5", ".")), maxNodes: 100_000 }).verdict).toBe(
    "multiple",
  );
});

it("hints in Sudoku's words", () => {
  const rows = range(9)
    .map(() => ".........")
    .with(1, "7........")
    .with(2, "......7..")
    .with(3, "...7.....")
    .with(6, ".....7...");
  const [hint] = hints(model, { givens: givensOf(rows.join("/")) });
  expect(hint.reason).toContain("the 7 in box 2 can only go in row 1, column 5");
});

describe("generate", () => {
  it.each([
    [4, undefined],
    [6, undefined],
    [9, "easy"],
    [9, "medium"],
    [9, "hard"],
    [9, "expert"],
  ])("makes unique puzzles of size %i (%s)", (size, difficulty) => {
    const puzzles = generate(sudoku, size, { seed: 1, difficulty });
    for (const _ of range(2)) {
      const made = puzzles.next().value;
      expect(solveByHand([...made.text])).toEqual([made.solution.join("")]);
      expect([...parseInstances(sudoku, made.text)]).toEqual([made.instance]);
      if (difficulty) expect(made.difficulty).toBe(difficulty);
    }
  });

  it.each([5, 16])("refuses size %i", (size) => {
    expect(() => generate(sudoku, size).next()).toThrow("sizes 4, 6, 8 and 9");
  });
});

const data = new URL("../../../../shared/data/sudoku/", import.meta.url);
describe.skipIf(!existsSync(data))("published puzzles", () => {
  it("are graded higher from Norvig's easy 50 to his top 95 to the hardest 375", () => {
    const grades = ["easy", "medium", "hard", "expert"];
    const [easy, top, hardest] = ["norvig-easy50", "norvig-top95", "forum-hardest-375"].map((name) => {
      const puzzles = [...parseInstances(sudoku, readFileSync(new URL(`${name}.txt`, data), "utf8"))];
      const levels = puzzles.map(({ givens }) => grades.indexOf(grade(model, { givens })));
      return levels.reduce((sum, level) => sum + level) / levels.length;
    });
    expect(top).toBeGreaterThan(easy + 0.5);
    expect(hardest).toBeGreaterThan(top + 0.5);
  });

  it("have the expected answers", () => {
    const models = { 9: model, 16: sudokuModel(16) };
    for (const [file, expected] of Object.entries(JSON.parse(readFileSync(new URL("expected.json", data), "utf8")))) {
      const instances = [...parseInstances(sudoku, decodeText(readFileSync(new URL(file, data))))];
      expect(instances, file).toHaveLength(expected.length);
      instances.forEach((instance, index) => {
        const { spec, givens } = instance;
        const { verdict, solutions } = checkUniqueness(models[spec.symbols.length], { givens });
        const found = verdict === "unique" ? sudoku.view(instance, solutions[0]).line : undefined;
        expect([verdict, found], `${file} ${index}`).toEqual([expected[index].verdict, expected[index].solution]);
        if (verdict === "multiple" && expected[index].count)
          expect(`${count(model, { givens })}`).toBe(expected[index].count);
      });
    }
  });
});
