// Every KenKen, Kakuro and nonogram of SmilingWayne/puzzlekit-dataset. Set DATASET to a checkout of it.
import { readFileSync } from "node:fs";
import { checkUniqueness, parseInstances } from "@puzzle-kit/core";
import { expect, test } from "vitest";
import { kakuro, kenken, nonogram } from "../src/index.js";
import { isKakuro, isKenken, isNonogram } from "./numbers-validators.js";

const { DATASET } = process.env;
const LIMIT_SECONDS = 10;

test.skipIf(!DATASET).each([
  { genre: "KenKen", puzzle: kenken, isValid: isKenken, others: {} },
  { genre: "Kakuro", puzzle: kakuro, isValid: isKakuro, others: { "257_24x28": "multiple" } },
  { genre: "Nonogram", puzzle: nonogram, isValid: isNonogram, others: { "221_10x10": "no published solution" } },
])(
  "every $genre has the published solution",
  ({ genre, puzzle, isValid, others }) => {
    const { data } = JSON.parse(readFileSync(`${DATASET}/assets/data/${genre}/${genre}_dataset.json`, "utf8"));
    const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
    const outcome = ({ problem, solution }): string => {
      const [instance, ...more] = parseInstances(puzzle, problem);
      expect([more, instance.notes]).toEqual([[], undefined]);
      const end = cpuSeconds() + LIMIT_SECONDS;
      const { verdict, solutions } = checkUniqueness(puzzle.model(instance.spec), {
        shouldStop: () => cpuSeconds() > end,
      });
      const boards = solutions.map((values) => puzzle.view(instance, values).rows);
      if (!boards.every((rows) => isValid(problem, rows))) return "invalid";
      if (verdict !== "unique") return verdict;
      if (!solution.trim()) return "no published solution";
      const published = solution.trim().split("\n");
      const plain = (rows: readonly string[]) =>
        rows.join().replace(/\s/g, "").replaceAll("x", "#").replaceAll("-", ".");
      expect(puzzle.readAnswer(instance, published)).toEqual(solutions[0]);
      return plain(published.slice(1)) === plain(boards[0]) ? "agreed" : "differs";
    };
    const found = Object.entries(data).map(([id, entry]) => [id, outcome(entry)]);
    expect(Object.fromEntries(found.filter(([, result]) => result !== "agreed"))).toEqual(others);
  },
  1_800_000,
);
