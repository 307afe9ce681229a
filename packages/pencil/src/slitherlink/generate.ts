import { type Constraint, type GenerateContext, type Instance, range, thinClues } from "@puzzle-kit/core";
import { rowsOf, writeGrid } from "../board.js";
import { fault } from "../read/lines.js";
import { countingTest } from "./counting.js";
import { clueRule, slitherlinkModel } from "./rules.js";
import { outline, type SlitherlinkSpec, sidesAround } from "./spec.js";

const LARGEST = 20;
/** The eight cells round one, clockwise from above. */
const RING = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

export function generate(context: GenerateContext): { instance: Instance<SlitherlinkSpec>; text: string } | undefined {
  const { size, difficulty } = context;
  if (size < 2 || size > LARGEST)
    throw fault(`generate makes Slitherlinks of side 2 to ${LARGEST}, but this is ${size}`);
  const inside = growInside(context);
  const sides = outline(size, size, inside);
  const cells = range(size * size);
  const clues = cells.map((cell) => sidesAround(size, size, cell).reduce((sum, side) => sum + sides[side], 0));
  const gridOf = (kept: readonly number[]) =>
    rowsOf(
      cells.map((cell) => (kept.includes(cell) ? clues[cell] : null)),
      size,
    );
  const isCounted = countingTest(size, sides);
  const hasClue = cells.map(() => true);
  const isEasy = isCounted(hasClue);
  if (!isEasy && difficulty === "easy") return undefined;
  const needed = context.shuffle(cells).filter((cell) => {
    hasClue[cell] = false;
    hasClue[cell] = !(isEasy && isCounted(hasClue));
    return hasClue[cell];
  });
  const ruleOf = (cell: number): Constraint => clueRule(size, size, cell, clues[cell]);
  const kept =
    difficulty === "easy"
      ? needed
      : thinClues(context, slitherlinkModel({ grid: gridOf([]) }), [...sides, ...inside], needed, ruleOf);
  if (!kept) return undefined;
  const grid = gridOf(kept);
  return { instance: { spec: { grid } }, text: writeGrid(grid) };
}

/** The inside of a winding loop. It grows a cell at a time, mostly at the tips of its branches. */
function growInside({ size, random, shuffle }: GenerateContext): number[] {
  const cells = range(size * size);
  const inside = cells.map(() => 0);
  const ringOf = (cell: number): number[] =>
    RING.map(([down, across]) => {
      const column = (cell % size) + across;
      return column < 0 || column >= size ? 0 : (inside[cell + down * size + across] ?? 0);
    });
  inside[random(cells.length)] = 1;
  for (let round = 0; round < 3 * size; round++) {
    for (const cell of shuffle(cells)) {
      const ring = ringOf(cell);
      const unlike = ring.filter((value, at) => at % 2 === 0 && value !== inside[cell]).length;
      // The outline stays one loop if the ring is one arc of each kind, and each arc touches the cell.
      const changes = ring.filter((value, at) => value !== ring[(at + 1) % 8]).length;
      if (changes !== 2 || unlike === 0 || unlike === 4) continue;
      // Turning the cell over lengthens the loop by 4 - 2 x unlike.
      if (random(100) < [0, 100, 40, 4][unlike]) inside[cell] ^= 1;
    }
  }
  return inside;
}
