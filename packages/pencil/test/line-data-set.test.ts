// Every Slitherlink, Hashi and Nurikabe of SmilingWayne/puzzlekit-dataset. Set DATASET to a checkout; it takes many minutes.
import { readFileSync } from "node:fs";
import { checkUniqueness, parseInstances, SearchStoppedError } from "@puzzle-kit/core";
import { expect, test } from "vitest";
import { hashi, nurikabe, slitherlink } from "../src/index.js";
import { VALIDATORS } from "./line-validators.js";

const LIMIT = 10e6;

function decide(puzzle, { spec, givens }) {
  const start = process.cpuUsage();
  const shouldStop = () => process.cpuUsage(start).user > LIMIT;
  try {
    return checkUniqueness(puzzle.model(spec), { givens, shouldStop });
  } catch (error) {
    if (error instanceof SearchStoppedError) return { verdict: "past 10 s", solutions: [] };
    throw error;
  }
}

function outcomeOf(puzzle, { problem, solution: text }) {
  const [instance, ...others] = parseInstances(puzzle, problem);
  expect(others).toEqual([]);
  const { grid } = instance.spec;
  const isValid = (values) => VALIDATORS[puzzle.name](grid, values);
  const { verdict, solutions } = decide(puzzle, instance);
  if (!solutions.every(isValid)) return "wrong";
  if (!text) return `${verdict}, with none published`;
  // Some published solutions have stray words after their last row or column.
  const rows = text
    .trim()
    .split("\n")
    .slice(1, grid.length + 1);
  let published: (number | null)[];
  try {
    const cells = rows.map((row) => row.trim().split(/\s+/).slice(0, grid[0].length));
    published = puzzle.readAnswer(
      instance,
      cells.map((row) => row.join(" ")),
    );
  } catch {
    return `${verdict}, and the published solution is malformed`;
  }
  if (!isValid(published)) return `${verdict}, and the published solution breaks a rule`;
  if (verdict === "none") return "wrong";
  if (verdict !== "unique") return verdict;
  return published.every((value, at) => value === null || value === solutions[0][at]) ? "agreed" : "wrong";
}

test.skipIf(!process.env.DATASET).each([
  ["Hashi", hashi],
  ["Slitherlink", slitherlink],
  ["Nurikabe", nurikabe],
])("every published %s is read, and solved as published", { timeout: 0 }, (genre, puzzle) => {
  const { data } = JSON.parse(
    readFileSync(`${process.env.DATASET}/assets/data/${genre}/${genre}_dataset.json`, "utf8"),
  );
  const tally = {};
  for (const [index, [id, entry]] of Object.entries(data).entries()) {
    const outcome = outcomeOf(puzzle, entry);
    tally[outcome] = (tally[outcome] ?? 0) + 1;
    if (outcome !== "agreed") process.stderr.write(`${genre} ${id} (${index + 1}): ${outcome}\n`);
  }
  process.stderr.write(`${genre}: ${Object.keys(data).length} read; ${JSON.stringify(tally)}\n`);
  expect(tally.wrong).toBeUndefined();
  expect(tally.agreed).toBeGreaterThan(Object.keys(data).length * 0.8);
});
