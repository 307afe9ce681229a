import { Console } from "node:console";
import { readFileSync } from "node:fs";
import { Writable } from "node:stream";
import { parseInstances } from "@puzzle-kit/core";
import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../src/engine/built-in.generated.js";
import { KEPT } from "../src/protocol/output.js";
import { link } from "../src/sandbox/code/link.js";
import { packageNamed } from "../src/sandbox/code/packages.js";
import { toJavaScript } from "../src/sandbox/code/typescript.js";
import { createConsole } from "../src/sandbox/console/console.js";
import { Outbox } from "../src/sandbox/console/outbox.js";
import { withCheckedView } from "../src/sandbox/view.js";
import { instanceName, verdictOf } from "../src/write/words.js";

describe("the console prints what Node's does", () => {
  const circular = { name: "loop", list: [] };
  circular.list.push(circular);
  class Queen {
    row = 1;
  }

  test.each([
    ["values", (c) => c.log(new Map([[1, { a: 2n }]]), new Set("ab"), [Number.NaN, -0, undefined], 92n, "s", ["s"])],
    [
      "objects",
      (c) => c.info(circular, new Queen(), Queen, Math.max, Symbol("s"), new Date(0), /a/g, new Uint8Array(2)),
    ],
    [
      "deep and long",
      (c) =>
        c.debug(
          { a: { b: { c: { d: 1 } } } },
          Array.from({ length: 120 }, (_, n) => n * n),
        ),
    ],
    [
      "specifiers",
      (c) => c.log("%s %d %i %f %j %o %O %c%% %x", 1n, "2", 3.5, "4.5", { a: 1 }, [1], { b: 2 }, "red", 5),
    ],
    ["nothing", (c) => [c.log(), c.log(""), c.log("100%"), c.error("%s"), c.warn(null)]],
    ["groups", (c) => [c.group("a", 1), c.log("b\nc"), c.group(), c.error([1]), c.table([1]), c.groupEnd(), c.log(2)]],
    ["too many ends", (c) => [c.groupEnd(), c.groupCollapsed("a"), c.groupEnd(), c.groupEnd(), c.log(1)]],
    ["counts", (c) => [c.count(), c.count("a"), c.count(), c.countReset(), c.count(), c.count(1), c.count("1")]],
    ["assertions", (c) => [c.assert(1, "no"), c.assert(0), c.assert(false, "%d left", 2, [3])]],
    ["dir", (c) => [c.dir("text"), c.dir({ a: { b: { c: { d: 1 } } } }, { depth: 0 })]],
    [
      "a table of records",
      (c) => c.table([{ a: 1, b: "x" }, { a: 22n, 3: [1, 2, 3, 4] }, 7, { b: { p: 1, q: 2, r: 3 } }]),
    ],
    ["a table of rows", (c) => c.table([[1, 2], ["漢字", { a: {} }, "♛"], null])],
    ["chosen columns", (c) => c.table({ x: { a: 1, b: 2 }, y: 3, z: { c: undefined } }, ["c", "a", "d"])],
    ["a table of a collection", (c) => [c.table(new Map([["a", { b: 1 }]])), c.table(new Set([1, "b"]))]],
    ["odd tables", (c) => [c.table([]), c.table({}), c.table("text"), c.table(null), c.table(new Uint8Array(2))]],
  ])("%s", (_, print) => {
    const [ours, theirs] = [[], []];
    const stream = (isError) =>
      new Writable({ write: (chunk, _, done) => done(void theirs.push([String(chunk), isError])) });
    print(new Console(stream(false), stream(true)));
    print(createConsole((text, isError) => ours.push([`${text}\n`, isError])));
    expect(ours).toEqual(theirs);
  });
});

