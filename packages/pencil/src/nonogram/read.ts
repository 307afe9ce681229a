import { type Instance, range } from "@puzzle-kit/core";
import { fault, type Line, type Lines, quote } from "../read/lines.js";
import { type Format, readPuzzles } from "../read/puzzles.js";
import { readHeader } from "../read/table.js";
import { instanceOf, readClue, wordsOf } from "./clues.js";
import { readAddress } from "./link.js";
import { isNon, readNon } from "./non.js";
import { readPattern } from "./pattern.js";
import { MAX_SIDE, type NonogramSpec } from "./spec.js";

/** A header, and then a line for each column's clue and for each row's. */
function readLists(lines: Lines): Instance<NonogramSpec> {
  const size = readHeader(lines, MAX_SIDE);
  if (!size) {
    const { text, line } = lines.peek() as Line;
    throw fault(
      `a nonogram starts with its numbers of rows and columns, such as "10 15", but this is ${quote(text)}`,
      line,
    );
  }
  const { height, width } = size;
  let found = 0;
  const read = (name: string, room: number): number[] => {
    let next = lines.take();
    // A row of bare separators is a spreadsheet's empty row.
    while (next && /^[\s"]*(#|\/\/|```|[\s,;]*$)/.test(next.text)) next = lines.take();
    if (!next) {
      const needs = `${width} columns and ${height} rows need ${width + height} clues`;
      throw fault(`${needs}, but there are ${found}; write 0 for a line with no runs`, lines.last?.line);
    }
    found++;
    return readClue(wordsOf(next.text), name, room, next.line);
  };
  const columns = range(width).map((at) => read(`column ${at + 1}`, height));
  return instanceOf({ rows: range(height).map((at) => read(`row ${at + 1}`, width)), columns });
}

const FORMAT: Format<NonogramSpec> = { name: "nonogram", table: readLists, link: readAddress, gameId: readPattern };

export function parse(text: string): Iterable<Instance<NonogramSpec>> {
  // A host may take each "/" of a one-line input for a line break, which cuts a game ID into its clues.
  if (/^\d+(x\d+)?:[\d.]*\n[\d.\n]*(,[a-zA-Z]*)?$/.test(text)) return readPuzzles(text.replaceAll("\n", "/"), FORMAT);
  // A spreadsheet pads each line to the length of the longest clue.
  return isNon(text) ? readNon(text) : readPuzzles(text.replace(/(?<=\d)[,;\t]+ *$/gm, ""), FORMAT);
}
