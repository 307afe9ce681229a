// Reads the puzzles of SmilingWayne/puzzlekit-dataset, from a checkout that `--data` names.
import { range } from "@puzzle-kit/core";
import { readData, type Settings } from "./settings.js";

export interface Entry {
  readonly id: string;
  readonly height: number;
  readonly width: number;
  /** The problem, as the data set writes it. */
  readonly problem: string;
  /** The numbers on the problem's first line, after the size. */
  readonly extras: readonly number[];
  /** The words of the problem's other lines. */
  readonly lines: readonly string[][];
  /** Likewise for its solution; empty where the data set has none. */
  readonly solution: readonly string[][];
}

/** A genre's puzzles, by area and then by id. */
export function readEntries(settings: Settings, genre: string): Entry[] {
  const text = readData(settings, `assets/data/${genre}/${genre}_dataset.json`);
  const data: Record<string, { problem: string; solution?: string }> = JSON.parse(text).data;
  const words = (block = ""): string[][] =>
    block
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/\s+/));
  const entries = Object.entries(data).map(([id, { problem, solution }]): Entry => {
    const [height, width, ...extras] = words(problem.trim().split("\n", 1)[0])[0].map(Number);
    // A genre has up to thousands of puzzles, and splitting those that are not sampled would add to the peak memory.
    return {
      id,
      height,
      width,
      problem,
      extras,
      get lines() {
        return words(problem).slice(1);
      },
      get solution() {
        return words(solution).slice(1);
      },
    };
  });
  return entries.sort((a, b) => a.height * a.width - b.height * b.width || (a.id < b.id ? -1 : 1));
}

/** Twenty entries, evenly spaced from the first to the last. */
export function sampleOf(entries: readonly Entry[]): Entry[] {
  return range(20).map((step) => entries[Math.round((step * (entries.length - 1)) / 19)]);
}
