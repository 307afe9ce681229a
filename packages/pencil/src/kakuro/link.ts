import { type Instance, range } from "@puzzle-kit/core";
import { readLink } from "@puzzle-kit/grid";
import { fault, quote } from "../read/lines.js";
import { type Block, type KakuroSpec, MAX_SIDE } from "./spec.js";
import { blockOf, instanceOf } from "./sums.js";

/**
 * An address leaves out the top row and the left column, which are all blocks. It has the other cells in reading order,
 * and then a sum for each white cell that touches the top, and for each that touches the left.
 */
export function readAddress(address: string, line: number): Instance<KakuroSpec> {
  const link = readLink(address, { name: "Kakuro", genres: ["kakuro"], max: MAX_SIDE - 1, line });
  if (!link) throw fault(`expected an address such as puzz.link/p?kakuro/5/5/…, but this is ${quote(address)}`, line);
  const { width, height } = link;
  const sumOf = (sign = link.take(1)): number => {
    if (/[\da-j]/.test(sign)) return Number.parseInt(sign, 36);
    if (/[A-Z]/.test(sign)) return Number.parseInt(sign, 36) + 10;
    // The player writes a dash where a sum is left out.
    if (sign === "-") return 0;
    throw fault(`the link has ${quote(sign)} where a sum should be`, line);
  };
  const cells: (Block | null)[] = [];
  while (cells.length < width * height) {
    const sign = link.take(1);
    if (/[k-z]/.test(sign)) cells.push(...range(Number.parseInt(sign, 36) - 19).map(() => null));
    else cells.push(sign === "." ? {} : blockOf(sumOf(sign), sumOf()));
  }
  if (cells.length > width * height) throw fault("the link has more cells than its size allows", line);
  const top = range(width).map((column) => blockOf(cells[column] ? 0 : sumOf(), 0));
  const rows = range(height).map((row) => cells.slice(row * width, (row + 1) * width));
  const grid = [[{}, ...top], ...rows.map((row) => [blockOf(0, row[0] ? 0 : sumOf()), ...row])];
  link.end();
  return instanceOf(grid, () => line);
}
