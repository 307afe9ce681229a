// KenKen, Kakuro and nonograms: a hint beside a Sudoku's, and generating beside Simon Tatham's programs.
import { kakuro, kenken, nonogram } from "@puzzle-kit/pencil";
import { readEntries } from "../data-set.js";
import { generated, PUZZLES, reportGenerators, reportHints } from "../newspaper.js";
import type { Settings } from "../settings.js";

export async function numberHints(settings: Settings): Promise<void> {
  // The data set has no KenKen this large.
  await reportHints(settings, "KenKen", kenken, generated(kenken, 10));
  for (const [genre, puzzle] of Object.entries({ Kakuro: kakuro, Nonogram: nonogram })) {
    const smallest = readEntries(settings, genre).filter(({ height, width }) => height * width >= 100);
    const texts = smallest.slice(0, PUZZLES).map(({ problem }) => problem);
    await reportHints(settings, genre, puzzle, texts);
  }
}

export async function numberGenerators(settings: Settings): Promise<void> {
  await reportGenerators(settings, [
    [kenken, 6, "medium", "sgt-keen", "6dn"],
    [kenken, 9, "medium", "sgt-keen", "9dn"],
    [nonogram, 15, "easy", "sgt-pattern", "15x15"],
  ]);
}
