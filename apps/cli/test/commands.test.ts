import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cli, items, lines, scratch } from "./cli.js";
import { pluginSource } from "./plugin.js";

const FOUR = [
  [".Q..", "...Q", "Q...", "..Q."],
  ["..Q.", "Q...", "...Q", ".Q.."],
];
const EASY = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const EASY_SOLVED = "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
const SPARSE = "......1........2........3.............................123.............4.........5";

function isSafe(columns) {
  return columns.every((a, i) => columns.every((b, j) => j <= i || (a !== b && Math.abs(a - b) !== j - i)));
}

describe("solve", () => {
  test("prints 92 different, safe boards, as plain rows", async () => {
    const { status, stdout, stderr } = await cli("solve nqueens 8");
    const boards = stdout.trimEnd().split("\n\n");
    expect([status, stderr, boards.length, new Set(boards).size]).toEqual([0, "", 92, 92]);
    expect(stdout).toMatch(/^[.Q\n]+$/);
    expect(boards.every((board) => isSafe(lines(board).map((row) => row.indexOf("Q"))))).toBe(true);
  });

  test("has the json, jsonl and line formats", async () => {
    const print = async (format) => (await cli(`solve nqueens 4 --order lexicographic --format ${format}`)).stdout;
    expect(JSON.parse(await print("json"))).toEqual(FOUR);
    expect(items(await print("jsonl"))).toEqual(FOUR);
    expect(await print("line")).toBe("1 3 0 2\n2 0 3 1\n");
  });

  test("puts every board into one SVG document", async () => {
    const { stdout } = await cli("solve nqueens 4 --format svg");
    expect(stdout).toMatch(/^<svg [^>]*>\n(<g [^>]*>\n<svg [\s\S]*?<\/svg>\n<\/g>\n){2}<\/svg>\n$/);
  });

  test("no solution is an answer", async () => {
    expect(await cli("solve nqueens 3 --format json")).toMatchObject({ status: 0, stdout: "[]\n" });
  });

  test("--limit is per instance, and --up-to-symmetry gives one of each class", async () => {
    const limited = await cli("solve nqueens 4..6 --limit 3 --format line");
    expect(lines(limited.stdout).map((line) => line.split(" ").length)).toEqual([4, 4, 5, 5, 5, 6, 6, 6]);
    expect(lines((await cli("solve nqueens 8 --up-to-symmetry --format line")).stdout)).toHaveLength(12);
  });

  test("a puzzle's flag that is repeated is refused, not half obeyed", async () => {
    const { status, stdout, stderr } = await cli("solve nqueens 8 --given b4 --given d5");
    expect([status, stdout, lines(stderr)]).toEqual([
      2,
      "",
      [expect.stringContaining("--given may be used only once")],
    ]);
  });

  test("a puzzle's flags may come before or after it", async () => {
    for (const words of ["nqueens 10 --variant amazons", "--variant amazons nqueens 10"]) {
      expect(lines((await cli(`solve ${words} --format line`)).stdout)).toHaveLength(4);
    }
  });
});

