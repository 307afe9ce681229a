import { defineModel, range } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import { hashi, kakuro, kenken, nonogram, nurikabe, slitherlink } from "@puzzle-kit/pencil";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { solveHandlers } from "../src/engine/handlers/solve.js";
import { paced } from "../src/engine/improvements.js";
import { open } from "../src/engine/problem.js";
import { methodName } from "../src/state/format.js";
import { Gesture } from "../src/state/gesture.js";

const THIRD_SUDOKU = "3...9.2../.4.3....1/5.1....../...94..../.6......4/..8..3.7./7....2..8/..3.6.7../...8.9.5.";

/** A board that keeps its marks from move to move. */
function game(puzzle, input, options = {}) {
  const engine = solveHandlers((problem) => open(puzzle, problem));
  const problem = { puzzle: puzzle.name, input, options, instance: 0, required: [], forbidden: [], strokes: [] };
  return {
    engine,
    problem,
    show: () => engine.show(problem),
    use(tool, ...places) {
      const { edits, refusal } = engine.edit({ problem, places, tool });
      Object.assign(problem, edits);
      return refusal;
    },
    takeHint() {
      const finding = engine.hint(problem);
      Object.assign(problem, finding.edits);
      return finding;
    },
  };
}
const PLACE = { type: "place" };

test("after each hint, no small digit is one that the cell's row, column or box has, and the answer is never missing", () => {
  const { show, takeHint } = game(sudoku, THIRD_SUDOKU);
  const box = ({ row, column }) => `${Math.floor(row / 3)} ${Math.floor(column / 3)}`;
  const pencilled = [];
  while (takeHint().edits) {
    const { cells } = show().board;
    for (const cell of cells.filter(({ pencilMarks }) => pencilMarks)) {
      const peers = cells.filter(
        (other) => other.row === cell.row || other.column === cell.column || box(other) === box(cell),
      );
      expect(peers.filter(({ text }) => cell.pencilMarks.includes(text))).toEqual([]);
      pencilled.push(cell);
    }
  }
  expect(pencilled.find(({ row, column }) => row === 2 && column === 3).pencilMarks).toEqual(["2", "6"]);
  const { board, solved } = show();
  expect(solved).toBe(true);
  for (const { row, column, pencilMarks } of pencilled)
    expect(pencilMarks).toContain(board.cells[9 * row + column].text);
});

test("pencil marks are the digits that were typed an odd number of times, and are stored as forbidden choices", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 12 }), (digits) => {
      const { show, use, problem } = game(sudoku, "6");
      for (const digit of digits) use({ type: "pencil", text: `${digit}` }, 7);
      const odd = range(1, 7).filter((digit) => digits.filter((other) => other === digit).length % 2);
      expect(show().board.cells[7].pencilMarks ?? []).toEqual(odd.map(String));
      const others = odd.length > 0 ? range(1, 7).filter((digit) => !odd.includes(digit)) : [];
      expect(problem).toMatchObject({ required: [], forbidden: others.map((digit) => [7, digit]) });
    }),
  );
});

test("a clash in a row does not hide the small digits beside it", () => {
  const { show, use } = game(sudoku, "4");
  for (const place of [0, 1]) use({ type: "place", text: "1" }, place);
  use({ type: "exclude", text: "2" }, 2);
  expect(show().board.cells[2].pencilMarks).toEqual(["3", "4"]);
});

