import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineModel, range } from "@puzzle-kit/core";
import { cacheModels } from "@puzzle-kit/core/internal";
import { expect, test } from "vitest";
import { cli, items, lines, scratch } from "./cli.js";
import { pluginSource } from "./plugin.js";

function withPlugin(members, words, options = {}) {
  return cli(words, { cwd: scratch({ "p.mjs": pluginSource(members) }), ...options });
}

test("a plugin is found by package name from the current folder, or by its folder", async () => {
  const cwd = scratch();
  const folder = join(cwd, "node_modules/orders");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"name":"orders","exports":{"import":"./main.mjs"}}');
  writeFileSync(join(folder, "main.mjs"), pluginSource());
  for (const name of ["orders", "./node_modules/orders"]) {
    expect(lines((await cli(`solve ${name} 3 --format line`, { cwd })).stdout)).toHaveLength(6);
  }
});

test("one with only rows can be solved, drawn, checked, hinted and judged", async () => {
  const given = "parse: () => [{ spec: 2, givens: { required: [[0, 1]] } }],";
  expect((await withPlugin(given, "solve ./p.mjs 2 --format svg")).stdout).toMatch(/^<svg.*>1<\/text>.*>0<\/text>/s);
  const hint = await withPlugin(given, "hint ./p.mjs 2 --format jsonl");
  expect(items(hint.stdout)).toMatchObject([{ action: "place", row: 0, column: 1, value: "0" }]);
  const [check] = items((await withPlugin("", "check ./p.mjs 2 --format jsonl")).stdout);
  expect(check.differences).toEqual([0, 1].map((column) => ({ row: 0, column })));
  expect((await withPlugin("", "judge ./p.mjs 2 -", { stdin: "0 1\n1 0" })).status).toBe(0);
});

test("one with no words of its own is explained by its board's cells", async () => {
  const given = (choices) => `parse: () => [{ spec: 2, givens: { required: ${choices} } }],`;
  expect((await withPlugin(given("[[0, 1], [1, 1]]"), "check ./p.mjs 2")).stdout).toContain(
    "no solution has 1 in row 1, column 1 and 1 in row 1, column 2",
  );
  expect((await withPlugin("", "hint ./p.mjs 2")).stdout).toMatch(/guess \d in row 1, column \d/);
});

test.each(['["0"]', '({ rows: "0" })', "({ rows: [[0]] })", "{}"])("the view %s is never printed", async (view) => {
  const { status, stdout, stderr } = await withPlugin(`view: () => ${view},`, "solve ./p.mjs 1 --format jsonl");
  expect([status, stdout, lines(stderr)]).toEqual([1, "", [expect.stringMatching(/"orders".*view must return/)]]);
});

test("specs that only JSON cannot tell apart get their own models", async () => {
  const members = "parse: (text) => [{ spec: new Set(range(Number(text))) }], model: ({ size }) => orders(size),";
  expect(lines((await withPlugin(members, "solve ./p.mjs 1..3 --format line")).stdout)).toHaveLength(1 + 2 + 6);
  expect((await withPlugin(members, "count ./p.mjs 1..3 --format bfile")).stdout).toBe("1 1\n2 2\n3 6\n");
});

test("its options become flags, under another name where a command has that flag", async () => {
  const members = `options: {
    maxRun: { type: "integer", description: "", default: 1 },
    flip: { type: "boolean", description: "", default: true },
    limit: { type: "string", description: "" },
  },
  parse: (text, options) => [{ spec: 1, notes: [JSON.stringify(options)] }],`;
  const { stderr } = await withPlugin(members, "solve ./p.mjs 1 --max-run 3 --no-flip --puzzle-limit x --limit 1");
  expect(JSON.parse(stderr.replace("note: ", ""))).toEqual({ maxRun: 3, flip: false, limit: "x" });
});

test("it keeps the flags that it could have had before the commands did", async () => {
  const members = `options: {
    seed: { type: "integer", description: "" },
    maxMemory: { type: "string", description: "" },
  },
  parse: (text, options) => [{ spec: 3, notes: [options.seed + " " + options.maxMemory] }],`;
  for (const [words, count] of [
    ["solve ./p.mjs 3 --format line --seed 5 --max-memory x", 6],
    ["solve ./p.mjs 3 --format line --seed 5 --max-memory x --sample 9 --kit-seed 1", 9],
    ["count ./p.mjs 3 --seed 5 --max-memory x --kit-max-memory 1", 1],
  ]) {
    const run = await withPlugin(members, words);
    expect([run.status, lines(run.stdout).length, run.stderr]).toEqual([0, count, "note: 5 x\n"]);
  }
});

