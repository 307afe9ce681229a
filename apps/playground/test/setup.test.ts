import { readFileSync } from "node:fs";
import { checkUniqueness, findSolution, generate, parseInstances } from "@puzzle-kit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutFlags } from "../src/engine/flags.js";
import { handlersFor } from "../src/engine/handlers.js";
import { open } from "../src/engine/problem.js";

const LISTED = JSON.parse(readFileSync(new URL("../../../puzzles.json", import.meta.url), "utf8"));
const PUZZLES = await Promise.all(LISTED.map(async ({ module }) => (await import(module)).default));
const byName = Object.fromEntries(PUZZLES.map((puzzle) => [puzzle.name, puzzle]));
const engine = handlersFor(PUZZLES);
const problemOf = (puzzle, input, more) => ({
  ...{ puzzle, input, options: {}, instance: 0, required: [], forbidden: [], strokes: [] },
  ...more,
});

test.each(engine.describe())("every example of $name has a name of its own, and a solution", ({ name, named }) => {
  expect(named.map((example) => example.name)).toEqual(byName[name].namedExamples.map((example) => example.name));
  expect(new Set(named.map((example) => example.name)).size).toBe(named.length);
  expect(named[0]).toMatchObject({ input: byName[name].examples[0], options: [] });
  for (const { input, options } of named) {
    const { model, givens } = open(byName[name], problemOf(name, input, { options: Object.fromEntries(options) }));
    expect(findSolution(model, { givens })).toBeDefined();
  }
});

test("a plugin's unnamed examples get plain names", () => {
  const [{ named }] = handlersFor([
    { ...byName.nqueens, namedExamples: undefined, examples: ["6", "1..5", "Q"] },
  ]).describe();
  expect(named.map(({ name }) => name)).toEqual(["Size 6", "Sizes 1 to 5", "Example 3"]);
});

test("a puzzle is recognised however it is spelled, and no other is", () => {
  const earlier = ["1.../..2./.3../....", "not a board", "1.../..2./.3../...4"].map((text) =>
    problemOf("sudoku", text),
  );
  const verdictOn = (input, more) => engine.recognise({ problem: problemOf("sudoku", input, more), earlier });
  expect(verdictOn("1000002003000004\n")).toEqual({ verdict: "same", index: 2 });
  expect(verdictOn("1,,,\n,,2,\n,3,,\n,,,4", { options: { variant: "classic" } })).toEqual({
    verdict: "same",
    index: 2,
  });
  expect(verdictOn("1000002003000004", { options: { variant: "diagonal" } })).toEqual({ verdict: "new" });
  expect(verdictOn("1000002003000002")).toEqual({ verdict: "new" });
  expect(verdictOn("100000200300000")).toEqual({ verdict: "unreadable" });
});

test("the text of a painted board reads back, with no options, as the board on the screen", () => {
  const puzzle = byName["star-battle"];
  const inputs = [
    ...puzzle.examples,
    "z<zz/zzzz/7799/7799",
    "1 1 12 12/1 1 12 12/3 3 4 4/3 3 4 4",
    "1122/1122/3344/3344",
    "30",
  ];
  const strokes = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3)), { minLength: 1, maxLength: 4 });
  const shapeOf = ({ stars, regions }) => [stars, regions.map((region) => regions.indexOf(region))];
  fc.assert(
    fc.property(
      fc.constantFrom(...inputs),
      strokes,
      fc.constantFrom({}, { stars: "1" }, { stars: "2" }),
      (input, strokes, options) => {
        const problem = problemOf("star-battle", input, { strokes, options });
        const { spec } = open(puzzle, problem).instance;
        fc.pre(new Set(spec.regions).size === spec.size);
        const copies = [...parseInstances(puzzle, engine.write(problem) ?? input)];
        expect(copies.map((copy) => shapeOf(copy.spec))).toEqual([shapeOf(spec)]);
      },
    ),
  );
});

test.each([
  ...PUZZLES.filter((puzzle) => puzzle.generate).map(({ name }) => [name, {}]),
  ["star-battle", { stars: 2 }],
])("a seed alone gives the library's %s %j, in a size that suits it", (name, options) => {
  const typed = Object.fromEntries(Object.entries(options).map(([option, value]) => [option, `${value}`]));
  const { input, size } = engine.generate({ puzzle: name, options: typed, seed: "2027" }, () => {});
  expect(size).toBeGreaterThanOrEqual(6);
  expect(size).toBeLessThanOrEqual(10);
  expect(input).toBe(generate(byName[name], size, { seed: 2027, options }).next().value.text);
  const { model, givens } = open(byName[name], problemOf(name, input));
  expect(checkUniqueness(model, { givens }).verdict).toBe("unique");
});

test("each genre's own text is offered to it", () => {
  const among = PUZZLES.map(({ name }) => name);
  for (const { name, examples } of PUZZLES) {
    const input = examples.find((example) => example.length > 20);
    expect(engine.readers({ input, among }), name).toContain(name);
  }
  for (const input of [
    byName.sudoku.examples[0],
    byName.sudoku.examples[0].replaceAll("\n", "").replaceAll(".", "0"),
  ]) {
    expect(engine.readers({ input, among })).toEqual(["sudoku"]);
  }
  expect(engine.readers({ input: "https://puzz.link/p?slither/3/1/8d", among })).toEqual(["slitherlink"]);
  expect(engine.readers({ input: "Dear reader,", among })).toEqual([]);
});

test("notes and errors name a plugin's options as the page does", () => {
  const notesOn = (name, input, options = {}) => open(byName[name], problemOf(name, input, { options })).notes;
  expect(notesOn("star-battle", "2 stars/AABB/AABB/CCDD/CCDD", { stars: "1" })).toEqual([
    "the option Stars = 1 overrides the 2 on line 1",
  ]);
  expect(notesOn("sudoku", "Anti-knight\n1...\n..2.\n.3..\n...4")[0]).toMatch(
    /needs the option Variant = anti-knight$/,
  );
  expect(() => notesOn("polyomino", "Pieces\n##\n#.")).toThrow(/give pieces with the option Pieces$/);
  expect(withoutFlags(byName.sudoku, "--variant holds for all")).toBe("the option Variant holds for all");
  expect(withoutFlags(byName.polyomino, "try --no-flip --unlimited, a--flip or --other")).toBe(
    "try the option Flip = off the option Unlimited, a--flip or --other",
  );
});

test("a plugin that keeps a built-in one's examples but not its options is described, and such an example is refused", () => {
  const own = { ...byName.nqueens, options: {} };
  const { input, options } = handlersFor([own])
    .describe()[0]
    .named.find(({ name }) => name === "Ten amazons");
  expect(() => open(own, problemOf("nqueens", input, { options: Object.fromEntries(options) }))).toThrow(/variant/);
});
