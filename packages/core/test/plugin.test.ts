import { definePuzzle, generate, LIMITS, PuzzleKitError, parseInstances } from "@puzzle-kit/core";
import { bruteForce } from "@puzzle-kit/testing";
import { describe, expect, test } from "vitest";
import { latin, thrown } from "./support.js";

const squares = {
  apiVersion: 1,
  name: "squares",
  description: "Latin squares",
  examples: ["3"],
  options: {
    depth: { type: "integer", min: 1, max: 3, description: "" },
    loud: { type: "boolean", default: true, description: "" },
  },
  *parse(text, options) {
    if (text.startsWith("{")) return yield JSON.parse(text);
    if (Number(text) > 50) throw new PuzzleKitError("INVALID_INPUT", "too large");
    if (text) yield { spec: Number(text), notes: [JSON.stringify(options)] };
  },
  model: latin,
  view: (_instance, values) => ({ rows: [values.join(" ")] }),
  generate({ size, solve, removeClues }) {
    const model = latin(size);
    const { required } = removeClues(model, solve(model, 1)[0]);
    const instance = { spec: size, givens: { required } };
    return { instance, text: JSON.stringify(instance) };
  },
};

test.each([
  [{ apiVersion: 3 }, "needs apiVersion 1 or 2, but has 3"],
  [{ view: undefined }, "plugin squares needs a view function"],
  [{ examples: [3] }, "examples"],
  [{ counter: 1 }, "counter"],
  [{ writeInstance: "text" }, "writeInstance"],
  [{ namedExamples: { Small: "3" } }, "namedExamples that are not an array"],
  [{ namedExamples: [{ name: "Small", input: "3" }, "4"] }, "namedExamples[1]"],
  [{ namedExamples: [{ name: "Small", input: 3 }] }, "namedExamples[0]"],
  [{ options: { a: { type: "float" } } }, 'option a the type "float"'],
  [{ options: { a: { type: "string", default: "x", oneOf: ["y"] } } }, "option a must be one of y"],
])("definePuzzle refuses %j", (change, message) => {
  expect(thrown(() => definePuzzle({ ...squares, ...change }))).toMatchObject({
    code: "PLUGIN",
    message: expect.stringContaining(message),
  });
});

describe("parseInstances", () => {
  test("expands a range, drops a byte-order mark and fills in defaults", () => {
    expect([...parseInstances(squares, "\uFEFF2..4\n", { depth: undefined })]).toEqual(
      [2, 3, 4].map((spec) => ({ spec, notes: ['{"loud":true}'] })),
    );
  });

  test.each([
    ["", {}, "no squares instance"],
    ["5..2", {}, "backwards"],
    ["1..99999999", {}, `limit of ${LIMITS.rangeLength}`],
    ["1..51", {}, "too large"],
    ["3", { depth: 4 }, "depth must be an integer from 1 up to 3, but is 4"],
    ["3", { toString: 1 }, 'no option "toString"'],
  ])("refuses %j with %j before any instance", (text, options, message) => {
    const first = () => parseInstances(squares, text, options)[Symbol.iterator]().next();
    expect(thrown(first)).toMatchObject({ code: "INVALID_INPUT", message: expect.stringContaining(message) });
  });

  test("names the line that is too long", () => {
    expect(thrown(() => parseInstances(squares, `1\r\n2\n${"3".repeat(LIMITS.lineLength + 1)}`)).line).toBe(3);
  });
});

describe("generate", () => {
  const take = (run, length) => Array.from({ length }, () => run.next().value);

  test("gives unique, minimal puzzles that a seed repeats", () => {
    const puzzles = take(generate(squares, 4, { seed: "a" }), 5);
    expect(take(generate(squares, 4, { seed: "a" }), 2)).toEqual(puzzles.slice(0, 2));
    expect(take(generate(squares, 4, { seed: "b" }), 1)[0].text).not.toBe(puzzles[0].text);
    for (const {
      instance: { givens },
      solution,
    } of puzzles) {
      expect(bruteForce(latin(4), { givens })).toEqual([solution]);
      expect(bruteForce(latin(4), { givens: { required: givens.required.slice(1) } }).length).toBeGreaterThan(1);
    }
  });

  test("ends with a message once no new puzzle is left, or none is of that difficulty", () => {
    const seen = [];
    const error = thrown(() => {
      for (const { text } of generate(squares, 2)) seen.push(text);
    });
    expect([error.code, seen.length, new Set(seen).size]).toEqual(["UNSUPPORTED", 8, 8]);
    expect(thrown(() => generate(squares, 2, { difficulty: "hard" }).next()).message).toContain(
      "no hard squares puzzle",
    );
  });

  test.each([
    ["leaves out a clue", ({ spec, givens }) => ({ spec, givens: { required: givens.required.slice(1) } }), "several"],
    ["has another size", ({ givens }) => ({ spec: 5, givens }), "reads back with"],
    [
      "renames the symbols",
      ({ spec, givens }) => ({ spec, givens: { required: givens.required.map(([cell, value]) => [cell, 3 - value]) } }),
      "another solution",
    ],
    ["cannot be read", () => 99, "its parse refuses: too large"],
  ])("refuses a text that %s", (_name, spoil, message) => {
    const attempt = (context) => {
      const { instance } = squares.generate(context);
      return { instance, text: JSON.stringify(spoil(instance)) };
    };
    const error = thrown(() => generate({ ...squares, generate: attempt }, 4).next());
    expect(error).toMatchObject({ code: "PLUGIN", message: expect.stringContaining(message) });
  });

  test("refuses a plugin's option outside `options`", () => {
    expect(thrown(() => generate(squares, 4, { depth: 2 })).message).toContain("{ options: { depth } }");
  });

  test("counts every attempt by how it came out, in its progress and when it gives up", () => {
    const offer = (...required) => {
      const instance = { spec: 2, givens: { required } };
      return { instance, text: JSON.stringify(instance) };
    };
    const offers = [offer(), undefined, offer([0, 0]), offer([0, 0]), offer([0, 0], [1, 0]), offer(), offer([0, 1])];
    const reports = [];
    const onProgress = (progress) => reports.push(progress);
    const run = generate({ ...squares, generate: () => offers.shift() }, 2, { onProgress });
    run.next();
    expect(reports.at(-1)).toMatchObject({ attempts: 3, made: 1, grades: { easy: 1 } });
    expect(thrown(() => [...run]).message).toContain(
      "(2007 attempts: 2 easy, 2 not unique, 1 with no solution, 1 repeated, 2001 failed)",
    );
    expect(reports.find(({ attempts }) => attempts === 7)).toEqual({
      ...{ attempts: 7, made: 2, failed: 1, repeats: 1, unsolvable: 1, notUnique: 2 },
      grades: { easy: 2, medium: 0, hard: 0, expert: 0 },
      nodes: expect.any(Number),
      fraction: 0,
    });
  });

  test("never passes on an attempt that is not unique", () => {
    const sloppy = { ...squares, generate: ({ random }) => ({ instance: { spec: 3 }, text: `${random(1e9)}` }) };
    expect(thrown(() => generate(sloppy, 3).next()).code).toBe("UNSUPPORTED");
  });
});
