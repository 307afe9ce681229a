import { type Choice, type GenerateContext, type Instance, range } from "@puzzle-kit/core";
import { rowsOf, writeGrid } from "../board.js";
import { fault } from "../read/lines.js";
import { drawLayout } from "./layout.js";
import { opennessOf } from "./openness.js";
import { kakuroModel } from "./rules.js";
import { type Block, type KakuroSpec, type Run, runsOf } from "./spec.js";
import { blockOf } from "./sums.js";

const LARGEST = 12;
const CHANGES_PER_CELL = 150;
const HARDENINGS_PER_CELL = 20;

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** Fills a layout, and changes one digit at a time towards sums that leave one solution. The size counts the clues' row. */
export function generate(context: GenerateContext): { instance: Instance<KakuroSpec>; text: string } | undefined {
  const { size, difficulty, random, shuffle, solve } = context;
  if (size < 4 || size > LARGEST) throw fault(`generate makes Kakuro of side 4 to ${LARGEST}, but this is ${size}`);
  const isWhite = drawLayout(size, random);
  if (!isWhite) return undefined;
  const runs = runsOf({ height: size, width: size, cells: isWhite.map((white) => (white ? null : {})) });
  const white = range(size * size).filter((cell) => isWhite[cell]);
  const peers = isWhite.map((_, cell) => runs.flatMap(({ cells }) => (cells.includes(cell) ? cells : [])));
  const digits = isWhite.map(() => 0);
  const otherDigit = (cell: number): number | undefined =>
    shuffle(range(1, 10)).find((digit) => peers[cell].every((peer) => digits[peer] !== digit));
  for (const cell of white) digits[cell] = otherDigit(cell) ?? 0;
  if (white.some((cell) => digits[cell] === 0)) return undefined;

  const gridOf = () =>
    rowsOf(
      isWhite.map((white, cell) => (white ? null : blockAt(cell, runs, digits))),
      size,
    );
  const measure = opennessOf(runs.map(({ cells }) => cells));
  let spare = measure(digits);
  for (let change = 0; sumOf(spare) > 0; change++) {
    if (change === CHANGES_PER_CELL * white.length) return undefined;
    const open = white.filter((cell) => spare[cell] > 0);
    const near = peers[open[random(open.length)]];
    const cell = near[random(near.length)];
    const old = digits[cell];
    digits[cell] = otherDigit(cell) ?? old;
    const now = measure(digits);
    const gain = sumOf(spare) - sumOf(now);
    // A small loss is sometimes taken, or the walk would stall.
    if (gain >= 0 || (gain > -8 && random(2 - 3 * gain) === 0)) spare = now;
    else digits[cell] = old;
  }

  // For a harder puzzle the walk turns round, and keeps to the fillings that are still unique.
  let isTooEasy = difficulty === "hard" || difficulty === "expert";
  for (let change = 0; isTooEasy; change++) {
    if (change === HARDENINGS_PER_CELL * white.length) return undefined;
    const cell = white[random(white.length)];
    const old = digits[cell];
    digits[cell] = otherDigit(cell) ?? old;
    const now = measure(digits);
    const model = sumOf(now) >= sumOf(spare) ? kakuroModel({ grid: gridOf() }) : undefined;
    if (model && solve(model, 2).length === 1) {
      spare = now;
      isTooEasy = sumOf(now) === 0 || ![difficulty, "expert"].includes(context.grade(model));
    } else digits[cell] = old;
  }

  const grid = gridOf();
  const clues = difficulty === "easy" ? (context.removeClues(kakuroModel({ grid }), digits).required ?? []) : [];
  const required = clues.filter(([cell]) => isWhite[cell]);
  return {
    instance: { spec: { grid }, ...(required.length > 0 && { givens: { required } }) },
    text: textOf(grid, required),
  };
}

function blockAt(cell: number, runs: readonly Run[], digits: readonly number[]): Block {
  const total = (way: Run["direction"]): number => {
    const run = runs.find(({ from, direction }) => from === cell && direction === way);
    return sumOf(run?.cells.map((each) => digits[each]) ?? []);
  };
  return blockOf(total("down"), total("across"));
}

function textOf(grid: KakuroSpec["grid"], clues: readonly Choice[]): string {
  const given = new Map(clues);
  const tokens = grid.flat().map((block, cell) => {
    if (!block) return given.get(cell) ?? 0;
    return block.down || block.across ? `${block.down ?? ""},${block.across ?? ""}` : null;
  });
  return writeGrid(rowsOf(tokens, grid.length));
}
