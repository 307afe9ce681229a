import { readFileSync } from "node:fs";
import { join } from "node:path";
import { countInParallel, estimateCount } from "@puzzle-kit/parallel";
import { expect, test } from "vitest";
import { cli, items, lines, scratch } from "./cli.js";
import { pluginSource } from "./plugin.js";

/** Orders that keep 0 and 1 apart. Reversing keeps the rule, which is too large to be proved so. */
const MODEL = `model: (n) => defineModel({
  ...orders(n, { variables: range(n), check: (x) => Math.abs(x.indexOf(0) - x.indexOf(1)) !== 1 }),
  symmetries: [(place, value) => [n - 1 - place, value]],
}),`;
/** 6! - 2 * 5! */
const TOTAL = 480;

test("solve and count say when they rest on a sampled symmetry, and --proved-only does without it", async () => {
  const cwd = scratch({ "p.mjs": pluginSource(MODEL) });
  const run = (words) => cli(words.replace(" ", " ./p.mjs 6 "), { cwd });
  const [sampled, proved] = [await run("solve --format line"), await run("solve --format line --proved-only")];
  expect([lines(sampled.stdout).length, lines(sampled.stderr)]).toEqual([TOTAL, [expect.stringMatching(/sampled/)]]);
  expect([lines(proved.stdout).sort(), proved.stderr]).toEqual([lines(sampled.stdout).sort(), ""]);
  expect((await run("solve --order lexicographic")).stderr).toBe("");

  const counts = [await run("count --format jsonl"), await run("count --format jsonl --proved-only")];
  expect(counts.map(({ stdout, stderr }) => [items(stdout)[0], /sampled/.test(stderr)])).toMatchObject([
    [{ total: String(TOTAL), symmetries: "sampled" }, true],
    [{ total: String(TOTAL), symmetries: "unused" }, false],
  ]);
  expect(await run("solve --up-to-symmetry --proved-only")).toMatchObject({ status: 1, stdout: "" });
});

test("provedOnly refuses classes, and a checkpoint that was planned with a sampled symmetry", async () => {
  const cwd = scratch({ "p.mjs": pluginSource(MODEL) });
  const count = (options) => countInParallel(join(cwd, "p.mjs"), { spec: 6 }, options);
  const classes = { provedOnly: true, classes: true };
  await expect(count(classes)).rejects.toMatchObject({ code: "UNSUPPORTED" });
  await expect(estimateCount(join(cwd, "p.mjs"), { spec: 6 }, classes)).rejects.toMatchObject({ code: "UNSUPPORTED" });

  const checkpoint = join(cwd, "sampled.json");
  await count({ checkpoint });
  const before = readFileSync(checkpoint);
  await expect(count({ checkpoint, provedOnly: true })).rejects.toThrow(/planned with a symmetry that is only sampled/);
  expect(readFileSync(checkpoint)).toEqual(before);
  for (const provedOnly of [true, false, true]) {
    expect((await count({ checkpoint: join(cwd, "proved.json"), provedOnly })).total).toBe(BigInt(TOTAL));
  }
});

test.each([
  ["undefined", "search/1"],
  ['{ groupOrder: 2n, verified: "sampled" }', "search/1"],
  ['{ groupOrder: 2n, verified: "proved" }', "own/1"],
])("under provedOnly, a plugin's counter whose symmetry is %s gives way to %s", async (symmetry, method) => {
  const counter = `counter: () => ({
    id: "own/1", units: () => [0], *run() { return [480n]; }, finish: ([total]) => ({ total }), symmetry: () => (${symmetry}),
  }),`;
  const plugin = join(scratch({ "p.mjs": pluginSource(MODEL + counter) }), "p.mjs");
  const result = await countInParallel(plugin, { spec: 6 }, { provedOnly: true, threads: 2 });
  expect(result).toMatchObject({ total: BigInt(TOTAL), method });
});