test.each(
  [
    [kenken, "2÷ 6+ . .\n. 6× . 24×\n3× . 16× .\n. . . .\n\nA B B B\nA C C D\nE C F D\nE F F D"],
    [kakuro, "- 4, 6,\n,3 0 0\n,7 0 0"],
    [nonogram, "3x3:3/1/1.1/3/1/1.1"],
    [slitherlink, "32\n23"],
    [hashi, "2..4..2\n.1.....\n....2.5\n.......\n.2.4.1.\n.......\n2...2.3"],
    [nurikabe, "- - - - 3\n- - 4 - -\n- - - - -\n- - - - -\n- 2 - 3 -"],
    [starBattle, "ABAA/AAAA/CCDD/CCDD"],
    [nqueens, "5"],
  ].map(([puzzle, input]) => [puzzle.name, puzzle, input]),
)("hints alone finish %s, each pointing at the board", (_, puzzle, input) => {
  const { show, takeHint } = game(puzzle, input);
  for (let steps = 0; !show().solved; steps++) {
    const { focus, move, tone } = takeHint();
    expect({ tone, points: focus.length > 0, ends: steps < 200 }, move).toEqual({
      tone: "plain",
      points: true,
      ends: true,
    });
    expect(show().conflicts).toEqual([]);
  }
  expect(takeHint().edits).toBeUndefined();
});

test("a nonogram is solved by exactly its shaded cells, whatever else is marked clear", () => {
  const picture = [0, 1, 2, 3, 6, 8];
  fc.assert(
    fc.property(fc.oneof(fc.constant(picture), fc.subarray(range(9))), fc.subarray(range(9)), (shaded, clear) => {
      const { show, use } = game(nonogram, "3x3:3/1/1.1/3/1/1.1");
      for (const place of clear) use({ type: "block" }, place);
      for (const place of shaded) use(PLACE, place);
      expect(show().solved).toBe(`${shaded}` === `${picture}`);
    }),
  );
});

test("a drag changes only what looks as its first place did", () => {
  const { show, use } = game(nonogram, "3x3:3/1/1.1/3/1/1.1");
  const row = () =>
    show()
      .board.cells.slice(0, 3)
      .map(({ fill }) => fill);
  use({ type: "block" }, 1);
  use(PLACE, 0, 1, 2);
  expect(row()).toEqual(["shaded", "clear", "shaded"]);
  use(PLACE, 2, 1, 0);
  expect(row()).toEqual([undefined, "clear", undefined]);
});

test("one bridge leaves a second open, and too many lines or a crossing conflict at once", () => {
  const bridges = game(hashi, "2.2");
  const steps = range(3).map(() => {
    bridges.use(PLACE, 3);
    const { board, solved } = bridges.show();
    return [board.bridges[0].count, solved, bridges.engine.remaining({ problem: bridges.problem }).count];
  });
  expect(steps).toEqual([
    [1, false, 1n],
    [2, true, 1n],
    [undefined, false, 1n],
  ]);

  const crossing = game(hashi, ".1.\n1.1\n.1.");
  crossing.use(PLACE, 9, 10);
  expect(crossing.show().broken).toContain("no crossing in row 2, column 2");

  const loop = game(slitherlink, "1 -\n- -");
  loop.use(PLACE, 4);
  expect(loop.show().conflicts).toEqual([]);
  loop.use(PLACE, 6);
  expect(loop.show()).toMatchObject({
    conflicts: expect.arrayContaining([4, 6]),
    broken: ["the 1 in row 1, column 1"],
  });
});

test("a traced piece is placed, moves when it is traced again, and any other shape is refused", () => {
  const { show, use } = game(polyomino, "3x5", { pieces: "##/##/#.,.##/##./.#.,#.#/###" });
  const covered = () =>
    show()
      .board.cells.flatMap(({ text }, place) => (text ? [`${text}${place}`] : []))
      .join(" ");
  use({ type: "cover" }, 1, 0, 5, 10, 11);
  expect(covered()).toBe("C0 C1 C5 C10 C11");
  use({ type: "cover" }, 3, 4, 9, 14, 13);
  expect(covered()).toBe("C3 C4 C9 C13 C14");
  expect(use({ type: "cover" }, 0, 1, 2, 3, 4)).toBe("No piece covers exactly those cells.");
  expect(covered()).toBe("C3 C4 C9 C13 C14");
});