test("a flood of output keeps its first and last lines, and says how many lie between", () => {
  const [outbox, sent] = [new Outbox(), []];
  outbox.write("held", false);
  outbox.sendTo((output) => sent.push(output));
  outbox.write("\u001b[31mat once\u001b[0m", false);
  expect(sent.map(({ first }) => first[0].text)).toEqual(["held", "at once"]);
  for (let line = 3; line <= 50_000; line++) outbox.write(`${line}`, false);
  outbox.write("x".repeat(1e6), true);
  outbox.sendTo(undefined);
  const [first, { skipped, latest }] = [sent.flatMap(({ first }) => first), sent.at(-1)];
  expect([first.at(-1).text, first.length + skipped + latest.length]).toEqual([`${KEPT.first}`, 50_001]);
  expect([latest.at(-2).text, latest.at(-1).text.length]).toEqual(["50000", KEPT.characters]);
  expect(sent.length).toBeLessThan(5000);
});

describe("compiling", () => {
  const resultOf = (code) => new Function(`${toJavaScript(code)}\nreturn result;`)();

  test.each([
    ["enum Side { Top, Left }\nconst result: Side = Side.Left satisfies number;", 1],
    ["class A<T> { constructor(private x: T) {} }\nconst result = new A(2)!.x as number;", 2],
    ["const result = new Set<number>([1, 2, 2]).size;", 2],
    ["const result = new Set<Array<number>>([[1]]).size;", 1],
    ["namespace N { export type A = 1 }\nconst result: N.A = 1;", 1],
    ["const [a, b, c, d] = [1, 2, 3, 4];\nconst result = [a < b, c > (d)];", [true, false]],
  ])("%j", (code, result) => {
    expect(resultOf(code)).toEqual(result);
  });

  test("each line stays where it was", () => {
    const code = `import {\n  type Model,\n  range,\n} from "puzzle-kit/core";\ninterface A {\n  a: 1;\n}\nthrow (\n  range(1)\n);\nlast();`;
    expect(link(toJavaScript(code)).split("\n").indexOf("last();")).toBe(10);
  });

  test.each([
    ["const a = 1;\n\nconst = 2;", 3, /Unexpected/],
    ["const f = (a: number) => {\n  g(;\n};", 2, /Unexpected token$/],
    ["let a: number;\nlet a;", 2, /already been declared/],
    ["\n/(/;", 2, /regular expression/],
    ["\nnamespace A.B { export const c = 1 }", 2, /namespace/],
    ['\nimport fs from "node:fs";', 2, /"node:fs" cannot be imported.*@puzzle-kit\/testing/],
    ['\nexport * from "./other.js";', 2, /cannot be imported.*one file/],
    ['import "puzzle-kit/cluster";', 1, /needs Node/],
    ['import "@puzzle-kit/parallel";', 1, /needs Node/],
    ['import {\n  nope } from "@puzzle-kit/core";', 2, /no export named nope/],
    ['export {\n  nope as a } from "puzzle-kit/grid";', 2, /no export named nope/],
    ['import core from "@puzzle-kit/core";', 1, /no export named default/],
  ])("refuses %j", (code, codeLine, message) => {
    const fault = expect.objectContaining({ codeLine, message: expect.stringMatching(message) });
    expect(() => link(toJavaScript(code))).toThrow(fault);
  });

  test("every public entry that needs no Node can be imported, under both its names", async () => {
    const { exports } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
    const names = Object.keys(exports).filter((name) => !/internal|parallel|cluster/.test(name));
    expect(names).toContain("./testing");
    for (const name of names.map((path) => path.slice(2))) {
      expect(packageNamed(`puzzle-kit/${name}`)).toBe(packageNamed(`@puzzle-kit/${name}`));
    }
  });
});

