import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { allDifferent, defineModel, howMany, range, trace } from "@puzzle-kit/core";
import { estimateTree, traceTree } from "@puzzle-kit/core/internal";
import nqueens, { nqueensModel } from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import sudoku from "@puzzle-kit/sudoku";
import { bruteForce, givensArbitrary, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { parse } from "valibot";
import { describe, expect, test } from "vitest";
import ring from "../../cli/test/ring.js";
import { watchHandlers } from "../src/engine/handlers/watch.js";
import { open } from "../src/engine/problem.js";
import { Replay, solutionsOf } from "../src/engine/watch/replay.js";
import { SYMMETRY_MODES, WATCH_REPLIES } from "../src/protocol/watch.js";
import { layOutTree } from "../src/state/tree.js";

const END = 1e9;

/** The frames and tally of one search, each checked as the page checks them. */
function watch(puzzle, input, symmetry = "none", rowByRow = true) {
  const handlers = watchHandlers((problem) => open(puzzle, problem));
  const edits = { required: [], forbidden: [], strokes: [] };
  const problem = { puzzle: puzzle.name, input: `${input}`, options: {}, instance: 0, ...edits };
  const query = { problem, symmetry, rowByRow };
  return {
    at: (step, more = {}) => parse(WATCH_REPLIES.frame, handlers.frame({ query, step, ...more })),
    tally: () => parse(WATCH_REPLIES.tally, handlers.tally(query)),
  };
}

const asPuzzle = (name, model) => ({
  ...{ apiVersion: 2, name, description: name, examples: [""] },
  parse: () => [{ spec: name }],
  model: () => model,
  view: (_instance, values) => ({ rows: [values.join(" ").slice(0, 80)] }),
});

const optionsFor = (model, symmetry) => ({
  useSymmetry: symmetry !== "none",
  symmetries: symmetry === "mirror" ? model.symmetries.slice(0, 1) : undefined,
});

/** Runs a replay to its end, and keeps the children that it forgets. */
function wholeTree(model, options) {
  const replay = new Replay(traceTree(model, options).entries);
  const forks = new Map();
  while (replay.upcoming) {
    replay.advance();
    for (const node of replay.path) if (node.fork) forks.set(node, node.fork);
  }
  replay.finish();
  const grow = (node) => ({ node, alike: forks.get(node)?.alike, children: forks.get(node)?.children.map(grow) ?? [] });
  return { replay, root: grow(replay.path[0]) };
}

const everyNode = (tree) => [tree, ...tree.children.flatMap(everyNode)];

/** Backtracking as a textbook has it: a branch for each free square of the next row, and lone squares filled in. */
function textbook(n, queens = []) {
  const isFree = ([row, column]) =>
    queens.every(([r, c]) => r !== row && c !== column && Math.abs(r - row) !== Math.abs(c - column));
  const linesOf = (axis) =>
    range(n)
      .filter((line) => queens.every((queen) => queen[axis] !== line))
      .map((line) => range(n).map((other) => (axis === 0 ? [line, other] : [other, line])))
      .map((squares) => squares.filter(isFree));
  const lines = [...linesOf(0), ...linesOf(1)];
  if (lines.length === 0) return { solutions: 1, branches: [] };
  if (lines.some((squares) => squares.length === 0)) return { solutions: 0, branches: [] };
  const lone = lines.find((squares) => squares.length === 1);
  if (lone) return textbook(n, [...queens, lone[0]]);
  const branches = lines[0].map((square) => ({ square: `${square}`, ...textbook(n, [...queens, square]) }));
  return { solutions: branches.reduce((sum, { solutions }) => sum + solutions, 0), branches };
}

const shapeOf = ({ node, children }) => ({
  solutions: Number(solutionsOf(node)),
  branches: children.map((child) => ({ square: `${child.node.choices}`, ...shapeOf(child) })),
});
const sizeOf = ({ branches }) => branches.reduce((sum, branch) => sum + 1 + sizeOf(branch), 0);

describe("the tree", () => {
  test.each(range(1, 10))("of %i queens is the textbook's at every node", (n) => {
    const { root, replay } = wholeTree(nqueensModel(n), { order: "lexicographic", useSymmetry: false });
    expect(shapeOf(root)).toEqual(textbook(n));
    expect(replay.nodes).toBe(sizeOf(textbook(n)));
  });

  test.each(range(2, 10))("of %i queens with the mirror is its left half, and images of that", (n) => {
    const halved = ({ solutions, branches }) => ({
      solutions,
      branches: branches.map((branch) => {
        const side = Math.sign(2 * Number(branch.square.split(",")[1]) - (n - 1));
        return side < 0 ? branch : { ...branch, ...(side > 0 ? { branches: [] } : halved(branch)) };
      }),
    });
    const model = nqueensModel(n);
    const { root } = wholeTree(model, { order: "lexicographic", ...optionsFor(model, "mirror") });
    expect(shapeOf(root)).toEqual(halved(textbook(n)));
    expect(root.children.map(({ node }) => node.original?.choices[0][1])).toEqual(
      range(n).map((column) => (2 * column >= n ? n - 1 - column : undefined)),
    );
  });

  function expectTrue(model, givens, symmetry, order) {
    const all = bruteForce(model, { givens });
    const { root, replay } = wholeTree(model, { givens, order, ...optionsFor(model, symmetry) });
    const makes = (solution, [variable, value]) => solution[variable] === value;
    const isVisible = ({ node }) => !node.choices?.some(([variable]) => model.hidden?.includes(variable));
    const check = ({ node, alike, children }, own) => {
      expect(solutionsOf(node)).toBe(BigInt(own.length));
      if (node.state === "failed") expect(node.failure.reason).not.toMatch(/undefined|NaN/);
      if (children.length === 0) return expect(node.original !== undefined || own.length <= 1).toBe(true);
      expect(children.reduce((sum, child) => sum + solutionsOf(child.node), 0n)).toBe(solutionsOf(node));
      // Brute force gives any one completion of the hidden variables, and the search may find another.
      if (!children.every(isVisible)) return;
      const isIn = (solution, { node: { choices } }) =>
        choices.every((choice) => makes(solution, choice)) &&
        (alike ?? []).every((choice) => !makes(solution, choice) || choices.some((one) => `${one}` === `${choice}`));
      const named = children.filter((child) => child.node.choices);
      for (const child of children) {
        expect(child.node.state).not.toMatch(/waiting|open/);
        const holds = (one) => (child.node.choices ? isIn(one, child) : !named.some((other) => isIn(one, other)));
        check(child, own.filter(holds));
      }
    };
    check(root, all);
    const searched = everyNode(root).filter(({ node }) => !/skipped|waiting/.test(node.state));
    expect(replay.nodes).toBe(searched.length - 1);
  }

  test("of any model gives each branch the solutions that brute force does, and each level adds up", () => {
    const problems = fc
      .oneof(modelArbitrary(), symmetricModelArbitrary(), symmetricModelArbitrary())
      .chain((model) => fc.tuple(fc.constant(model), fc.oneof(fc.constant({}), givensArbitrary(model))));
    fc.assert(
      fc.property(problems, fc.constantFrom("any", "lexicographic"), ([model, givens], order) => {
        fc.pre(bruteForce(model, { givens }).length < 120);
        for (const symmetry of SYMMETRY_MODES) expectTrue(model, givens, symmetry, order);
      }),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
  });

  test.each([5, 6])("of %i queens does so in every mode and order", (n) => {
    for (const symmetry of SYMMETRY_MODES) {
      for (const order of ["any", "lexicographic"]) expectTrue(nqueensModel(n), {}, symmetry, order);
    }
  });

  test("is held in no more room than the board has squares and branches, however long the trace", () => {
    const replay = new Replay(traceTree(nqueensModel(14), { useSymmetry: false }).entries);
    let most = 0;
    while (replay.steps < 100_000) {
      replay.advance();
      const held = replay.path.reduce((sum, { fork }) => sum + (fork?.children.length ?? 0), replay.decided.length);
      most = Math.max(most, held);
    }
    expect(most).toBeLessThanOrEqual(2 * 14 * 14);
  });
});

// Links hold step numbers. These are the length and a digest of each trace as it was first released.
test.each([
  [6, "lexicographic", "663 14e286ad, 338 77c81d08, 159 466c872e"],
  [6, "any", "525 3098fffe, 271 980801dc, 112 b1c7da59"],
  [7, "lexicographic", "2097 325fc759, 1067 32ca1479, 487 79f36fc7"],
  [8, "lexicographic", "7640 b40543a7, 3854 95bc91bc, 1758 b029621d"],
  [8, "any", "5228 81d472dd, 2653 b51d0c33, 880 19020c78"],
])("each step of %i queens in %s order is where it has always been", (n, order, expected) => {
  const model = nqueensModel(n);
  const digests = SYMMETRY_MODES.map((symmetry) => {
    const options = { order, ...optionsFor(model, symmetry) };
    const steps = [...trace(model, options)];
    const kinds = new Set(steps.map(({ type }) => type));
    expect([...traceTree(model, options).entries].filter(({ type }) => kinds.has(type))).toEqual(steps);
    const text = steps.map((step) => `${step.type} ${step.choice ?? step.choices ?? step.solution ?? ""};`).join("");
    return `${steps.length} ${createHash("sha1").update(text).digest("hex").slice(0, 8)}`;
  });
  expect(digests.join(", ")).toBe(expected);
});

describe("a frame", () => {
  test("is the same however it was reached", () => {
    const { at } = watch(nqueens, 6, "all");
    const frames = range(170).map((step) => at(step));
    fc.assert(fc.property(fc.nat(169), (step) => void expect(at(step)).toEqual(frames[step])));
  });

  test("adds up at every step of the mirror trick", () => {
    const { at } = watch(nqueens, 7, "mirror");
    for (let step = 1, frame = at(1); !frame.ended; frame = at(++step)) {
      let above = frame.solutions;
      for (const { branches, current } of frame.tree.levels) {
        expect(branches.reduce((sum, { solutions }) => sum + solutions, 0n)).toBe(above);
        above = branches[current]?.solutions;
      }
    }
  });

  test("gives the real reasons for what symmetry's look ahead rules out", () => {
    const { at } = watch(nqueens, 6, "all");
    const texts = range(160).map((step) => at(step).text);
    expect(texts.join("\n")).not.toMatch(/covered by|every way on|undefined/);
    expect(texts[47]).toMatch(/^Rule out (a queen in row \d, column \d): a look ahead shows that \1 would leave /);
    for (const text of texts.filter((each) => each.startsWith("Dead end"))) expect(text).toMatch(/would leave no/);
  });

  test("at the end shows a summary and a solution, unless the last step is asked for", () => {
    const { at } = watch(nqueens, 8, "mirror");
    const { text, tone, board, step, tree } = at(END);
    expect(text).toMatch(/92 solutions in .* It found 46, and symmetry gave the other 46/);
    expect([tone, tree.image]).toEqual(["good", "mirror image"]);
    expect(board.cells.filter((cell) => cell.text).map(({ column }) => column)).toEqual([0, 4, 7, 5, 2, 6, 1, 3]);
    expect(at(step, { plain: true }).text).not.toContain("over");
    expect(watch(nqueens, 3).at(END).text).toContain("there is no solution");
    expect(watch(sudoku, 4, "mirror").at(0).tree.outlook).toBe("guesses");
  });

  test("says from the start when there will be no guess", () => {
    const solved = watch(sudoku, "1...\n..2.\n.3..\n...4");
    expect(solved.at(0).tree.outlook).toBe("solved");
    expect(solved.at(END).text).toContain("solved without guessing");
    const stuck = watch(sudoku, "12..\n..3.\n....\n....");
    expect(stuck.at(0).tree.outlook).toBe("impossible");
    expect(stuck.at(END).text).toMatch(/no solution, even before a guess, since this would leave/);
  });

  test("names the one cell that no piece can cover", () => {
    const { at } = watch(polyomino, "6x10");
    const failed = at(3000).tree.levels.flatMap(({ branches }) => branches.filter(({ state }) => state === "failed"));
    const named = failed.map(({ text, spots }) => [/covers row (\d+), column (\d+)/.exec(text), spots.conflict]);
    expect(named.filter(([match]) => match).length).toBeGreaterThan(3);
    for (const [match, conflict] of named) if (match) expect(conflict).toContain((match[1] - 1) * 10 + (match[2] - 1));
  });

  test("goes on to a waiting branch, in several runs if it is far", () => {
    const { at } = watch(nqueens, 10);
    let frame = at(1);
    let runs = 0;
    do frame = at(frame.step, { until: { depth: 0, index: 8 } });
    while (++runs < 50 && !frame.arrived);
    expect([runs > 1, frame.text]).toEqual([true, "Try a queen in row 1, column 9."]);
  });

  test("pages through a wide level, and through a deep tree", () => {
    const domains = [range(60), ...range(100).map(() => [0, 1])];
    const model = defineModel({
      domains,
      constraints: [
        howMany(
          [
            [0, 0],
            [1, 1],
          ],
          { max: 1 },
        ),
      ],
    });
    const { at } = watch(asPuzzle("large", model), "");
    let step = 0;
    while (at(step).solutions === 0n) step++;
    const seen = new Set();
    const turned = new Set();
    for (const pages of turned.add("{}")) {
      const { tree } = at(step, { pages: JSON.parse(pages) });
      for (const item of layOutTree(tree, 400).rows.flat()) {
        if (item.branch) seen.add(item.key);
        else turned.add(JSON.stringify({ top: tree.levels[0].depth, ...item.pages }));
      }
    }
    expect(seen.size).toBe(60 + 2 * 99);
  });

  const listed = JSON.parse(readFileSync(new URL("../../../puzzles.json", import.meta.url), "utf8"));
  test.each([...listed, { name: "ring" }])(
    "of $name has labels that differ, and failures that say where",
    async ({ module }) => {
      const puzzle = module ? (await import(module)).default : ring;
      for (const example of puzzle.examples.slice(0, 6)) {
        for (const symmetry of ["none", "all"]) {
          const { at } = watch(puzzle, example, symmetry, symmetry === "none");
          for (let frame = at(0); !frame.ended && frame.step < 3000; frame = at(frame.step + 211)) {
            for (const { branches } of frame.tree.levels) {
              expect(new Set(branches.map(({ label }) => label)).size).toBe(branches.length);
              for (const { state, text, spots } of branches) {
                expect(text).not.toMatch(/undefined|NaN/);
                if (state !== "failed" || frame.board.kind !== "grid") continue;
                expect(spots.conflict, text).not.toEqual([]);
                expect(text).toMatch(/row \d|column \d|r\dc\d|piece|region|box/);
              }
            }
          }
        }
      }
    },
  );
});

describe("a tally", () => {
  test("of a short search is its size", () => {
    expect(watch(nqueens, 8).tally()).toEqual({ steps: 7640, nodes: sizeOf(textbook(8)), exact: true, symmetries: 1n });
  });

  test("of a long one is an estimate of the whole, the same each time, in which symmetry saves what it should", () => {
    const [none, mirror, all] = SYMMETRY_MODES.map((symmetry) => watch(nqueens, 14, symmetry).tally());
    expect([none.exact, mirror.exact, all.exact]).toEqual([false, false, false]);
    expect(mirror.nodes / none.nodes).toBeCloseTo(0.5, 1);
    expect(all.nodes).toBeLessThan(0.6 * mirror.nodes);
    expect(watch(nqueens, 14, "mirror").tally()).toEqual(mirror);
  });

  test.each(["any", "lexicographic"])("is estimated to within a tenth in %s order", (order) => {
    const model = nqueensModel(10);
    for (const symmetry of SYMMETRY_MODES) {
      const options = { order, ...optionsFor(model, symmetry) };
      expect(Math.abs(estimateTree(model, options) / wholeTree(model, options).replay.nodes - 1)).toBeLessThan(0.1);
    }
  });

  test("of a tree beyond all counting stops at its ceiling", () => {
    const model = defineModel({ domains: range(150).map(() => range(150)), constraints: [allDifferent(range(150))] });
    expect(estimateTree(model)).toBe(1e100);
  });
});
