import { type Choice, type Instance, range } from "@puzzle-kit/core";
import type { Grid } from "@puzzle-kit/grid";
import { BLANK } from "./format.js";
import { invalid, type SudokuSpec, usualSymbols } from "./spec.js";

const CHARACTERS = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Past side 9 there is a choice: a 16x16 is written in 0-F, 1-G, A-P or 1-16. In all but the first, 0 is a blank. */
export function findSymbols({ rows }: Grid): Pick<Instance<SudokuSpec>, "spec" | "notes"> {
  const side = rows.length;
  if (side < 10) return { spec: { symbols: usualSymbols(side) } };
  const cells = rows.flatMap((row) => row.cells.map((cell) => cell.toUpperCase()));
  const has = (pattern: RegExp) => cells.some((cell) => pattern.test(cell));
  const from = (first: number) => ({ spec: { symbols: CHARACTERS.slice(first, first + side) } });
  const numbers = { spec: { symbols: range(1, side + 1).map(String) } };
  if (has(/^\d\d/)) return numbers;
  if (has(/[A-W]/) && !has(/[1-9]/)) return from(10);
  const [last, top] = CHARACTERS.slice(side - 1);
  const zeros = cells.filter((cell) => cell === "0").length;
  const otherBlanks = cells.some((cell) => cell !== "0" && BLANK.test(cell));
  if (cells.includes(top) && zeros > 0 && otherBlanks) {
    const choice = `it can use only 0 to ${last}, or 1 to ${top}`;
    throw invalid(`this Sudoku has both 0 and ${top} as symbols, but ${choice}`, rows[0].line);
  }
  const zeroIsBlank = zeros > side && !otherBlanks;
  if (side !== 16 && !has(/[A-W]/) && (zeros === 0 || zeroIsBlank)) return numbers;
  if (cells.includes(top) || zeroIsBlank) return from(1);
  if (zeros > 0) return from(0);
  return { ...from(0), notes: [`neither 0 nor ${top} appears, so the symbols are taken to be 0 to ${last}`] };
}

export function choicesOf({ rows }: Grid, { symbols }: SudokuSpec): Choice[] {
  const side = symbols.length;
  const choices: Choice[] = [];
  rows.forEach(({ cells, line }, row) => {
    cells.forEach((cell, column) => {
      if (cell === "." || (cell === "0" && symbols[0] !== "0")) return;
      const value = symbols.indexOf(cell) + 1 || symbols.indexOf(cell.toUpperCase().replace(/^0/, "")) + 1;
      if (value > 0) choices.push([row * side + column, value]);
      else if (!BLANK.test(cell)) {
        const expected = `this ${side}x${side} Sudoku uses ${symbols[0]} to ${symbols[side - 1]}`;
        throw invalid(`${expected}, but row ${row + 1}, column ${column + 1} has "${cell}"`, line);
      }
    });
  });
  return choices;
}
