// Each model's solutions are compared with all the fillings of a small board that a plain validator accepts.
import { type Model, range, solutions } from "@puzzle-kit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashi, kakuro, kenken, nonogram, nurikabe, slitherlink } from "../src/index.js";

const solved = (model: Model) => Array.from(solutions(model), (solution) => solution.join("")).sort();
const joined = (all: number[][]) => all.map((values) => values.join("")).sort();
const total = (values: number[]) => values.reduce((a, b) => a + b, 0);
const differ = (values: number[]) => new Set(values).size === values.length;
const rowsOf = <T>(cells: T[], width: number) =>
  range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width));
const columnsOf = <T>(cells: T[], width: number) =>
  range(width).map((at) => cells.filter((_, cell) => cell % width === at));
const fillings = (domains: number[][]) =>
  domains.reduce<number[][]>((all, domain) => all.flatMap((some) => domain.map((value) => [...some, value])), [[]]);
const bits = (length: number) => fillings(range(length).map(() => [0, 1]));
const cellsOf = <T>(length: number, ...values: T[]) =>
  fc.array(fc.constantFrom(...values), { minLength: length, maxLength: length });
const touch = (width: number) => (a: number, b: number) =>
  Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width)) === 1;

function pieces(nodes: number[], areJoined: (a: number, b: number) => boolean): number[][] {
  return nodes.reduce<number[][]>((found, node) => {
    const near = found.filter((piece) => piece.some((other) => areJoined(other, node)));
    return [...found.filter((piece) => !near.includes(piece)), [...near.flat(), node]];
  }, []);
}

test("KenKen", () => {
  const squares = fillings(range(9).map(() => [1, 2, 3])).filter((grid) =>
    [...rowsOf(grid, 3), ...columnsOf(grid, 3)].every(differ),
  );
  const results = (values: number[]) => {
    const [largest, product] = [Math.max(...values), values.reduce((a, b) => a * b)];
    return { "+": total(values), "-": 2 * largest - total(values), "*": product, "/": largest ** 2 / product };
  };
  const cage = fc.record({
    cells: fc.uniqueArray(fc.nat(8), { minLength: 1, maxLength: 3 }),
    target: fc.nat(6),
    operator: fc.constantFrom("+", "-", "*", "/", undefined),
  });
  fc.assert(
    fc.property(fc.array(cage, { minLength: 1, maxLength: 2 }), (cages) => {
      const expected = squares.filter((grid) =>
        cages.every(({ cells, target, operator }) => {
          const made = results(cells.map((cell) => grid[cell]));
          return operator ? made[operator] === target : Object.values(made).includes(target);
        }),
      );
      expect(solved(kenken.model({ size: 3, cages }))).toEqual(joined(expected));
    }),
  );
});

test("Kakuro", () => {
  const all = fillings([0, 1, 1, 0, 1, 1].map((isWhite) => (isWhite ? range(1, 10) : [0])));
  const clue = fc.option(fc.integer({ min: 2, max: 18 }), { nil: undefined });
  fc.assert(
    fc.property(clue, clue, (first, second) => {
      const expected = all.filter(
        ([, a, b, , c, d]) =>
          a !== b && c !== d && a !== c && b !== d && a + b === (first ?? a + b) && c + d === (second ?? c + d),
      );
      const across = [first, second].map((sum) => [{ across: sum }, null, null]);
      expect(solved(kakuro.model({ grid: across }))).toEqual(joined(expected));
      const down = [
        [{ down: first }, { down: second }],
        [null, null],
        [null, null],
      ];
      expect(solved(kakuro.model({ grid: down }))).toEqual(joined(expected.map((grid) => columnsOf(grid, 3).flat())));
    }),
    { numRuns: 25 },
  );
  expect(solved(kakuro.model({ grid: [[{ across: 5 }, null, { across: 5 }, null]] }))).toEqual(["0505"]);
  expect(solved(kakuro.model({ grid: [[null, { across: 5 }]] }))).toEqual([]);
});

test("nonograms", () => {
  const runs = (line: number[]) => (line.join("").match(/1+/g) ?? []).map((run) => run.length);
  const clues = (grid: number[]) => ({ rows: rowsOf(grid, 4).map(runs), columns: columnsOf(grid, 4).map(runs) });
  const all = bits(12).map((grid) => ({ grid, text: JSON.stringify(clues(grid)) }));
  fc.assert(
    fc.property(cellsOf(12, 0, 1), (picture) => {
      const wanted = JSON.stringify(clues(picture));
      const expected = all.filter(({ text }) => text === wanted).map(({ grid }) => grid);
      expect(solved(nonogram.model(clues(picture)))).toEqual(joined(expected));
    }),
  );
  expect(solved(nonogram.model({ rows: [[2], [0], [1]], columns: [[1, 1], [1]] }))).toEqual(["110010"]);
  expect(solved(nonogram.model({ rows: [[1e9]], columns: [[1]] }))).toEqual([]);
});

