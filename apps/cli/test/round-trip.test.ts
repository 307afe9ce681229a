// The commands run in this process, with only the pipe to stdout replaced.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineModel, parseInstances, range, table } from "@puzzle-kit/core";
import { cacheModels } from "@puzzle-kit/core/internal";
import nqueens from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { run as check } from "../src/commands/check.js";
import { run as generate } from "../src/commands/generate.js";
import { COMMANDS } from "../src/commands/index.js";
import { run as judge } from "../src/commands/judge.js";
import { run as solve } from "../src/commands/solve.js";
import { Output } from "../src/io/output.js";
import { Deadline } from "../src/run/deadline.js";
import { items, scratch } from "./cli.js";

const written = vi.hoisted(() => ({ 1: "", 2: "" }));
vi.mock("../src/io/channel.js", () => ({
  Channel: class {
    constructor(readonly descriptor) {}
    write(text) {
      written[this.descriptor] += text;
    }
  },
}));

const formatsOf = (command) => COMMANDS.find(({ name }) => name === command).formats;

/** Runs commands on one plugin. Each operand is handed over as a file. */
function hostOf(puzzle, options, folder) {
  const plugin = { puzzle, url: "", model: cacheModels(puzzle) };
  return async (command, texts, format, flags = {}, isTerminal = false) => {
    const operands = texts.map((text, i) => {
      if (command === generate) return text;
      writeFileSync(join(folder, `${i}.txt`), text);
      return join(folder, `${i}.txt`);
    });
    const output = Object.assign(new Output(format), { isTerminal });
    written[1] = "";
    const status = await command({ plugin, options, operands, flags, output, deadline: new Deadline(undefined) });
    output.end(true);
    return { status, stdout: written[1] };
  };
}

async function expectRoundTrip(folder, puzzle, input, options, { limit = undefined, onTerminal = false } = {}) {
  const run = hostOf(puzzle, options, folder);
  const total = items((await run(solve, [input], "jsonl", { order: "any" })).stdout).length;
  const valid = Math.min(total, limit ?? total);
  for (const format of [...formatsOf("solve"), ...(onTerminal ? ["terminal"] : [])]) {
    const isTerminal = format === "terminal";
    const { stdout } = await run(
      solve,
      [input],
      isTerminal ? "text" : format,
      { order: "any", limit: valid },
      isTerminal,
    );
    const verdict = await run(judge, [input, stdout], "jsonl");
    expect([verdict.status, items(verdict.stdout)], `${format}:\n${stdout.slice(0, 500)}`).toMatchObject([
      valid === total ? 0 : 3,
      [{ valid: `${valid}`, invalid: "0", duplicate: "0", missing: `${total - valid}` }],
    ]);
  }
}

const limits = fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined, freq: 2 });
const grid = (height, width, cell) =>
  fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: height, maxLength: height });
const drawn = (rows) => rows.map((row) => row.join("")).join("\n");
const runs = { numRuns: Number(process.env.RUNS ?? 6) };

