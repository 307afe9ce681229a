import { type GenerateContext, type Instance, type Model, range } from "@puzzle-kit/core";
import { fault } from "../read/lines.js";
import { around } from "./cages.js";
import { kenkenModel } from "./rules.js";
import type { Cage, KenkenSpec, Operator } from "./spec.js";

const LARGEST = 12;
/** The sizes that cages grow to, and their operators, each as often as it is listed. Large cages and sums say least. */
const RECIPES = {
  easy: { sizes: [1, 1, 1, 2, 2, 2, 2, 3], operators: "++-***//" },
  medium: { sizes: [2, 2, 2, 2, 2, 3, 3, 3], operators: "++--***////" },
  hard: { sizes: [2, 2, 3, 3, 3, 4], operators: "+++--**//" },
  expert: { sizes: [2, 3, 3, 4, 4], operators: "++++--*/" },
};
/** By size: the model with no cages, which is compiled once. */
const blanks: Model[] = [];

export function generate(context: GenerateContext): { instance: Instance<KenkenSpec>; text: string } | undefined {
  const { size, random } = context;
  if (size < 3 || size > LARGEST) throw fault(`a generated KenKen has a side of 3 to ${LARGEST}, but this is ${size}`);
  blanks[size] ??= kenkenModel({ size, cages: [] });
  const [square] = context.solve(blanks[size], 1);
  const { sizes, operators } = RECIPES[context.difficulty ?? "medium"];
  const cages = partition(context, sizes).map((cells): Cage => {
    if (cells.length === 1) return { cells, target: square[cells[0]] };
    for (;;) {
      const operator = operators[random(operators.length)] as Operator;
      const target = resultOf(cells, operator, square);
      if (cells.length === 2 ? Number.isInteger(target) : "+*".includes(operator)) return { cells, target, operator };
    }
  });
  const spec = { size, cages };
  return hasPlainRival(spec, square) ? undefined : { instance: { spec }, text: write(spec) };
}

/** Cages that cover the board, in the order of their first cells. */
function partition({ size, random, shuffle }: GenerateContext, sizes: readonly number[]): number[][] {
  const cageOf: number[][] = [];
  for (const first of shuffle(range(size * size))) {
    if (cageOf[first]) continue;
    const [cells, wanted] = [[first], sizes[random(sizes.length)]];
    cageOf[first] = cells;
    while (cells.length < wanted) {
      const free = cells.flatMap((cell) => around(size, cell)).filter((cell) => !cageOf[cell]);
      if (free.length === 0) break;
      const next = free[random(free.length)];
      cells.push(next);
      cageOf[next] = cells;
    }
    // A cell that is shut in would give its number away.
    const host =
      cells.length === 1 && !sizes.includes(1) && around(size, first).find((cell) => cageOf[cell]?.length < 3);
    if (typeof host === "number") {
      cageOf[first] = cageOf[host];
      cageOf[host].push(first);
    }
  }
  return [...new Set(cageOf)].map((cells) => cells.sort((a, b) => a - b));
}

function resultOf(cells: readonly number[], operator: Operator, square: readonly number[]): number {
  if (operator === "+") return cells.reduce((total, cell) => total + square[cell], 0);
  if (operator === "*") return cells.reduce((total, cell) => total * square[cell], 1);
  const [a, b] = [square[cells[0]], square[cells[1]]];
  return operator === "-" ? Math.abs(a - b) : Math.max(a / b, b / a);
}

/**
 * Whether two rows, or two columns, can trade some of their numbers and keep every cage. Most rival solutions are of
 * this sort, and finding them here costs far less than a search.
 */
function hasPlainRival({ size, cages }: KenkenSpec, square: readonly number[]): boolean {
  const cageOf: Cage[] = [];
  for (const cage of cages) for (const cell of cage.cells) cageOf[cell] = cage;
  const rival = [...square];
  const keeps = (cell: number): boolean => {
    const { cells, operator = "+", target } = cageOf[cell];
    return resultOf(cells, operator, rival) === target;
  };
  for (const [apart, along] of [
    [size, 1],
    [1, size],
  ]) {
    for (let one = 0; one < size; one++) {
      const cellOf: number[] = [];
      const line = range(size).map((at) => one * apart + at * along);
      for (const cell of line) cellOf[square[cell]] = cell;
      for (let shift = apart; shift < (size - one) * apart; shift += apart) {
        for (const first of line) {
          const traded: number[] = [];
          for (let cell = first; rival[cell] === square[cell]; cell = cellOf[square[cell + shift]]) {
            rival[cell] = square[cell + shift];
            rival[cell + shift] = square[cell];
            traded.push(cell, cell + shift);
          }
          if (traded.every(keeps)) return true;
          for (const cell of traded) rival[cell] = square[cell];
        }
      }
    }
  }
  return false;
}

function write({ size, cages }: KenkenSpec): string {
  const clues = range(size * size).map(() => ".");
  const labels = [...clues];
  for (const [index, { cells, target, operator = "" }] of cages.entries()) {
    clues[cells[0]] = `${target}${operator}`;
    for (const cell of cells) labels[cell] = String(index + 1);
  }
  const table = (words: readonly string[]): string[] =>
    range(size).map((row) => words.slice(row * size, (row + 1) * size).join(" "));
  return [`${size} ${size}`, ...table(clues), ...table(labels)].join("\n");
}
