import { expect, test } from "vitest";
import { cli, scratch } from "./cli.js";
import { pluginSource } from "./plugin.js";

const LOCKED = "7.3..9...2......94..9...38.....8....4.1.75....3..41........4..11....3.7.....57.42";
const REACHED = "78346912521..38.94.49.1238.....8641.4.1.75.6..3..41.5......4.311.4..3.7.3..157.42";

const hint = (words, marks, cwd?) => cli(["hint", ...words, "--marks", "-"], { stdin: marks, cwd });
const advised = ({ stderr }) => /--marks file: (.*)/.exec(stderr)?.[1];

test("hint says how to record an elimination, and then goes on", async () => {
  const first = await hint(["sudoku", LOCKED], REACHED);
  expect(advised(first)).toBe("Rule out an 8 in row 6, column 7");
  const second = await hint(["sudoku", LOCKED], `${REACHED}\r\nrule out 8 in row 6 column 7.\r\n`);
  expect(second.stdout).toMatch(/^(Place|Rule out) (?!an 8 in row 6, column 7)/);
});

test.each([
  [["nqueens", "6"]],
  [["star-battle", "https://puzz.link/p?starbattle/6/6/1/h9kssi8bh10c"]],
  [["polyomino", "3x3", "--pieces", "###,##/#.,##/#."]],
])("the steps that hint prints are marks: %j", async (words) => {
  const { stdout: path } = await cli(["hint", ...words, "--all"]);
  expect(await hint(words, path)).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining("solved") });
});

test("steps need no hook, and a wrong one is taken back", async () => {
  const cwd = scratch({ "p.mjs": pluginSource("parse: () => [{ spec: 2, givens: { required: [[0, 1]] } }],") });
  const run = (marks) => hint(["./p.mjs", "2"], marks, cwd);
  const wrong = "Rule out 0 in row 1, column 2\n";
  const { stdout } = await run(wrong);
  expect((await run(wrong + stdout)).stdout).toMatch(/^Place 0 in row 1, column 2/);
  expect((await run("\nPlace 7 in row 1, column 2")).stderr).toMatch(/stdin:2: .* is no choice of this puzzle/);
  expect((await run("1 0")).stderr).toMatch(/stdin:1: .* no readMarks hook/);
});