test("a hint's rule is its whole row, and a broken puzzle's hint says why", () => {
  const { rules } = game(nonogram, "3x3:2/2/1/1/3/1").takeHint();
  expect(rules).toEqual([{ name: "the clue 3 of row 2", places: [3, 4, 5], isMain: true }]);
  const broken = game(sudoku, "1..1/..../..../....").takeHint();
  expect(broken).toMatchObject({ tone: "bad", focus: [0, 3], rules: [{ name: "row 1", places: [0, 1, 2, 3] }] });
});

test("an unsteady drag along the sides takes exactly those, and a tap takes the nearest", () => {
  const { board } = game(slitherlink, "- - -\n- - -\n- - -").show();
  const ends = (place) =>
    [board.edges[place - 9].from, board.edges[place - 9].to].flatMap(({ row, column }) => [row, column]).join("");
  const wobble = fc.record({ x: fc.integer({ min: -14, max: 14 }), y: fc.integer({ min: -14, max: 14 }) });
  fc.assert(
    fc.property(fc.array(wobble, { minLength: 4, maxLength: 4 }), (offsets) => {
      const [start, ...rest] = [
        [0, 0],
        [2, 0],
        [2, 1],
        [1, 1],
      ].map(([x, y], at) => ({ x: x + offsets[at].x / 100, y: y + offsets[at].y / 100 }));
      const gesture = new Gesture(board, false, start);
      for (const point of rest) gesture.moveTo(point);
      expect(gesture.trail.map(ends)).toEqual(["0001", "0102", "0212", "1112"]);
    }),
  );
  expect(ends(new Gesture(board, false, { x: 1.55, y: 1.4 }).target)).toBe("1112");
});

test("draws reach every solution; where a uniform one is out of reach, they say so and still differ", () => {
  const small = game(nqueens, "5");
  const draws = range(200).map((seed) => small.engine.random({ problem: small.problem, seed, patienceMs: 60_000 }));
  expect(draws.every(({ isUniform }) => isUniform)).toBe(true);
  expect(new Set(draws.map(({ values }) => `${values}`)).size).toBe(10);

  const large = game(nqueens, "30");
  const found = range(3).map((seed) => large.engine.random({ problem: large.problem, seed, patienceMs: 1 }));
  for (const { isUniform, values } of found) {
    const lines = [0, 1, -1].map((slope) => new Set(values.map((column, row) => column + slope * row)).size);
    expect([isUniform, ...lines]).toEqual([false, 30, 30, 30]);
  }
  expect(new Set(found.map(({ values }) => `${values}`)).size).toBe(3);
});

test("the best answer is reported as it improves, keeps the marks, and a solved board is given its value", () => {
  const objective = { goal: "maximize", score: (row, column) => row * column };
  const scored = { ...nqueens, name: "scored", model: (spec) => defineModel({ ...nqueens.model(spec), objective }) };
  const { engine, problem, use, show } = game(scored, "5");
  const reports = [];
  // Of the ten solutions, 0 2 4 1 3 and three others make 25.
  expect(engine.best(problem, ({ value }) => reports.push(value)).value).toBe(25);
  expect(reports.length).toBeGreaterThan(0);
  expect(reports).toEqual([...new Set(reports)].sort((a, b) => a - b));
  for (const place of [4, 7, 10, 18, 21]) use(PLACE, place);
  expect(engine.best(problem, () => {}).value).toBe(15);
  expect(show().objective).toEqual({ goal: "maximize", value: 15 });
});

test("the last of a burst of improvements is reported once, though no other follows it", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const reports = [];
  const { onImprove, onProgress } = paced((_, value) => reports.push(value));
  for (const value of [1, 2, 3]) onImprove([], value);
  onProgress();
  expect(reports).toEqual([1]);
  for (const _ of range(2)) {
    vi.advanceTimersByTime(1000);
    onProgress();
  }
  expect(reports).toEqual([1, 3]);
});

test("a method is named in words", () => {
  expect(["frontier/1", "my_clever-way/12"].map(methodName)).toEqual([
    "Counting equal subproblems once",
    "The puzzle's own method: my clever way",
  ]);
});
