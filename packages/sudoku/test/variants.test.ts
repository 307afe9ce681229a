import {
  count,
  countClasses,
  generate,
  hints,
  judge,
  parseInstances,
  range,
  solutions,
  verifySymmetries,
} from "@puzzle-kit/core";
import sudoku from "@puzzle-kit/sudoku";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boxes, bruteForce, cellsOf, isValid } from "./validator.js";

const symbols = [..."1234"];
const MAPS = [
  undefined,
  "0001201122312333",
  "0011001122332233",
  "0000112211223333",
  "0001020132213332",
  "0011021132203320",
];
const rulesOf = (spec) => {
  const side = spec.symbols.length;
  const height = spec.boxHeight ?? (side === 9 ? 3 : 2);
  return { ...spec, side, areas: spec.regions ?? boxes(height, side / height) };
};

/** Classes by the manual's definition, from the list of all solutions. */
function classesOf(spec, grids: number[][]): bigint {
  const { areas, cages = [] } = rulesOf(spec);
  const turn = (cell) => (cell % 4) * 4 + 3 - (cell >> 2);
  const turns = range(8).map((way) => cellsOf(4).map((cell) => range(way % 4).reduce(turn, way < 4 ? cell : cell ^ 3)));
  const outline = (to) => `${cages.map(({ cells, sum }) => `${sum}:${cells.map((cell) => to[cell]).sort()}`).sort()}`;
  const kept = turns.filter(
    (to) =>
      outline(to) === outline(turns[0]) &&
      to.every((_, a) => to.every((_, b) => (areas[a] === areas[b]) === (areas[to[a]] === areas[to[b]]))),
  );
  const rename = (grid) => (cages.some(({ sum }) => sum) ? grid : grid.map((value) => grid.indexOf(value)));
  const least = (grid) => kept.map((to) => `${rename(to.map((cell) => grid[cell]))}`).sort()[0];
  return BigInt(new Set(grids.map(least)).size);
}

function agreesWithBruteForce(spec) {
  const [model, expected] = [sudoku.model(spec), bruteForce(rulesOf(spec))];
  expect([...solutions(model)].sort()).toEqual(expected);
  expect([count(model), countClasses(model)]).toEqual([BigInt(expected.length), classesOf(spec, expected)]);
  expect(verifySymmetries(model).filter((proof) => proof !== "proved")).toEqual([]);
}

describe("on 4x4, solutions and classes agree with brute force", () => {
  it("for every combination without cages", () => {
    for (const map of MAPS) {
      for (const flags of range(map ? 0 : 1, 4)) {
        const regions = map && [...map].map(Number);
        agreesWithBruteForce({ symbols, regions, diagonal: flags % 2 > 0, antiKnight: flags > 1 });
      }
    }
  });

  it("with cages, of which some are symmetric", () => {
    const cage = fc.record({
      cells: fc.uniqueArray(fc.nat(15), { minLength: 1, maxLength: 3 }),
      extra: fc.option(fc.nat(3), { nil: undefined }),
      twin: fc.constantFrom(0, 3, 12, 15),
    });
    const rare = fc.nat(3).map((draw) => draw === 0);
    fc.assert(
      fc.property(
        fc.constantFrom(...MAPS),
        fc.array(cage, { minLength: 1, maxLength: 2 }),
        rare,
        rare,
        (map, drawn, diagonal, antiKnight) => {
          const all = drawn.flatMap(({ cells, extra, twin }) => {
            const sum = extra === undefined ? undefined : (cells.length * (cells.length + 1)) / 2 + extra;
            return [cells, cells.map((cell) => cell ^ twin)].map((own) => ({ cells: own.toSorted(), sum }));
          });
          const cages = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
          agreesWithBruteForce({ symbols, regions: map && [...map].map(Number), cages, diagonal, antiKnight });
        },
      ),
    );
  });
});

it("reads the variants' names, and refuses others", () => {
  const specOf = (text, variant) => [...parseInstances(sudoku, text, { variant })][0].spec;
  expect(specOf("4", "AntiKnight, diagonal")).toStrictEqual({ symbols, diagonal: true, antiKnight: true });
  expect(specOf("1.....2..3.....4", "diagonal")).toStrictEqual({ symbols, diagonal: true });
  expect(() => specOf("4", "diagonal,thermo")).toThrow('but has "thermo"');
  for (const text of ["4", "1.....2..3.....4", "2x2:1e2b3e4"]) {
    expect(() => specOf(text, "killer")).toThrow("no cages");
    expect(() => specOf(text, "jigsaw")).toThrow("grid of regions");
  }
});

