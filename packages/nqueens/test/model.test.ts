import {
  count,
  countClasses,
  findSolution,
  hints,
  isSolution,
  range,
  solutions,
  verifySymmetries,
  violations,
} from "@puzzle-kit/core";
import nqueens, { formatBoard, nqueensModel } from "@puzzle-kit/nqueens";
import { assertPuzzle } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isPeaceful, read } from "./helpers.js";

// From n = 1. OEIS A000170, A002562, A051223, A051224 and A051906. The toroidal classes have no published source.
const KNOWN = {
  queens: {
    totals: [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712],
    classes: [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233],
  },
  amazons: {
    totals: [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180],
    classes: [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6, 22, 239, 653],
  },
  toroidal: {
    totals: [1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524],
    classes: [1, 0, 0, 0, 2, 0, 4, 0, 0, 0, 12, 0, 572],
  },
};

describe.each(Object.entries(KNOWN))("%s", (variant, { totals, classes }) => {
  test("has the known totals and classes", () => {
    const models = totals.map((_, i) => nqueensModel(i + 1, { variant }));
    expect(models.map((model) => count(model))).toEqual(totals.map(BigInt));
    expect(models.map((model) => countClasses(model))).toEqual(classes.map(BigInt));
  });

  test("lists only peaceful boards, each once", () => {
    const boards = [...solutions(nqueensModel(11, { variant }))];
    expect(boards.filter((columns) => !isPeaceful(columns, variant))).toEqual([]);
    expect([boards.length, new Set(boards.map(String)).size]).toEqual([totals[10], totals[10]]);
  });

  test("accepts exactly the boards that the rules of chess do", () => {
    const queens = [...solutions(nqueensModel(11), { limit: 1000 })];
    const model = nqueensModel(11, { variant });
    const boards = fc.oneof(fc.constantFrom(...queens), fc.array(fc.nat(10), { minLength: 11, maxLength: 11 }));
    fc.assert(fc.property(boards, (columns) => isSolution(model, columns) === isPeaceful(columns, variant)));
  });

  test("has symmetries that can be proved", () => {
    expect(verifySymmetries(nqueensModel(11, { variant }))).toEqual(["proved", "proved"]);
  });
});

test("keeps the plugin contract", () => {
  assertPuzzle(nqueens);
});

test.each([0, -3, 8.5, 3001, Number.NaN, "8"])("refuses the size %j", (n) => {
  expect(() => nqueensModel(n)).toThrow(RangeError);
});

test("refuses an unknown variant", () => {
  expect(() => nqueensModel(8, { variant: "rooks" })).toThrow(/queens, amazons, toroidal/);
});

test("names the rule that a board breaks", () => {
  const broken = (columns) => violations(nqueensModel(4, { variant: "amazons" }), columns).map(({ name }) => name);
  expect(broken([0, null, null, 0])).toEqual(["the column rule"]);
  expect(broken([1, 0, null, null])).toEqual(["the rising diagonal rule"]);
  expect(broken([0, null, 2, null])).toEqual(["the falling diagonal rule"]);
  expect(broken([0, 2, null, null])).toEqual(["the knight's move rule"]);
});

test("hints speak of rows, columns and queens", () => {
  const [{ spec, givens }] = read(".Q../..../..../....");
  const path = [...hints(nqueens.model(spec), { givens })];
  expect(path.map(({ choice }) => `${choice}`).sort()).toEqual(["1,3", "2,0", "3,2"]);
  for (const { reason } of path) expect(reason).toMatch(/queen.*(row|column) \d|row \d.*queen/);
});

test("the special counter is for plain queens on an open board only", () => {
  const counterFor = (text, options?) => nqueens.counter(read(text, options)[0], { classes: false });
  expect(counterFor("12")).toBeDefined();
  expect(counterFor("12", { variant: "amazons" })).toBeUndefined();
  expect(counterFor("12", { given: "a1" })).toBeUndefined();
  expect(counterFor("#.../..../..../....")).toBeUndefined();
});

describe("showing a board", () => {
  test("formatBoard puts each queen in its column, whatever size came before", () => {
    const boards = fc.integer({ min: 0, max: 40 }).chain((n) => fc.shuffledSubarray(range(n), { minLength: n }));
    fc.assert(
      fc.property(boards, (columns) => {
        const rows = columns.map((queen) => columns.map((_, column) => (column === queen ? "Q" : ".")).join(""));
        expect(formatBoard(columns)).toEqual(rows);
      }),
    );
    expect(() => formatBoard([0, 2])).toThrow(RangeError);
  });

  test("a drawing shows givens, blocks and open rows", () => {
    const { rows, line, draw } = nqueens.view(read("QQ./..#/...")[0], [1, null, 0]);
    expect([rows, line]).toEqual([[".Q.", "...", "Q.."], "1 . 0"]);
    const marks = draw().cells.map(({ text = ".", given, blocked }) =>
      blocked ? "#" : given ? text : text.toLowerCase(),
    );
    expect(marks.join("")).toBe("QQ...#q..");
  });

  test("a large board has rows and a line, but no drawing", () => {
    const columns = findSolution(nqueensModel(400));
    expect(isPeaceful(columns)).toBe(true);
    const { rows, line, draw } = nqueens.view(read("3000")[0], range(3000));
    expect([rows[2999].indexOf("Q"), line, draw]).toEqual([2999, range(3000).join(" "), undefined]);
  });
});