describe("check", () => {
  test("names the two clues that clash", async () => {
    const grid = `${".".repeat(72)}7...7....`;
    const [item] = items((await cli(`check sudoku ${grid} --format jsonl`)).stdout);
    expect(item).toMatchObject({ instance: "1", verdict: "none", solutions: [] });
    expect(item.contradiction.required).toEqual([
      { row: 8, column: 0, value: "7" },
      { row: 8, column: 4, value: "7" },
    ]);
    expect((await cli(`check sudoku ${grid}`)).stdout).toMatch(/^none\n.*row 9, column 1.*row 9, column 5/s);
  });

  test("settles sparse grids, and marks where two solutions differ", async () => {
    const stdin = `${SPARSE}\n${SPARSE.replace("5", ".")}\n${EASY}\n`;
    const { status, stdout } = await cli("check sudoku - --format json", { stdin });
    const [none, multiple, unique] = JSON.parse(stdout);
    expect([status, none.verdict, multiple.verdict, unique.verdict]).toEqual([0, "none", "multiple", "unique"]);
    expect(unique.solutions.flat().join("")).toBe(EASY_SOLVED);
    const [a, b] = multiple.solutions.map((rows) => [...rows.join("")]);
    const differing = a.flatMap((digit, cell) => (digit === b[cell] ? [] : [cell]));
    expect(multiple.differences.map(({ row, column }) => 9 * row + column)).toEqual(differing);
  });

  test("keeps a verdict whose explanation runs out of time, and goes on", async () => {
    // The small rule refutes at once. Whether the large ones would do without it takes 2^n steps to tell.
    const model = `model: (n) => {
      const never = (variables) => ({ variables, check: () => false });
      const constraints = n > 1 ? [never(range(n)), { variables: [0], check: () => false }, never(range(n))] : [];
      return defineModel({ domains: range(n).map(() => range(Math.min(n, 2))), constraints });
    },`;
    const cwd = scratch({ "slow.mjs": pluginSource(model) });
    const words = "check ./slow.mjs - --expect unique";
    const [text, json] = await Promise.all(
      [words, `${words} --format jsonl`].map((each) => cli(each, { cwd, stdin: "60\n1" })),
    );
    expect(text).toMatchObject({ status: 3, stdout: "instance 1: none\ninstance 2: unique\n" });
    expect(text.stderr).toContain("1 verdict would take too long to explain");
    expect(items(json.stdout)).toEqual([
      { instance: "1", verdict: "none", solutions: [] },
      { instance: "2", verdict: "unique", solutions: [["0"]] },
    ]);
  });

  test("--expect unique gives status 3, and only then is the number of stars said to be assumed", async () => {
    const multiple = await cli("check star-battle AABB/AABB/CCDD/CCDD --expect unique");
    expect(multiple).toMatchObject({ status: 3, stdout: expect.stringMatching(/^multiple\n/) });
    expect(multiple.stderr).toMatch(/assum/);
    const unique = await cli("check star-battle BABB/BBBB/CCDD/CCDD --expect unique");
    expect(unique).toMatchObject({ status: 0, stdout: expect.stringMatching(/^unique\n/), stderr: "" });
  });
});

describe("judge", () => {
  test.each(["text", "json", "line"])("accepts what solve prints as %s", async (format) => {
    const { stdout: stdin } = await cli(`solve nqueens 7 --format ${format}`);
    const { status, stdout } = await cli("judge nqueens 7 - --format jsonl", { stdin });
    expect([status, items(stdout)]).toMatchObject([0, [{ invalid: "0", duplicate: "0", missing: "0", valid: "40" }]]);
  });

  test.each([
    ["text", 0],
    ["json", 0],
    ["jsonl", 0],
    ["line", 3],
  ])("with --exact-format, what solve prints as %s ends with %i", async (format, wanted) => {
    const { stdout: stdin } = await cli(`solve nqueens 4 --format ${format}`);
    const { status, stdout } = await cli("judge nqueens 4 - --exact-format --format jsonl", { stdin });
    const summary = expect.stringMatching(wanted ? /must be written as \["/ : /^right and complete: 2 solutions$/);
    expect([status, items(stdout)]).toMatchObject([wanted, [{ isRight: !wanted, summary }]]);
  });

  test("shows the invalid, the repeated and the missing", async () => {
    const cwd = scratch({ "mine.py.txt": "[(1, 3, 0, 2),\n (0, 1, 2, 3),\n (1, 3, 0, 2)]" });
    const { status, stdout } = await cli("judge nqueens 4 mine.py.txt", { cwd });
    expect(status).toBe(3);
    expect(stdout).toMatch(/^1 valid, 1 invalid, 1 duplicate, 1 missing\n/);
    expect(stdout).toMatch(/answer 2 \(line 2\).*diagonal/);
    expect(stdout).toContain("answer 3 (line 3) repeats answer 1");
    expect(stdout).toContain(FOUR[1].join("\n"));
  });
});

describe("hint", () => {
  test("gives one step, or with --all a path that agrees with the solution", async () => {
    const first = items((await cli(`hint sudoku ${EASY} --format jsonl`)).stdout);
    const path = items((await cli(`hint sudoku ${EASY} --all --format jsonl`)).stdout);
    expect(first).toEqual([path[0]]);
    expect(path[0].reason).toContain(`row ${path[0].row + 1}`);
    const board = [...EASY];
    for (const { action, row, column, value } of path) if (action === "place") board[9 * row + column] = value;
    expect(board.join("")).toBe(EASY_SOLVED);
  });

  test("points out a wrong mark", async () => {
    const cwd = scratch({ "mine.txt": `5${EASY.slice(1)}`.replace(/.{9}/g, "$&\n") });
    const { stdout } = await cli(`hint sudoku ${EASY} --marks mine.txt --format jsonl`, { cwd });
    expect(items(stdout)).toMatchObject([{ action: "remove", row: 0, column: 0, value: "5", technique: "mistake" }]);
  });

  test("says when there is nothing to do", async () => {
    expect(await cli(`hint sudoku ${EASY_SOLVED}`)).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringContaining("solved"),
    });
  });
});

