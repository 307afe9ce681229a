import { allDifferent, type Constraint, named, range, sum } from "@puzzle-kit/core";
import { boxOf, type Cage, cellName, regionName, type SudokuSpec } from "./spec.js";

/** No symbol twice in a box, a row or a column, and then the variants' rules. People look at the boxes first. */
export function sudokuConstraints(spec: SudokuSpec): Constraint[] {
  const side = spec.symbols.length;
  const cells = range(side * side);
  const houses = (name: (house: number) => string, houseOf: (cell: number) => number) =>
    range(side).map((house) => named(name(house), allDifferent(cells.filter((cell) => houseOf(cell) === house))));
  return [
    ...houses(
      (box) => (spec.regions ? `region ${regionName(box)}` : `box ${box + 1}`),
      (cell) => boxOf(spec, cell),
    ),
    ...houses(
      (row) => `row ${row + 1}`,
      (cell) => Math.floor(cell / side),
    ),
    ...houses(
      (column) => `column ${column + 1}`,
      (cell) => cell % side,
    ),
    ...(spec.diagonal ? diagonalRules(side) : []),
    ...(spec.antiKnight ? knightRules(side) : []),
    ...(spec.cages ?? []).flatMap((cage) => cageRules(spec, cage)),
  ];
}

function diagonalRules(side: number): Constraint[] {
  return [
    named("the falling diagonal", allDifferent(range(side).map((row) => row * (side + 1)))),
    named("the rising diagonal", allDifferent(range(side).map((row) => (row + 1) * (side - 1)))),
  ];
}

function knightRules(side: number): Constraint[] {
  return range(side * side).flatMap((from) =>
    [-2, -1, 1, 2].flatMap((across) => {
      const [to, column] = [from + (3 - Math.abs(across)) * side + across, (from % side) + across];
      if (column < 0 || column >= side || to >= side * side) return [];
      return named(`the knight's move from ${cellName(side, from)} to ${cellName(side, to)}`, allDifferent([from, to]));
    }),
  );
}

function cageRules({ symbols }: SudokuSpec, { cells, sum: total }: Cage): Constraint[] {
  const side = symbols.length;
  const name = `the cage at ${cellName(side, cells[0])}`;
  const differ = named(name, allDifferent(cells));
  if (total === undefined) return [differ];
  const sentence: Constraint["sentence"] = ({ action, choice: [, value] }) => {
    if (cells.length === 1) return `${name} is one cell, with the sum ${total}`;
    if (action === "place" || mayInclude(side, cells.length, total, value)) return undefined;
    return `no ${cells.length} different numbers that make ${total} include ${symbols[value - 1]}, so ${name} has none`;
  };
  return [differ, named(`the sum ${total} of ${name}`, sum(cells, total), sentence)];
}

/** Whether `count` different numbers up to `side`, of which `value` is one, can make `total`. */
function mayInclude(side: number, count: number, total: number, value: number): boolean {
  // Bit t of `totals[k]` says that k of the other numbers can make t.
  let totals: bigint[] = range(count).map((taken) => (taken ? 0n : 1n));
  for (const other of range(1, side + 1).filter((number) => number !== value)) {
    totals = totals.map((bits, taken, before) => bits | ((before[taken - 1] ?? 0n) << BigInt(other)));
  }
  return ((totals[count - 1] >> BigInt(total - value)) & 1n) > 0n;
}
