import { range } from "@puzzle-kit/core";
import type { Grid, GridLine } from "@puzzle-kit/grid";
import { boxShape, invalid, specOfSide } from "./spec.js";

const BARS = /([|!│┃║╎╏┆┇┊┋]+)/;

/**
 * The rows in a box, where a grid's drawing gives it another shape than the usual one. Bars and ruled lines must fit
 * a shape. Spaces and empty lines are often stray, so they count only where they mark every box.
 */
export function drawnBoxHeight({ rows }: Grid): number | undefined {
  const side = rows.length;
  const isPlain = rows.every(({ text, above }) => above === undefined && text.length === side);
  if (isPlain || rows[0].line === rows[1].line) return undefined;
  const { height, width } = boxShape(specOfSide(side));
  const between = rows.slice(1).map(({ above }) => above);
  const ruled = heaviest(between.map(weightOfRule));
  // Markdown rules a table off below its first row.
  const bands = `${ruled}` === "1" ? [] : ruled;
  const stacks = rows.map(barredColumns);
  const misfit = (tall: number) =>
    rows.find((_, row) => (bands.includes(row) && row % tall) || stacks[row].some((cut) => cut % (side / tall)));

  const [usual, turned] = [misfit(height), misfit(width)];
  if (usual && turned) {
    // A 12x12 may also have boxes of 2 rows by 6 columns.
    const other = range(2, side).find((tall) => side % tall === 0 && !misfit(tall));
    if (other) return other;
    const shapes = `${height} rows by ${width} columns${height === width ? "" : `, or ${width} by ${height}`}`;
    throw invalid(`the lines drawn in this Sudoku do not make boxes of ${shapes}`, Math.max(usual.line, turned.line));
  }
  if (usual || turned || height === width) return usual && width;
  const every = (step: number) => `${range(1, side / step).map((index) => index * step)}`;
  const gaps = `${heaviest(between.map((above) => Number(above !== undefined)))}`;
  const areSpaced = (step: number) => rows.every((row) => `${spacedColumns(row)}` === every(step));
  const isTurned = gaps === every(width) || areSpaced(height);
  return isTurned && gaps !== every(height) && !areSpaced(width) ? width : undefined;
}

/** Where the partings outweigh the lightest of them, counted in the rows or columns before each. */
function heaviest(weights: readonly number[]): number[] {
  const least = Math.min(...weights);
  return weights.flatMap((weight, index) => (weight > least ? [index + 1] : []));
}

function weightOfRule(rule = ""): number {
  return /[=━═]/.test(rule) ? 3 : /[-─]{2}|[-─] ?[-─+]/.test(rule) ? 2 : Number(/[┄┈╌]/.test(rule));
}

function barredColumns({ text, cells }: GridLine): number[] {
  if (!BARS.test(text)) return [];
  const parts = text.trim().split(BARS);
  const inner = parts.slice(parts[0] ? 0 : 2, parts.at(-1) ? undefined : -2);
  if (inner.length === 2 * cells.length - 1) {
    const bars = inner.filter((_, index) => index % 2);
    return heaviest(bars.map((bar) => bar.length + Number(/[┃║]/.test(bar)) - Number(/[╎┆┊]/.test(bar))));
  }
  return partings({ text, cells }).flatMap((parting, index) => (BARS.test(parting) ? [index + 1] : []));
}

function spacedColumns(row: GridLine): number[] {
  return heaviest(partings(row).map((parting) => parting.length));
}

/** What stands between each cell and the next. An empty cell has no place in the text, so its row gives none. */
function partings({ text, cells }: Pick<GridLine, "text" | "cells">): string[] {
  if (cells.includes("")) return [];
  let end = text.indexOf(cells[0]) + cells[0].length;
  return cells.slice(1).map((cell) => {
    const parting = text.slice(end, text.indexOf(cell, end));
    end += parting.length + cell.length;
    return parting;
  });
}
