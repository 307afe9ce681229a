// Slitherlink, Hashi and Nurikabe: a hint beside a Sudoku's, and generating beside Simon Tatham's programs.
import { hashi, nurikabe, slitherlink } from "@puzzle-kit/pencil";
import { readEntries, sampleOf } from "../data-set.js";
import { reportGenerators, reportHints } from "../newspaper.js";
import type { Settings } from "../settings.js";

export async function lineHints(settings: Settings): Promise<void> {
  for (const [genre, puzzle] of Object.entries({ Slitherlink: slitherlink, Hashi: hashi, Nurikabe: nurikabe })) {
    const published = readEntries(settings, genre).filter(({ height, width }) => height === 10 && width === 10);
    await reportHints(
      settings,
      genre,
      puzzle,
      sampleOf(published).map(({ problem }) => problem),
    );
  }
}

export async function lineGenerators(settings: Settings): Promise<void> {
  await reportGenerators(settings, [
    [hashi, 10, "medium", "sgt-bridges", "10x10i30e10m2d1"],
    [slitherlink, 10, "easy", "sgt-loopy", "10x10t0de"],
  ]);
}
