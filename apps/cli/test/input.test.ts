import { truncateSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { cli, items, lines, scratch, start } from "./cli.js";

const SMALL_HEAP = [process.execPath, "--max-old-space-size=256"];
const SUDOKU = "12..3...2.4....1";

function expectRefusal({ status, stdout, stderr }, message) {
  expect({ status, stdout, stderr: lines(stderr) }).toEqual({
    status: 2,
    stdout: "",
    stderr: [expect.stringMatching(message)],
  });
}

test.each([
  ["solve nqueens abc", /"abc" is not a file; read as text/],
  ["solve nqueens 0", /read as a size.*3,?000/],
  ["solve nqueens -3", /"-3"/],
  ["solve nqueens 8.5", /"8.5"/],
  ["solve nqueens 3001", /3,?000/],
  ["solve nqueens 1000000000", /3,?000/],
  ["count nqueens 1..99999999", /read as a range/],
  ["count polyomino 99999x99999", /read as a size/],
  ["check sudoku puzzles/today.txt", /"puzzles\/today.txt" is not a file/],
  ["check sudoku -", /stdin/],
  ["solve nqeens 8", /unknown puzzle "nqeens".*nqueens/],
  ["slove nqueens 8", /Did you mean solve/],
  ["solve nqueens", /missing.*input/],
  ["solve nqueens 8 --stars 2", /unknown option '--stars'/],
  ["solve nqueens 8 --variant rooks", /amazons/],
  ["solve nqueens 8 --limit 1.5", /whole number/],
  ["solve nqueens 8 --timeout soon", /seconds/],
  ["check nqueens 8 --format svg", /jsonl/],
  ["judge nqueens 4..5 []", /one instance/],
  ["judge nqueens 4 answers.json", /no such file/],
  ["generate nqueens 8", /cannot generate/],
  ["generate star-battle 3", /3/],
])("%s gets one line and status 2", async (words, message) => {
  expectRefusal(await cli(words, { runtime: SMALL_HEAP }), message);
});

test("a size is never taken for a file", async () => {
  const cwd = scratch({ "4": "5" });
  expect(lines((await cli("solve nqueens 4 --format line", { cwd })).stdout)).toHaveLength(2);
  expect(lines((await cli("solve nqueens ./4 --format line", { cwd })).stdout)).toHaveLength(10);
});

test("a file, UTF-16 on stdin and inline text with dashes and slashes all read alike", async () => {
  const rows = SUDOKU.replace("1", ".").match(/.{4}/g);
  const cwd = scratch({ "grid.txt": rows.join("\n") });
  const stdin = Buffer.from(`\ufeff${rows.join("\r\n")}`, "utf16le");
  const expected = await cli("check sudoku grid.txt", { cwd });
  expect(expected.status).toBe(0);
  expect(await cli("check sudoku -", { stdin })).toEqual(expected);
  expect(await cli(["check", "sudoku", rows.join("/").replaceAll(".", "-")])).toEqual(expected);
});

test("a bad instance gives its line, after the earlier results", async () => {
  const cwd = scratch({ "puzzles.txt": `${SUDOKU}\n${SUDOKU}\n${SUDOKU.slice(1)}\n${SUDOKU}\n` });
  const { status, stdout, stderr } = await cli("check sudoku puzzles.txt --format json", { cwd });
  expect([status, JSON.parse(stdout).map((item) => item.instance)]).toEqual([2, ["1", "2"]]);
  expect(stderr).toMatch(/^puzzle-kit: puzzles\.txt:3: .*15\n$/);
});

test("the items of a range are named by their size", async () => {
  const { stdout } = await cli("check nqueens 3..4 --format jsonl");
  expect(items(stdout)).toMatchObject([
    { instance: "3", verdict: "none" },
    { instance: "4", verdict: "multiple" },
  ]);
});

test("a binary file and a 1 GB line are refused in a small heap", async () => {
  const cwd = scratch({ binary: Uint8Array.from({ length: 5000 }, (_, index) => index * 37), huge: "1" });
  truncateSync(join(cwd, "huge"), 1e9);
  expectRefusal(await cli("check sudoku binary", { cwd, runtime: SMALL_HEAP }), /binary: .*binary/);
  expectRefusal(await cli("check sudoku huge", { cwd, runtime: SMALL_HEAP }), /huge: .*limit/);
});

test("endless input is refused in a small heap", async () => {
  const { child, ended } = start("check sudoku -", { stdin: null, runtime: SMALL_HEAP });
  const chunk = Buffer.alloc(1 << 20, "1");
  new Readable({
    read() {
      this.push(chunk);
    },
  }).pipe(child.stdin);
  expectRefusal(await ended, /stdin: .*limit/);
});