describe("a plugin's view", () => {
  const shown = (view) => {
    const { draw, ...text } = withCheckedView({ view: () => view }).view({}, []);
    return { ...text, drawing: draw?.() };
  };
  const at = (row, column) => ({ row, column });
  const drawing = (fields) => ({ rows: [], draw: () => ({ height: 2, width: 3, cells: [], ...fields }) });
  const cell = (fields) => drawing({ cells: [at(0, 0), { ...at(1, 2), ...fields }] });

  test.each([
    [undefined, "the result must be an object such as { rows, draw }, but is missing"],
    [["ab"], "the result must be an object"],
    [Promise.resolve({ rows: [] }), "the result must be an object"],
    [{}, "rows must be an array of strings, but is missing"],
    [{ rows: "ab" }, "rows must be an array of strings, but is 'ab'"],
    [{ rows: ["a", [1]] }, "rows[1] must be a string, but is [ 1 ]"],
    [{ rows: [], line: 1 }, "line must be a string"],
    [{ rows: [], draw: {} }, "draw must be a function"],
    [{ rows: [], draw() {} }, "draw() must be an object such as { height, width, cells }"],
    [drawing({ height: "2" }), "draw().height must be a whole number from 1, but is '2'"],
    [drawing({ cells: [[at(0, 0)]] }), "draw().cells[0] must be an object"],
    [drawing({ cells: Array(1) }), "draw().cells[0] must be an object"],
    [drawing({ shading: "checkered" }), "shading must be one of 'chequered', 'regions'"],
    [drawing({ grid: false }), "grid must be one of"],
    [drawing({ diagonals: 1 }), "diagonals must be true or false"],
    [drawing({ regionNames: [1] }), "regionNames[0] must be a string"],
    [drawing({ marks: [{ ...at(0, 0), side: "up", text: "<" }] }), "marks[0].side must be one of"],
    [drawing({ cages: [{ cells: [[0, 0]] }] }), "cages[0].cells[0] must be an object such as { row, column }"],
    [drawing({ cages: [{ cells: [], label: 7 }] }), "cages[0].label must be a string"],
    [drawing({ edges: [{ from: at(2, 3), to: at(2, 4) }] }), "edges[0].to.column must be a whole number from 0 to 3"],
    [drawing({ edges: [{ from: at(0, 0), to: at(1, 1) }] }), "edges[0] must run along a row or a column"],
    [drawing({ bridges: [{ from: at(0, 0), to: at(0, 2), count: 3 }] }), "bridges[0].count must be"],
    [cell({ region: "A" }), "draw().cells[1].region must be a whole number from 0, but is 'A'"],
    [cell({ text: 0 }), "draw().cells[1].text must be a string, but is 0"],
    [cell({ row: 2 }), "cells[1].row must be a whole number from 0 to 1, but is 2"],
    [cell(at(0, 0)), "cells[1] is a second cell at row 0, column 0"],
    [cell({ fill: true }), "fill must be one of"],
    [cell({ split: { down: 4 } }), "split.down must be a string"],
    [cell({ pencilMarks: [1] }), "pencilMarks[0] must be a string"],
    [cell({ choices: [{ choice: 1, text: "1" }] }), "choices[0].choice must be a pair"],
    [cell({ choices: [{ choice: [0, 1], text: 1 }] }), "choices[0].text must be a string"],
  ])("fault %#", (view, message) => {
    expect(() => shown(view)).toThrow(message);
  });

  test("may give null for what is absent", () => {
    expect(shown(cell({ text: null })).drawing.cells[1]).toStrictEqual(at(1, 2));
  });

  test.each(Object.keys(BUILT_IN))("of %s passes unchanged", (name) => {
    const puzzle = BUILT_IN[name].default;
    const [instance] = parseInstances(puzzle, puzzle.examples[0]);
    const values = puzzle.model(instance.spec).domains.map(() => null);
    expect(withCheckedView(puzzle).view(instance, values).draw()).toEqual(puzzle.view(instance, values).draw());
  });
});

test("an instance is named by its size, or else by its place", () => {
  const long = "x".repeat(40);
  expect([
    instanceName("4..8", [], 1, 5),
    instanceName("6", [], 0, 1),
    instanceName("6 7", [], 1, 2),
    instanceName(long, ["1", long], 0, 1),
    instanceName("a\nb", [], 0, 3),
  ]).toEqual(["5", "6", "(6 7, number 2 of 2)", "(example 2)", "(your input, number 1 of 3)"]);
});

test("only a finished search is said to have proved its score", () => {
  const said = (status, score) => verdictOf({ best: { goal: "maximize", status, score } });
  expect(said("optimal", 0)).toBe("has a best score of 0, proved the highest.");
  expect(said("stopped", 3)).toContain("may be a higher one");
  expect(said("searching", 3)).toContain("so far");
  expect(said("stopped", undefined)).toContain("no solution in the time");
});
