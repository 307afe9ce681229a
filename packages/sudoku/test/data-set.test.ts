// Every Killer and jigsaw of SmilingWayne/puzzlekit-dataset, from the checkout that DATASET names.
import { readFileSync } from "node:fs";
import { checkUniqueness, parseInstances } from "@puzzle-kit/core";
import sudoku from "@puzzle-kit/sudoku";
import { describe, expect, it } from "vitest";
import { boxes, cellsOf, isValid } from "./validator.js";

/** These have the diagonal rule and do not say so. */
const DIAGONAL = {
  KillerSudoku: [196, 197, 198, 248, 249, 257, 716, 717, 718, 719, 720, 726, 727, 728],
  JigsawSudoku: [651, 652, 653, 654, 655, 661, 662, 663, 664, 665, 671, 672, 673, 674, 675],
};

function rulesOf(genre: string, problem: string) {
  const [size, , ...words] = problem.trim().split(/\s+/);
  const side = Number(size);
  const [numbers, labels] = [words.slice(0, side * side).map(Number), words.slice(side * side)];
  if (genre === "JigsawSudoku") return { side, areas: labels, clues: numbers };
  const cages = [...new Set(labels)].map((label) => {
    const cells = cellsOf(side).filter((cell) => labels[cell] === label);
    return { cells, sum: cells.map((cell) => numbers[cell]).find(Boolean) };
  });
  return { side, areas: side === 9 ? boxes(3, 3) : boxes(2, side / 2), cages, clues: [] };
}

function decide(problem: string, variant?: string) {
  const [instance, ...others] = parseInstances(sudoku, problem, { variant });
  expect(others).toEqual([]);
  const { givens, spec, caveats } = instance;
  return { caveats, ...checkUniqueness(sudoku.model(spec), { givens, timeoutMs: 10_000 }) };
}

describe.skipIf(!process.env.DATASET)("the data set", () => {
  it.each(["KillerSudoku", "JigsawSudoku"])("agrees on every %s", { timeout: 600_000 }, (genre) => {
    const { data } = JSON.parse(
      readFileSync(`${process.env.DATASET}/assets/data/${genre}/${genre}_dataset.json`, "utf8"),
    );
    const faults: string[] = [];
    let slowest = 0;
    for (const [id, { problem, solution }] of Object.entries<Record<string, string>>(data)) {
      const diagonal = DIAGONAL[genre].includes(Number.parseInt(id, 10));
      const start = process.cpuUsage();
      try {
        const { verdict, solutions } = decide(problem, diagonal ? "diagonal" : undefined);
        slowest = Math.max(slowest, process.cpuUsage(start).user / 1000);
        const { clues, ...rules } = rulesOf(genre, problem);
        const keepsRules = (grid) =>
          isValid({ ...rules, diagonal }, grid) && clues.every((clue, cell) => !clue || clue === grid[cell]);
        // One solution is given twice.
        const published = solution
          .trim()
          .split(/\s+/)
          .slice(2, 2 + rules.side ** 2);
        if (!solutions.every(keepsRules)) faults.push(`${id}: the validator refuses a solution`);
        if (verdict !== "unique") faults.push(`${id}: ${verdict}`);
        else if (`${solutions[0]}` !== `${published}`) faults.push(`${id}: differs`);
      } catch (error) {
        faults.push(`${id}: ${error}`);
      }
      if (diagonal) {
        expect(decide(problem), id).toMatchObject({
          verdict: "multiple",
          caveats: [expect.stringContaining("--variant diagonal")],
        });
      }
    }
    console.log(`${genre}: ${Object.keys(data).length} puzzles; the slowest took ${slowest} ms of CPU time`);
    expect(faults).toEqual([]);
  });
});