describe("generate", () => {
  test("every board passes check", async () => {
    const { stdout: stdin } = await cli("generate star-battle 8 --count 20 --seed 1");
    const { status, stdout } = await cli("check star-battle - --expect unique --format jsonl", { stdin });
    expect([status, items(stdout).map((item) => item.verdict)]).toEqual([0, Array(20).fill("unique")]);
  });

  test("the seed that it reports repeats the run, whatever the count", async () => {
    const first = await cli("generate sudoku 9 --difficulty easy --format jsonl");
    const seed = /--seed (\d+)/.exec(first.stderr)?.[1];
    const again = await cli(`generate sudoku 9 --difficulty easy --format json --count 2 --seed ${seed}`);
    const [item, other] = JSON.parse(again.stdout);
    expect(items(first.stdout)).toEqual([item]);
    expect(item).toMatchObject({ puzzle: expect.stringMatching(/^[.1-9]{81}$/), difficulty: "easy" });
    expect(item.solution.join("")).toMatch(new RegExp(`^${item.puzzle}$`));
    expect(other.puzzle).not.toBe(item.puzzle);
  });

  test("a difficulty that cannot be reached ends with a message", async () => {
    const { status, stdout, stderr } = await cli("generate sudoku 4 --difficulty expert --seed 1");
    expect([status !== 0, stdout, lines(stderr).length]).toEqual([true, "", 1]);
    expect(stderr).toContain("(2000 attempts: 2000 easy)");
  });
});

describe("count", () => {
  test.each(["auto", "search"])("odd sizes repeat no board, by --method %s", async (method) => {
    const { stdout } = await cli(`count nqueens 1..9 --up-to-symmetry --method ${method} --format jsonl`);
    const counts = items(stdout).map(({ total, classes }) => `${total}/${classes}`);
    expect([1, 5, 7, 9].map((n) => counts[n - 1])).toEqual(["1/1", "10/2", "40/6", "352/46"]);
  });

  test("identical pieces are not counted as labelled", async () => {
    const { stdout } = await cli("count polyomino 2x4 --pieces ##,##,##,## --up-to-symmetry --format jsonl");
    expect(items(stdout)).toMatchObject([{ total: "5", classes: "4" }]);
  });

  test("a timeout does not look like no solution", async () => {
    expect(await cli("count nqueens 24 --timeout 1")).toMatchObject({ status: 124, stdout: "" });
    const { status, stdout } = await cli("count nqueens 3 --timeout 30 --format jsonl");
    expect([status, items(stdout)]).toMatchObject([0, [{ total: "0" }]]);
  });
});

describe("about itself", () => {
  test("list names the puzzles, their flags and the Queens game", async () => {
    expect((await cli("list")).stdout).toMatch(
      /nqueens.*--variant.*sudoku.*star-battle.*Queens.*polyomino.*--no-flip/s,
    );
    const names = JSON.parse((await cli("list --format json")).stdout).map((item) => item.name);
    expect(names.join(" ")).toBe(
      "nqueens sudoku star-battle polyomino kenken kakuro nonogram slitherlink hashi nurikabe",
    );
  });

  test("help has examples, and a puzzle's own flags", async () => {
    expect(await cli("--help")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples:.*solve nqueens/s),
    });
    expect((await cli("solve star-battle --help")).stdout).toMatch(/--limit.*--stars.*Examples:/s);
    expect(await cli([])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("Usage:") });
  });

  test("the first help page fits a terminal of 80 columns", async () => {
    expect(lines((await cli("--help")).stdout).filter((line) => line.length > 80)).toEqual([]);
  });

  test("--version is the package's", async () => {
    const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
    expect(await cli("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  });
});
