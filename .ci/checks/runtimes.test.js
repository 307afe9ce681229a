import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { emptyFolder, ROOT, run, tool } from "./support.js";

const PROGRAM = `
import { count, countClasses, fingerprint, generate, solutions } from "@puzzle-kit/core";
import { countNQueens, nqueensModel, solveNQueens } from "@puzzle-kit/nqueens";
import { allDifferent, list, namedModel } from "@puzzle-kit/named";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
const [[grid], [stars]] = [generate(sudoku, 9, { seed: 7 }), generate(starBattle, 7, { seed: 7 })];
console.log(JSON.stringify({
  boards: solveNQueens(4),
  counts: [countNQueens(12), count(nqueensModel(12)), countClasses(nqueensModel(12))].map(String),
  inOrderFound: [...solutions(nqueensModel(10))].join(" "),
  generated: [grid.text, stars.text],
  named: [...namedModel({ variables: { duty: list(2, ["Ann", "Bob"]) }, constraints: ({ duty }) => [allDifferent(duty)] }).solutions()],
  fingerprint: fingerprint(nqueensModel(12)),
}));`;

let onNode;
/** The program as one file, to run from outside the workspace. */
function writeProgram() {
  const outfile = join(emptyFolder(), "program.mjs");
  buildSync({ stdin: { contents: PROGRAM, resolveDir: join(ROOT, "docs") }, bundle: true, format: "esm", outfile });
  return outfile;
}

beforeAll(() => {
  onNode = run(join(ROOT, "docs"), process.execPath, "--input-type=module", "-e", PROGRAM);
});

test("Node gives the published answers", () => {
  expect(JSON.parse(onNode)).toMatchObject({
    boards: [
      [".Q..", "...Q", "Q...", "..Q."],
      ["..Q.", "Q...", "...Q", ".Q.."],
    ],
    counts: ["14200", "14200", "1787"],
  });
});

test("Deno, with no permissions, gives the same", () => {
  expect(run(ROOT, tool("deno"), "run", "--no-prompt", "--no-config", writeProgram())).toBe(onNode);
});

test.each([
  ["missing", "delete globalThis.WebAssembly"],
  ["forbidden", "WebAssembly.Module = function () { throw new WebAssembly.CompileError('refused') }"],
])("with WebAssembly %s, every answer is the same", (_name, spoil) => {
  expect(run(ROOT, process.execPath, "--import", `data:text/javascript,${spoil}`, writeProgram())).toBe(onNode);
});

test("the command line runs on Deno, with threads and a checkpoint", () => {
  const checkpoint = join(emptyFolder(), "count.checkpoint");
  const deno = (...words) =>
    run(
      ROOT,
      tool("deno"),
      "run",
      "--no-prompt",
      "--no-lock",
      "--allow-read",
      "--allow-write",
      "--allow-env",
      "apps/cli/bin.js",
      ...words,
    );
  expect(deno("solve", "nqueens", "8", "--format", "line").trim().split("\n")).toHaveLength(92);
  const counted = deno("count", "nqueens", "15", "--threads", "2", "--checkpoint", checkpoint, "--format", "jsonl");
  expect([JSON.parse(counted).total, existsSync(checkpoint)]).toEqual(["2279184", true]);
});