test("options that begin with no are the plugin's own", async () => {
  const members = `options: {
    noLimit: { type: "boolean", description: "", default: false },
    noSymmetry: { type: "boolean", description: "", default: false },
    provedOnly: { type: "boolean", description: "", default: false },
    noOfRows: { type: "integer", description: "" },
    flip: { type: "boolean", description: "", default: false },
    noFlip: { type: "boolean", description: "", default: false },
  },
  parse: (text, options) => [{ spec: 3, notes: [Object.keys(options).filter((name) => options[name]).join()] }],`;
  for (const [words, stdout, set] of [
    ["solve ./p.mjs 3 --format line --no-of-rows 2", 6, "noOfRows"],
    ["solve ./p.mjs 3 --format line --limit 2 --no-limit --no-symmetry --no-flip", 2, "noLimit,noSymmetry,noFlip"],
    ["count ./p.mjs 3 --puzzle-no-symmetry --flip --proved-only", 1, "noSymmetry,provedOnly,flip"],
  ]) {
    const run = await withPlugin(members, words);
    expect([run.status, lines(run.stdout).length, run.stderr]).toEqual([0, stdout, `note: ${set}\n`]);
  }
});

test.skipIf(process.features.typescript)("a TypeScript plugin that Node cannot run gets advice", async () => {
  const { status, stderr } = await cli("solve ./p.ts 3", { cwd: scratch({ "p.ts": pluginSource() }) });
  expect([status, lines(stderr)]).toEqual([1, [expect.stringMatching(/cannot run TypeScript, so compile it/)]]);
});

test.each([
  ["parse", 'parse() { throw new Error("boom"); }'],
  ["model", 'model() { throw "boom"; }'],
  ["view", 'view() { throw new TypeError("boom"); }'],
  ["a check", 'model: (n) => orders(n, { variables: [0], check() { throw new Error("boom"); } })'],
])("an exception in %s is reported with the plugin's name, on one line", async (_, members) => {
  const { status, stderr } = await withPlugin(members, "solve ./p.mjs 3");
  expect([status, lines(stderr)]).toEqual([1, [expect.stringMatching(/"orders".*boom/)]]);
});

test.each([
  ["export const a = 1;", 2, /not a plugin/],
  ["export default { name: 'x' };", 2, /not a plugin/],
  ["\nthrow new Error('boom');", 1, /failed to load: boom \(p\.mjs:2\)/],
  ["export default {", 1, /failed to load.*node --check/],
])("the module %j is refused on one line", async (source, expected, message) => {
  const { status, stderr } = await cli("solve ./p.mjs 3", { cwd: scratch({ "p.mjs": source }) });
  expect([status, lines(stderr)]).toEqual([expected, [expect.stringMatching(message)]]);
});

test("control characters in rows, notes and errors are spelled out", async () => {
  const members = `*parse(text) { yield { spec: 1, notes: [text], text }; throw new PuzzleKitError("INVALID_INPUT", text); },
  view: ({ text }) => ({ rows: [text] }),`;
  const text = "a\x1b[2J\x9b\x07\u202e";
  const { stdout, stderr } = await withPlugin(members, ["solve", "./p.mjs", text, "--format", "jsonl"]);
  expect(stdout + stderr).toMatch(/^[ -~\n]+$/);
  expect([items(stdout), lines(stderr).length]).toEqual([[[text]], 2]);
});

test("the model cache tells apart specs that JSON would confuse", () => {
  const model = cacheModels({ model: () => defineModel({ domains: [], constraints: [] }) });
  const specs = () => [new Set([1]), new Set([2]), new Map([[1, 2]]), [1], [null], [Number.NaN], {}, ["1"]];
  const models = specs().map(model);
  expect(new Set(models).size).toBe(8);
  expect(specs().map((spec) => models.indexOf(model(spec)))).toEqual(range(8));
  expect(model(new Date(1))).not.toBe(model(new Date(2)));
});

test("the model cache shares models by spec, and is bounded in number and in size", () => {
  const model = cacheModels({ model: ({ n }) => defineModel({ domains: [range(n)], constraints: [] }) });
  const first = model({ n: 1 });
  expect(model({ n: 1 })).toBe(first);
  for (const n of range(2, 50)) model({ n });
  expect(model({ n: 1 })).not.toBe(first);
  const large = model({ n: 200_000 });
  model({ n: 60 });
  expect(model({ n: 200_000 })).not.toBe(large);
});
