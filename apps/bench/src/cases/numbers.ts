// KenKen, Kakuro and nonograms: a hint beside a Sudoku's, and generating beside Simon Tatham's programs.
import type { Puzzle } from "@puzzle-kit/core";
import { kakuro, kenken, nonogram } from "@puzzle-kit/pencil";
import { readEntries } from "../data-set.js";
import { generated, PUZZLES, reportGenerators, reportHints } from "../newspaper.js";
import type { Settings } from "../settings.js";

export async function numberHints(settings: Settings): Promise<void> {
  const published = (genre: string): string[] =>
    readEntries(settings, genre)
      .filter(({ height, width }) => height * width >= 100)
      .slice(0, PUZZLES)
      .map(({ problem }) => problem);
  // The data set has no KenKen this large.
  const cases: [string, Puzzle, () => string[]][] = [
    ["KenKen", kenken, () => generated(kenken, 10)],
    ["Kakuro", kakuro, () => published("Kakuro")],
    ["nonogram", nonogram, () => published("Nonogram")],
  ];
  for (const [name, puzzle, make] of cases) await reportHints(settings, name, puzzle, make());
}

export async function numberGenerators(settings: Settings): Promise<void> {
  await reportGenerators(settings, [
    [kenken, 6, "medium", "sgt-keen", "6dn"],
    [kenken, 9, "medium", "sgt-keen", "9dn"],
    [nonogram, 15, "easy", "sgt-pattern", "15x15"],
  ]);
}