test("Slitherlink", () => {
  // Two rows of three cells: twelve dots, nine horizontal sides and eight vertical ones.
  const ends = [...[0, 1, 2, 4, 5, 6, 8, 9, 10].map((dot) => [dot, dot + 1]), ...range(8).map((dot) => [dot, dot + 4])];
  const loops = range(1 << 17)
    .map((mask) => range(17).filter((side) => (mask >> side) & 1))
    .filter((used) => used.reduce((odd, side) => odd ^ (1 << ends[side][0]) ^ (1 << ends[side][1]), 0) === 0)
    .filter((used) => new Set(used.flatMap((side) => ends[side])).size === used.length)
    .filter((used) => pieces(used, (a, b) => ends[a].some((dot) => ends[b].includes(dot))).length === 1)
    .map((used) => range(17).map((side) => Number(used.includes(side))));
  expect(loops).toHaveLength(40); // OEIS A231829
  const around = (cell: number) => [cell, cell + 3, ...[9, 10].map((first) => first + cell + Math.floor(cell / 3))];
  fc.assert(
    fc.property(cellsOf(6, null, null, null, null, null, 0, 1, 2, 3, 4), (cells) => {
      const expected = loops.filter((sides) =>
        cells.every((clue, cell) => clue === null || clue === total(around(cell).map((side) => sides[side]))),
      );
      const found = solved(slitherlink.model({ grid: rowsOf(cells, 3) }));
      expect(found.map((text) => text.slice(0, 17))).toEqual(joined(expected));
    }),
  );
});

const solvedHashi = (picture: string) =>
  solved(hashi.model({ grid: picture.split("/").map((row) => [...row].map((mark) => Number(mark) || null)) }));

test("Hashi's corner cases", () => {
  expect(["1.1", "2.2", "1.1/.../1.1", "1"].map(solvedHashi)).toEqual([["1000"], ["2000"], [], []]);
});

test("Hashi", () => {
  // Islands 0 to 5 stand as in the picture. The bridges from 1 to 5 and from 2 to 3 would cross.
  const picture = "01./2.3/45.";
  const spans = [[0, 1], [0, 2], [], [1, 5], [2, 3], [2, 4], [], [], [4, 5], [], [], []];
  const all = fillings(spans.map((span) => (span.length > 0 ? [0, 1, 2] : [0])));
  const degrees = (bridges: number[]) =>
    range(6).map((island) => total(bridges.filter((_, span) => spans[span].includes(island))));
  const isLegal = (bridges: number[]) =>
    bridges[3] * bridges[4] === 0 &&
    pieces(range(6), (a, b) => spans.some((span, at) => bridges[at] && `${span}` === `${[a, b]}`)).length === 1;
  const boards = all.map((bridges) => ({ bridges, clues: degrees(bridges).join("") }));
  fc.assert(
    fc.property(fc.constantFrom(...boards.filter(({ clues }) => !clues.includes("0"))), ({ clues }) => {
      const expected = boards.filter((board) => board.clues === clues && isLegal(board.bridges));
      const found = solvedHashi(picture.replace(/\d/g, (island) => clues[Number(island)]));
      expect(found).toEqual(joined(expected.map(({ bridges }) => bridges)));
    }),
  );
});

test("Nurikabe", () => {
  const where = (grid: number[], value: number) => range(12).filter((cell) => grid[cell] === value);
  const seas = bits(12)
    .filter((grid) => pieces(where(grid, 1), touch(4)).length <= 1)
    .filter((grid) => [0, 1, 2, 4, 5, 6].every((cell) => [0, 1, 4, 5].some((step) => grid[cell + step] === 0)))
    .map((grid) => ({ grid, islands: pieces(where(grid, 0), touch(4)) }));
  fc.assert(
    fc.property(fc.constantFrom(...seas), fc.nat(), fc.nat(), (source, place, unknown) => {
      const cells = range(12).map((): number | "?" | null => null);
      for (const [index, island] of source.islands.entries()) {
        cells[island[place % island.length]] = index === unknown % 5 ? "?" : island.length;
      }
      const fits = (island: number[]) => {
        const clues = island.flatMap((cell) => cells[cell] ?? []);
        return clues.length === 1 && [island.length, "?"].includes(clues[0]);
      };
      const expected = seas.filter(({ islands }) => islands.length === source.islands.length && islands.every(fits));
      expect(solved(nurikabe.model({ grid: rowsOf(cells, 4) }))).toEqual(joined(expected.map(({ grid }) => grid)));
    }),
    { numRuns: 40 },
  );
});

test.each<[(spec: never) => Model, unknown, string]>([
  [hashi.model, { grid: [[1, null], [1]] }, "row 2 must be 2 cells long, but is [1]"],
  [hashi.model, { grid: [[1, 0]] }, 'row 1, column 2 must be null or a number from 1 to 8, or "?", but is 0'],
  [slitherlink.model, { grid: [["2"]] }, 'row 1, column 1 must be null or a number from 0 to 4, but is "2"'],
  [nurikabe.model, { grid: [] }, "the grid must be an array of rows"],
  [kakuro.model, { grid: [[{ right: 3 }, null]] }, "row 1, column 1 must be null or a block"],
  [nonogram.model, { rows: [[1]], columns: [[1, 0]] }, "the clue of column 1 must be"],
  [kenken.model, { size: 2, cages: [{ cells: [4], target: 1 }] }, "the cells of cage 1 must be"],
  [kenken.model, { size: 2, cages: [{ cells: [0], target: 1, operator: "x" }] }, "the operator of cage 1 must be"],
])("a malformed spec is refused: %#", (model, spec, message) => {
  expect(() => model(spec as never)).toThrow(message);
});