describe("judge reads what solve writes", () => {
  const stripes = (n) =>
    range(n)
      .map((row) => "ABCDEFGH"[row].repeat(n))
      .join("\n");
  test.each([
    ...["1", "2", "3", "4"].map((n) => [nqueens, n, {}]),
    [nqueens, "11", { given: "a2,b4,c6" }],
    [nqueens, "10", { variant: "amazons" }],
    [sudoku, "1.../..2./.3../...4", {}],
    [sudoku, "11../..../..../....", {}],
    [sudoku, "....35/....../3.1..4/...2../..6.../4.....", {}],
    ...[(v) => v + 1, (v) => v.toString(16).toUpperCase(), (v) => "ABCDEFGHIJKLMNOP"[v]].map((symbol) => [
      sudoku,
      range(16)
        .map((r) =>
          range(16)
            .map((c) => (r === 0 ? "." : symbol((4 * r + (r >> 2) + c) % 16)))
            .join(" "),
        )
        .join("\n"),
      {},
    ]),
    [starBattle, "A", {}],
    [starBattle, "AA\nBB", {}],
    [starBattle, stripes(5), {}],
    [starBattle, stripes(8), { stars: 2 }],
    [polyomino, "4x1", { pieces: "##", unlimited: true }],
    [polyomino, "1x1", { pieces: "#" }],
    [polyomino, "9x9", { pieces: "#", unlimited: true }],
    [polyomino, "70x1", { pieces: "#", unlimited: true }],
    [polyomino, "1x4", { pieces: "#.#", unlimited: true }],
    [polyomino, "##\n..\n##", { pieces: "##,#,#" }],
    [polyomino, "3x20", {}],
  ])("for a built-in puzzle (%#)", (puzzle, input, options) =>
    expectRoundTrip(scratch(), puzzle, input, options, { onTerminal: true }),
  );

  const side = fc.integer({ min: 1, max: 3 });
  test.each([
    [
      nqueens,
      fc.tuple(
        fc.integer({ min: 1, max: 7 }).map(String),
        fc.record({ variant: fc.constantFrom("queens", "amazons", "toroidal") }),
      ),
    ],
    [
      sudoku,
      grid(4, 4, fc.nat(3)).map((kept) => [
        drawn(kept.map((row, r) => row.map((k, c) => (k === 0 || r === 0 ? ((2 * r + (r >> 1) + c) % 4) + 1 : ".")))),
        {},
      ]),
    ],
    [
      starBattle,
      grid(5, 5, fc.nat(9)).map((rows) => [
        drawn(rows.map((row, r) => row.map((k, c) => "ABCDE"[c > 0 && k < 5 ? k : r]))),
        {},
      ]),
    ],
    [
      polyomino,
      fc.tuple(
        fc
          .tuple(side, side)
          .chain(([h, w]) => grid(h, w, fc.constantFrom(..."###.")))
          .map(drawn)
          .filter((board) => board.includes("#")),
        fc.record({
          pieces: fc.constantFrom("#", "##", "#,##", "##,##/#."),
          unlimited: fc.boolean(),
          flip: fc.boolean(),
        }),
      ),
    ],
  ])("for any small instance (%#)", async (puzzle, instances) => {
    const folder = scratch();
    const property = fc.asyncProperty(instances, limits, ([input, options], limit) =>
      expectRoundTrip(folder, puzzle, input, options, { limit }),
    );
    await fc.assert(property, runs);
  });

  const numbersIn = (rows) => (rows.join(" ").match(/-?\d+/g) ?? []).map(Number);
  const views = {
    "numbers in a row": (x) => [x.join(" ")],
    "a number a row": (x) => x.map(String),
    "JSON of its own": (x) => [JSON.stringify(x)],
    "rows like titles": (x) => ["Solution", ...x.map((value) => `# total: ${value}`)],
    "blank and ruled rows": (x) => ["", ...x.flatMap((value) => [`  ${value} `, "", "---"])],
    "quotes, tabs and colours": (x) => x.map((value) => `"\x1b[1m\t${value}\\`),
    "numbers backwards": (x) => [x.toReversed().join(" ")],
    "rows that come and go": (x) =>
      x.flatMap((value, i) => (value > 0 ? [`take ${value} of ${"abc"[i]}`] : value ? [`${value}${"abc"[i]}`] : [])),
  };
  const readable = Object.keys(views).slice(0, 5);
  const lines = [undefined, (x) => x.join(" "), (x) => `<${x.join("|")}>`];
  const value = fc.constantFrom(0, 1, 2, 10, 119, -1, -40, 1234567, Number.MAX_SAFE_INTEGER);
  const tables = side.chain((n) =>
    fc.tuple(fc.constant(n), fc.array(fc.array(value, { minLength: n, maxLength: n }), { maxLength: 5 })),
  );

  test.each(Object.entries(views))("for a plugin that prints %s", async (name, rowsOf) => {
    const folder = scratch();
    const property = fc.asyncProperty(
      tables,
      fc.constantFrom(...lines),
      fc.boolean(),
      limits,
      ([n, rows], line, reads, limit) => {
        const domains = range(n).map((i) => [...new Set([0, ...rows.map((row) => row[i])])]);
        const puzzle = {
          apiVersion: 1,
          name: "table",
          description: "The rows of a table",
          examples: [],
          parse: () => [{ spec: 0 }],
          model: () => defineModel({ domains, constraints: [table(range(n), rows)] }),
          view: (_, values) => ({ rows: rowsOf(values), line: line?.(values) }),
          readAnswer: reads && readable.includes(name) ? (_, answer) => numbersIn(answer) : undefined,
        };
        return expectRoundTrip(folder, puzzle, "it", {}, { limit });
      },
    );
    await fc.assert(property, runs);
  });

  test("but refuses a picture that was changed", async () => {
    const run = hostOf(nqueens, {}, scratch());
    const { stdout } = await run(solve, ["4"], "svg", { order: "any" });
    await expect(run(judge, ["4", stdout.replace("M48 0m", "M0 0m")], "text")).rejects.toThrow(
      /:\d+: cannot read this picture/,
    );
  });
});

test.each([
  [sudoku, "4", {}],
  [sudoku, "6", {}],
  [sudoku, "9", {}],
  [starBattle, "5", {}],
  [starBattle, "7", {}],
  [starBattle, "10", { stars: 2 }],
])("check reads what generate writes (%#)", async (puzzle, size, options) => {
  const folder = scratch();
  const [make, read] = [hostOf(puzzle, options, folder), hostOf(puzzle, {}, folder)];
  const property = fc.asyncProperty(fc.nat().map(String), async (seed) => {
    const flags = { seed, count: 2 };
    const made = items((await make(generate, [size], "jsonl", flags)).stdout);
    const expected = made.map(({ solution }) => ({ verdict: "unique", solutions: [solution] }));
    for (const format of formatsOf("generate")) {
      const { stdout } = await make(generate, [size], format, flags);
      const texts =
        format === "text"
          ? [stdout]
          : (format === "json" ? JSON.parse(stdout) : items(stdout)).map((item) => item.puzzle);
      const verdicts = [];
      for (const text of texts) verdicts.push(...items((await read(check, [text], "jsonl")).stdout));
      expect(verdicts, stdout).toMatchObject(expected);
    }
    expect([...parseInstances(puzzle, made[0].puzzle)]).toHaveLength(1);
  });
  await fc.assert(property, { numRuns: 2 });
});
