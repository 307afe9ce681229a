// Counts that the search ends in moments, where the cost of choosing a method would show.
import { count, countClasses, parseInstances, range } from "@puzzle-kit/core";
import { nqueensModel } from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import sudoku from "@puzzle-kit/sudoku";
import { expectAnswer, race, time, timeCli } from "../measure.js";
import { duration, record, report } from "../report.js";
import type { Settings } from "../settings.js";
import { example, timeText } from "./puzzles.js";

const SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

export async function smallCounts({ runs }: Settings): Promise<void> {
  const { latinSquareModel } = await example("latin-square.js");
  const { langfordModel } = await example("langford.js");
  const [{ spec, givens }] = parseInstances(sudoku, SUDOKU);
  const grid = sudoku.model(spec);
  const cases: [name: string, times: number, total: number, work: () => unknown][] = [
    ["8 queens", 200, 92, () => count(nqueensModel(8))],
    ["12 queens", 20, 14200, () => count(nqueensModel(12))],
    ["the classes of 12 queens", 20, 1787, () => countClasses(nqueensModel(12))],
    ["15 queens", 1, 2279184, () => count(nqueensModel(15))],
    ["Langford 8", 100, 300, () => count(langfordModel(8))],
    ["Latin squares of order 5", 20, 161280, () => count(latinSquareModel(5))],
    ["pentominoes on 3x20", 5, 8, () => timeText(polyomino, "3x20", count).answer],
    ["an easy Sudoku", 1000, 1, () => count(grid, { givens })],
  ];
  for (const [what, times, total, work] of cases) {
    const [timing] = await race(runs, () => time(() => range(times).map(work)[0]));
    expectAnswer(timing, total);
    const name = `counting ${what}${times > 1 ? `, ${times} times` : ""}`;
    record(name, timing);
    report(name, duration(timing.seconds));
  }
  const [command] = await race(3 * runs, () => timeCli("count", "sudoku", "4", "--format", "jsonl"));
  expectAnswer(command, 288);
  record("`count sudoku 4`, whole process", command);
  report("`count sudoku 4`, whole process", duration(command.seconds));
}
