import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { BIN, cli, items, lines, ROOT, scratch, start } from "./cli.js";

const DOMINATION = "./docs/examples/domination-puzzle.js";

/** Whether every square is in line with a queen. */
function dominates(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((text, x) => ({ x, y, text })));
  const inLine = (a, b) => a.x === b.x || a.y === b.y || Math.abs(a.x - b.x) === Math.abs(a.y - b.y);
  return squares.every((a) => squares.some((b) => b.text === "Q" && inLine(a, b)));
}

/**
 * A plugin that maximizes its number of 1s among n bits. Size 2 has no solution. From size 20 on, a check that is too
 * wide to tabulate asks for four 0s, and long before a proof has tried all the rest, says "stuck" and
 * never returns; at 21, at once.
 */
const BITS = `import { defineModel, range } from "${pathToFileURL(join(ROOT, "packages/core/dist/index.js"))}";
let calls = 0;
function check(values) {
  if (values.length < 20) return values.length !== 2;
  if (values.length === 21 || ++calls > 800) { console.error("stuck"); for (;;); }
  return values.filter((bit) => bit === 0).length >= 4;
}
export default {
  apiVersion: 1, name: "bits", description: "Bits", examples: ["1"],
  parse: (text) => [{ spec: Number(text), givens: text.trim() === "4" ? { forbidden: [[0, 1]] } : undefined }],
  model: (n) => defineModel({
    domains: range(n).map(() => [0, 1]),
    constraints: [{ variables: range(n), check }],
    objective: { goal: "maximize", score: (_variable, value) => (n === 5 ? 0.5 : value) },
  }),
  view: (_instance, values) => ({ rows: [values.join("")] }),
};`;
const bits = (words, stdin = "") => start(`optimize ./p.mjs ${words}`, { stdin, cwd: scratch({ "p.mjs": BITS }) });

test("the optima of queen domination are the published ones (OEIS A075458)", async () => {
  const { status, stdout, stderr } = await cli(`optimize ${DOMINATION} 1..6 --format json`);
  expect([status, stderr]).toEqual([0, ""]);
  const results = JSON.parse(stdout);
  expect(results).toMatchObject(
    [1, 1, 1, 2, 3, 3].map((value, i) => ({ instance: `${i + 1}`, status: "optimal", value })),
  );
  for (const { solution, value } of results) {
    expect([dominates(solution), solution.join("").match(/Q/g).length]).toEqual([true, value]);
  }
});

test("each format shows optima, givens and an instance with no solution", async () => {
  const run = (format) => bits(`2..4 --format ${format}`).ended;
  expect(await run("text")).toMatchObject({
    status: 0,
    stdout: "size 2: no solutions\nsize 3: optimal: 3\n111\nsize 4: optimal: 3\n0111\n",
  });
  expect(items((await run("jsonl")).stdout)[0]).toEqual({ instance: "2", status: "none", value: null, solution: null });
  expect(await run("line")).toMatchObject({
    stdout: "111\n0111\n",
    stderr: "size 2: no solutions\nsize 3: optimal: 3\nsize 4: optimal: 3\n",
  });
  expect((await run("svg")).stdout.match(/size \d: optimal: 3/g)).toHaveLength(2);
});

test("a model with no objective, or a bad score, is refused", async () => {
  const refusal = (status, text) => ({ status, stdout: "", stderr: expect.stringMatching(text) });
  expect(await cli("optimize nqueens 8 --format json")).toMatchObject(refusal(2, /"nqueens".*no objective/));
  expect(await bits("5 --format json").ended).toMatchObject(refusal(1, /"bits" failed.*safe integer/));
});

describe("a run that is cut short gives its best so far", () => {
  test("at a timeout", async () => {
    const { status, stdout } = await cli(`optimize ${DOMINATION} 14 --timeout 3`);
    const [title, ...rows] = lines(stdout);
    expect([status, dominates(rows)]).toEqual([124, true]);
    expect(title).toBe(`best so far, unproved: ${rows.join("").match(/Q/g).length}`);
  });

  const interrupted = async (format, sizes) => {
    const { child, shown, ended } = bits(`- --format ${format}`, sizes);
    await shown("stderr", /stuck/);
    child.kill("SIGINT");
    return ended;
  };

  test("at Ctrl-C, even in a plugin's endless loop", async () => {
    const { status, stdout } = await interrupted("json", "19..20");
    const [finished, { solution, ...rest }] = JSON.parse(stdout);
    expect(finished).toMatchObject({ status: "optimal", value: 19 });
    expect([status, rest]).toEqual([
      130,
      { instance: "20", status: "stopped", value: solution[0].split("1").length - 1 },
    ]);
  });

  test("in an SVG", async () => {
    const { status, stdout } = await interrupted("svg", "20");
    expect([status, stdout]).toEqual([130, expect.stringMatching(/best so far, unproved: \d+.*<\/svg>\n$/s)]);
  });

  test("or says that it has none, which is not to say that there is none", async () => {
    expect(await interrupted("text", "21")).toMatchObject({
      status: 130,
      stdout: "",
      stderr: expect.stringContaining("stopped before any solution"),
    });
  });
});

const shell = (command) => spawnSync("sh", ["-c", command], { encoding: "utf8", cwd: ROOT }).stdout;

test.skipIf(!shell("script --version").includes("util-linux"))("a terminal is shown each improvement", () => {
  const shown = shell(`script -qec '"${process.execPath}" "${BIN}" optimize ${DOMINATION} 6 >/dev/null' /dev/null`);
  const values = [...shown.matchAll(/^found (\d+) after/gm)].map(([, value]) => Number(value));
  expect(values.at(-1)).toBe(3);
  expect(values).toEqual([...new Set(values)].sort((a, b) => b - a));
});
