import { existsSync, readFileSync } from "node:fs";
import { checkUniqueness } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import { describe, expect, test } from "vitest";
import { countOf, isPeaceful, read } from "./helpers.js";

const folder = new URL("../../../../shared/data/queens/", import.meta.url);
const present = existsSync(folder);
const load = (name) => readFileSync(new URL(name, folder), "utf8");
const files = present ? Object.entries(JSON.parse(load("expected.json"))) : [];

// These take seconds each, so they are solved only under `SLOW=1`.
const isSlow = (name) => /blockedqueens\.(48\.(?!1721286837)|50\.1642451919)/.test(name) && !process.env.SLOW;

describe.skipIf(!present)("CSPLib's files", () => {
  test("all are read", () => {
    for (const [name, [{ n }]] of files)
      expect(
        read(load(name)).map(({ spec }) => spec.n),
        name,
      ).toEqual([n]);
  });

  test.for(files)("%s has its expected answer", ([name, [expected]], { skip }) => {
    skip(isSlow(name));
    const [{ spec, givens }] = read(load(name));
    const { verdict, solutions } = checkUniqueness(nqueens.model(spec), { givens });
    expect(verdict).toBe(expected.verdict);
    expect(solutions.filter((columns) => !isPeaceful(columns))).toEqual([]);
    if (expected.solution) expect(solutions[0].join(" ")).toBe(expected.solution);
    if (verdict === "multiple" && expected.count) expect(countOf({ spec, givens })).toBe(BigInt(expected.count));
  });

  test("the first diagonals of a list leave the expected counts", () => {
    for (const [name, [{ n, prefixCounts = {} }]] of files) {
      for (const [length, total] of Object.entries(prefixCounts)) {
        const pairs = load(name)
          .match(/\[\d+, \d\]/g)
          .slice(0, Number(length));
        expect(countOf(read(`n = ${n} diags = [${pairs}]`)[0]), `${name}, ${length}`).toBe(BigInt(total));
      }
    }
  });
});
