import type { Choice, Instance } from "@puzzle-kit/core";
import type { Lines } from "../read/lines.js";
import { located } from "../read/located.js";
import { type Format, readPuzzles } from "../read/puzzles.js";
import { type CellFormat, isBlank, readGrid } from "../read/table.js";
import { readAddress } from "./link.js";
import { type Block, type KakuroSpec, MAX_SIDE } from "./spec.js";
import { blockOf, instanceOf } from "./sums.js";

/** A block; a white cell's digit, or 0; or a blank, which is white only in a table that has no 0. */
type Token = Block | number | "blank";

const CELLS: CellFormat<Token> = {
  expected: '0 for a white cell, "-" for a block, or sums as "down,across"',
  hasCommas: true,
  read(token) {
    if (/^\d$/.test(token)) return Number(token);
    if (/^[-#*xX■█]$/.test(token)) return {};
    const sums = /^(?:(\d{1,4})|[-.])?[,\\](?:(\d{1,4})|[-.])?$/.exec(token);
    if (sums) return blockOf(Number(sums[1]), Number(sums[2]));
    return isBlank(token) ? "blank" : undefined;
  },
};

function readTable(lines: Lines): Instance<KakuroSpec> {
  const rows = readGrid(lines, located(lines, CELLS), MAX_SIDE);
  const tokens = rows.map((row) => row.map(({ cell }) => cell));
  const all = tokens.flat();
  const blank = all.includes(0) ? {} : null;
  const grid = tokens.map((row) =>
    row.map((token) => (token === "blank" ? blank : typeof token === "number" ? null : token)),
  );
  const instance = instanceOf(grid, (row) => rows[row][0].line);
  const required = all.flatMap((token, cell): Choice[] =>
    typeof token === "number" && token > 0 ? [[cell, token]] : [],
  );
  return required.length > 0 ? { ...instance, givens: { required } } : instance;
}

const FORMAT: Format<KakuroSpec> = { name: "kakuro", table: readTable, link: readAddress };

/** A "#" that starts a row of cells is a block, and no comment. */
export function parse(text: string): Iterable<Instance<KakuroSpec>> {
  const rows = text.replace(/^([ \t"\ufeff]*)#([ \t;,"][-\d \t;,"\\#._]*)$/gm, (line, before, rest) =>
    /[\\#]|\d,|,\d/.test(rest) ? `${before}-${rest}` : line,
  );
  return readPuzzles(rows, FORMAT);
}