describe("generate", () => {
  it.each([
    [4, "killer"],
    [4, "jigsaw"],
    [4, "jigsaw,killer"],
    [5, "jigsaw,diagonal"],
    [6, "killer,diagonal"],
    [6, "killer", "easy"],
    [6, "anti-knight"],
    [7, "jigsaw"],
    [8, ""],
    [9, "killer", "medium"],
  ])("makes a puzzle of side %i, %s, that hints finish", (size, variant, difficulty?) => {
    const [{ instance, text, solution }] = generate(sudoku, size, { seed: 1, difficulty, options: { variant } });
    const { spec, givens } = instance;
    for (const options of [{}, { variant }]) {
      const twice = [...parseInstances(sudoku, `No. 3\n${text}\n\n# easy\n${text}`, options)];
      expect(twice.map(({ spec, givens, notes }) => ({ spec, givens, notes }))).toEqual([instance, instance]);
    }
    const names = { regions: "jigsaw", cages: "killer", diagonal: "diagonal", antiKnight: "anti-knight" };
    for (const [field, name] of Object.entries(names)) expect(field in spec).toBe(variant.includes(name));
    const clues = new Map(givens.required);
    expect(isValid(rulesOf(spec), solution)).toBe(true);
    if (size < 7)
      expect(
        bruteForce(
          rulesOf(spec),
          cellsOf(size).map((cell) => clues.get(cell)),
        ),
      ).toEqual([solution]);
    for (const { action, choice } of hints(sudoku.model(spec), { givens })) {
      if (action === "place") clues.set(...choice);
      else expect(solution[choice[0]]).not.toBe(choice[1]);
    }
    expect(cellsOf(size).map((cell) => clues.get(cell))).toEqual(solution);
    const { rows, line } = sudoku.view(instance, solution);
    for (const answer of [rows.join("\n"), line]) expect(judge(sudoku, instance, answer).isRight).toBe(true);
    expect(sudoku.readMarks(instance, rows.join("\n")).required).toHaveLength(size * size - givens.required.length);
  });

  it("refuses rules that no grid keeps", () => {
    expect(() => generate(sudoku, 4, { options: { variant: "diagonal,anti-knight" } }).next()).toThrow("no 4x4 grid");
  });
});

it.each(["1.../..2./.3../...4".replaceAll("/", "\n"), "1.....2..3.....4", "2x2:1e2b3e4"])(
  "a declared variant holds for the one puzzle below it: %j",
  (puzzle) => {
    const text = ["Variant: Diagonal, anti-knight", puzzle, "Variant: not diagonal", puzzle].join("\r\n");
    const [first, second] = parseInstances(sudoku, text);
    expect(first).toEqual({ spec: { symbols, diagonal: true, antiKnight: true }, givens: second.givens });
    expect([second.spec, second.caveats]).toEqual([{ symbols }, [expect.stringContaining("an earlier puzzle")]]);
  },
);

it("says why a number is in no combination of a cage, only where that is so", () => {
  const spec = { symbols: [..."123456789"], cages: [{ cells: [0, 1, 2], sum: 8 }] };
  const { sentence } = sudoku.model(spec).constraints.at(-1);
  const said = range(1, 10).map((value) => sentence({ action: "remove", choice: [0, value], involved: [] }));
  expect(said.map(Boolean)).toEqual(range(1, 10).map((value) => value > 5));
  expect(said[5]).toBe("no 3 different numbers that make 8 include 6, so the cage at row 1, column 1 has none");
});

it.each([
  [{ diagonal: true }, "diagonal"],
  [{ antiKnight: true }, "knight's move"],
  [{ cages: [{ cells: [0, 1], sum: 4 }] }, "the sum 4 of the cage at row 1, column 1"],
  [{ regions: [..."0001021122313332"].map(Number) }, "region "],
])("judge names the rule of %j that an answer breaks", (rules, words) => {
  expect(judge(sudoku, { spec: { symbols, ...rules } }, "1234\n3412\n2143\n4321").summary).toContain(words);
});
