import { sample } from "@puzzle-kit/core";
import { nqueensModel } from "@puzzle-kit/nqueens";
import { expect, it } from "vitest";
import { cli, items, lines } from "./cli.js";

it("draws what the library does from the same seed, and may repeat a solution", async () => {
  const [first, second] = sample(nqueensModel(9), { seed: 7 });
  expect(await cli("solve nqueens 9 --sample 2 --seed 7 --format line")).toMatchObject({
    stdout: `${first.join(" ")}\n${second.join(" ")}\n`,
    stderr: "",
  });
  const many = lines((await cli("solve nqueens 4 --sample 300 --seed a --format line")).stdout);
  expect([many.length, [...new Set(many)].sort()]).toEqual([300, ["1 3 0 2", "2 0 3 1"]]);
});

it("reports a random seed, which repeats the run", async () => {
  const { stdout, stderr } = await cli("solve nqueens 8..9 --sample 3");
  const [, seed] = /^note: --seed (\d+) repeats this run\n$/.exec(stderr);
  expect((await cli(`solve nqueens 8..9 --sample 3 --seed ${seed}`)).stdout).toBe(stdout);
});

it("draws from each instance apart, and says which has no solution", async () => {
  const blank = ".".repeat(36);
  const { stdout, stderr, status } = await cli("solve sudoku - --sample 1 --seed 1 --format jsonl", {
    stdin: `${blank}\n${blank}\n${"11".padEnd(36, ".")}\n`,
  });
  expect(new Set(items(stdout).map(String)).size).toBe(2);
  expect({ stderr, status }).toEqual({ stderr: "instance 3: no solutions\n", status: 0 });
});

it("writes every format, past the 100 boards at which a list stops", async () => {
  const run = (format) => cli(`solve nqueens 5 --sample 101 --seed 1 --format ${format}`);
  const [json, svg] = await Promise.all(["json", "svg"].map(run));
  expect(JSON.parse(json.stdout)).toHaveLength(101);
  expect(svg).toMatchObject({ stdout: expect.stringContaining("solution 101"), stderr: "" });
});

it.each([
  ["--sample 2 --limit 1", "--limit"],
  ["--sample 2 --up-to-symmetry", "--up-to-symmetry"],
  ["--sample 2 --order lexicographic", "--order"],
  ["--sample 1.5", "whole number"],
  ["--seed 1", "add --sample"],
  ["--max-memory 9", "add --sample"],
  ["--sample 1 --max-memory 0", "megabytes"],
])("refuses %s in one line", async (flags, reason) => {
  const { stdout, stderr, status } = await cli(`solve nqueens 8 ${flags}`);
  expect([stdout, lines(stderr), status]).toEqual(["", [expect.stringContaining(reason)], 2]);
});
