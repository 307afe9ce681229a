import { existsSync, readFileSync } from "node:fs";
import {
  checkUniqueness,
  count,
  countClasses,
  generate,
  hints,
  parseInstances,
  range,
  solutions,
} from "@puzzle-kit/core";
import { decodeText } from "@puzzle-kit/grid";
import starBattle from "@puzzle-kit/star-battle";
import { assertPuzzle } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const modelOf = (text, options?) => starBattle.model([...parseInstances(starBattle, text, options)][0].spec);

/** Row-by-row backtracking that shares nothing with the engine. Gives each solution as its stars' columns. */
function solveByHand(rows: string[], stars: number): string[] {
  const found: string[] = [];
  const lastRow = Object.fromEntries(rows.flatMap((text, row) => [...text].map((label) => [label, row])));
  const extend = (placed: number[][]) => {
    const row = Math.floor(placed.length / stars);
    const inRegion = (label) => placed.filter(([r, c]) => rows[r][c] === label).length;
    if (Object.keys(lastRow).some((label) => lastRow[label] < row && inRegion(label) < stars)) return;
    if (row === rows.length) found.push(placed.map(([, column]) => column).join(" "));
    for (let column = placed.length % stars ? placed.at(-1)[1] : 0; column < rows[row]?.length; column++) {
      const touches = placed.some(([r, c]) => row - r < 2 && Math.abs(column - c) < 2);
      if (touches || placed.filter(([, c]) => c === column).length === stars || inRegion(rows[row][column]) === stars)
        continue;
      extend([...placed, [row, column]]);
    }
  };
  extend([]);
  return found;
}

function connectedParts(rows: string[]): number {
  const cells = rows.map((row) => [...row]);
  const erase = (row, column, label) => {
    if (!label || cells[row]?.[column] !== label) return false;
    cells[row][column] = "";
    for (const step of [-1, 1]) [erase(row + step, column, label), erase(row, column + step, label)];
    return true;
  };
  return cells.flatMap((line, row) => line.filter((label, column) => erase(row, column, label))).length;
}

it("keeps the plugin contract", () => assertPuzzle(starBattle));

it("tells a unique board from one that is not", () => {
  expect(checkUniqueness(modelOf("AABB/AABB/CCDD/CCDD")).verdict).toBe("multiple");
  expect(checkUniqueness(modelOf("BABB/BBBB/CCDD/CCDD")).verdict).toBe("unique");
});

it("finds exactly the solutions of random boards", () => {
  const board = fc.array(fc.constantFrom(..."ABCDEF"), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(board, (cells) => {
      const rows = `${cells.join("")}ABCDEF`.match(/.{6}/g);
      const [instance] = parseInstances(starBattle, rows.join("\n"));
      const found = [...solutions(starBattle.model(instance.spec))].map(
        (values) => starBattle.view(instance, values).line,
      );
      expect(found.sort()).toEqual(solveByHand(rows, 1).sort());
    }),
  );
});

it("counts open boards", () => {
  // Hertzsprung's problem, OEIS A002464.
  expect(range(1, 9).map((size) => Number(count(modelOf(`${size}`))))).toEqual([1, 0, 0, 2, 14, 90, 646, 5242]);
  const rows = [..."ABCDEFGHI"].map((label) => label.repeat(9));
  expect(Number(count(modelOf("9", { stars: 2 })))).toBe(solveByHand(rows, 2).length);
});

it("declares just the symmetries that keep the regions", () => {
  const boards = ["AABB/AABB/CCDD/CCDD", "AAAB/DABB/DDCB/DCCC", "BABB/BBBB/CCDD/CCDD"];
  expect(boards.map((text) => modelOf(text).symmetries.length)).toEqual([7, 3, 0]);
  expect(countClasses(modelOf(boards[0]))).toBe(1n);
});

it("has no solution while a painted board has too many regions or too few", () => {
  const [instance] = parseInstances(starBattle, "BABB/BBBB/CCDD/CCDD");
  expect(count(starBattle.model(starBattle.paint(instance, 0, 0, 4).spec))).toBe(0n);
  expect(count(starBattle.model(starBattle.paint(instance, 0, 1, 1).spec))).toBe(0n);
});

it("hints in the puzzle's words", () => {
  const [hint] = hints(modelOf("BABB/BBBB/CCDD/CCDD"));
  expect(hint.reason).toContain("the star in region A can only go in row 1, column 2");
});

it("draws each region under the label that hints use", () => {
  const [instance] = parseInstances(starBattle, "z7zz/zzzz/CCaa/CCaa");
  const { cells, regionNames } = starBattle.view(instance, [null, null, null, null]).draw();
  expect(cells.map(({ region }) => regionNames[region]).join("")).toBe("z7zzzzzzCCaaCCaa");
});

describe("generate", () => {
  it.each([
    ...range(5, 12).map((size) => [size, 1, undefined, size === 8 ? 20 : 1]),
    ...["easy", "medium", "hard", "expert"].map((difficulty) => [8, 1, difficulty, 2]),
    [10, 2, undefined, 1],
    [10, 2, "medium", 1],
  ])("makes unique, connected boards of size %i with %i stars (%s)", (size, stars, difficulty, boards) => {
    const puzzles = generate(starBattle, size, { seed: 1, difficulty, options: { stars } });
    for (const _ of range(boards)) {
      const made = puzzles.next().value;
      const rows = made.text.split("\n").slice(-size);
      expect(solveByHand(rows, stars)).toEqual([starBattle.view(made.instance, made.solution).line]);
      expect(connectedParts(rows)).toBe(size);
      expect([...parseInstances(starBattle, made.text)].map(({ spec }) => spec)).toEqual([made.instance.spec]);
      if (difficulty) expect(made.difficulty).toBe(difficulty);
    }
  });

  it.each([
    [3, 1],
    [12, 1],
    [8, 2],
    [14, 3],
  ])("refuses size %i with %i stars", (size, stars) => {
    expect(() => generate(starBattle, size, { options: { stars } }).next()).toThrow("sizes 5 to 11");
  });

  it("says that two stars are never easy", () => {
    expect(() => generate(starBattle, 10, { difficulty: "easy", options: { stars: 2 } }).next()).toThrow("try medium");
  });
});

const data = new URL("../../../../shared/data/", import.meta.url);
describe.skipIf(!existsSync(data))("published boards", () => {
  it.each(["region-queens", "starbattle"])("in %s have the expected answers", (folder) => {
    const load = (file) => decodeText(readFileSync(new URL(`${folder}/${file}`, data)));
    for (const [file, expected] of Object.entries(JSON.parse(load("expected.json")))) {
      if (file.startsWith("region-json")) continue;
      const instances = [
        ...parseInstances(starBattle, load(file), file.startsWith("grid") ? { stars: expected[0].stars } : {}),
      ];
      expect(instances, file).toHaveLength(expected.length);
      instances.forEach((instance, index) => {
        const { verdict, solution, count: total } = expected[index];
        const model = starBattle.model(instance.spec);
        const result = checkUniqueness(model);
        expect(result.verdict, `${file} ${index}`).toBe(verdict);
        if (solution) expect(starBattle.view(instance, result.solutions[0]).line).toBe([solution].flat(2).join(" "));
        else if (total) expect(`${count(model)}`).toBe(total);
      });
    }
  });
});
