import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assertPuzzle } from "@puzzle-kit/testing";
import { expect, test } from "vitest";
import { cli, items, lines, ROOT, scratch } from "./cli.js";
import ring from "./ring.js";

const RING = join(ROOT, "apps/cli/test/ring.js");
const run = (command, input, ...rest) => cli([command, RING, input, ...rest]);
const first = async (...words) => items((await run(...words, "--format", "jsonl")).stdout)[0];

/** The rings of five lamps that change between lit and dark just twice. */
const ARCS = Array.from({ length: 32 }, (_, bits) => bits.toString(2).padStart(5, "0")).filter(
  (row) => [...row].filter((lamp, i) => lamp !== row[(i + 1) % 5]).length === 2,
);

test("solve and judge go by the visible values", async () => {
  const { stdout } = await run("solve", "_____", "--format", "line");
  expect(lines(stdout).sort()).toEqual(ARCS);
  expect(lines((await run("solve", "_____", "--up-to-symmetry", "--format", "line")).stdout)).toHaveLength(4);
  const answers = JSON.stringify([...ARCS.slice(1), "10100", ARCS[1]].map((row) => [row]));
  expect(await first("judge", "_____", answers)).toMatchObject({
    valid: "19",
    invalid: "1",
    duplicate: "1",
    missing: "1",
  });
});

test("so does a count, on threads and from its checkpoint", async () => {
  const flags = ["--up-to-symmetry", "--threads", "2", "--checkpoint", join(scratch(), "count.json")];
  for (const _ of ["fresh", "stored"]) {
    expect(await first("count", "_______", ...flags)).toMatchObject({ total: "42", classes: "6" });
  }
});

test("so do check, hint and generate", async () => {
  expect(await first("check", "01_10")).toMatchObject({ verdict: "unique", solutions: [["01110"]] });
  expect(await first("hint", "01_10")).toMatchObject({ action: "place", row: 0, column: 2, value: "1" });
  const { puzzle, solution } = await first("generate", "5", "--seed", "1");
  expect(ARCS.filter((row) => new RegExp(puzzle.replaceAll("_", ".")).test(row))).toEqual(solution);
});

test("hidden variables need apiVersion 2", async () => {
  assertPuzzle(ring);
  expect(() => assertPuzzle({ ...ring, apiVersion: 1 })).toThrow("needs apiVersion: 2");
  const cwd = scratch({
    "p.mjs": `import ring from "${pathToFileURL(RING)}"; export default { ...ring, apiVersion: 1 };`,
  });
  for (const words of ["solve ./p.mjs ____", "count ./p.mjs ____", "generate ./p.mjs 4"]) {
    expect(await cli(words, { cwd })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("needs apiVersion: 2"),
    });
  }
});
