import { type Difficulty, generate, grade, hints, type Puzzle } from "@puzzle-kit/core";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import { expectAnswer, type Timing, time } from "../measure.js";
import { report, reportTime, slowest } from "../report.js";
import { readData, type Settings } from "../settings.js";
import { timeText } from "./puzzles.js";

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "expert"];
const DAYS = 365;

function reportYear(name: string, puzzle: Puzzle, size: number, difficulty: Difficulty | undefined): void {
  const timing = time(() => {
    const run = generate(puzzle, size, { seed: 1, difficulty });
    return new Set(Array.from({ length: DAYS }, () => run.next().value.text)).size;
  });
  expectAnswer(timing, DAYS);
  reportTime(`generate ${DAYS} ${name}, ${difficulty ?? "any difficulty"}`, timing, 30);
}

export function generating(): void {
  for (const difficulty of DIFFICULTIES) reportYear("9x9 Sudokus", sudoku, 9, difficulty);
  for (const difficulty of [undefined, "expert" as const]) reportYear("one-star 8x8 boards", starBattle, 8, difficulty);
}

export function hinting(settings: Settings): void {
  const timings: Timing[] = [];
  for (const name of ["norvig-easy50", "norvig-top95", "forum-hardest-375"]) {
    const grades = timeText(sudoku, readData(settings, `sudoku/${name}.txt`), (model, options) => {
      const difficulty = grade(model, options);
      timings.push(time(() => hints(model, options).next().value.reason));
      return difficulty;
    }).answer.split(",");
    const tally = DIFFICULTIES.map(
      (difficulty) => `${grades.filter((each) => each === difficulty).length} ${difficulty}`,
    );
    report(`grades of ${name}`, tally.join(", "));
  }
  reportTime(
    `a hint for a 9x9: the slowest of ${timings.length}`,
    { ...slowest(timings), answer: `${timings.length}` },
    0.02,
  );
}
