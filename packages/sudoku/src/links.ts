import { type GridLine, readLink } from "@puzzle-kit/grid";
import { invalid, SIDES } from "./spec.js";

const LINK = /\S*\?\S+/g;
/** Sites such as SudokuWiki give a variant's clues as they give a plain puzzle's, on a page of its own. */
const VARIANT_PAGE = /sudoku-?x\b|jigsaw|killer|windoku|colou?r|kenken|kendoku|str8ts/i;

/** The cells of a puzz.link address on a line. `isPuzzle` tells whether other text there holds a puzzle too. */
export function readLinked({ text, line }: GridLine, isPuzzle: (text: string) => boolean): string[] | undefined {
  const links = text.match(LINK) ?? [];
  const page = links.find((link) => VARIANT_PAGE.test(link.replace(/^.*?\/\/[^/]*|\?.*/g, "")) && isPuzzle(link));
  if (page)
    throw invalid("this link is to a variant of Sudoku; give its cells alone, and its rules by --variant", line);
  if (isPuzzle(text.replace(/\?\w+\/[^\s,;]+/g, ""))) return undefined;
  const link = readLink(text, { name: "Sudoku", genres: ["sudoku"], max: Math.max(...SIDES), line });
  if (!link) return undefined;
  if (text.split("?sudoku").length > 2) throw invalid("this line has a second link; give each Sudoku a line", line);
  const { width, height } = link;
  if (width !== height || !SIDES.includes(width))
    throw invalid(`no Sudoku is ${height}x${width}, as this link is`, line);
  // A clue that is "?" says nothing.
  const cells = link.numbers().map((clue) => (typeof clue === "number" ? `${clue}` : "."));
  link.end();
  // Two digits show that a large board counts from 1.
  return width > 9 ? cells.map((cell) => cell.replace(/^\d$/, "0$&")) : cells;
}

/** A pzprv3 file without the notes in its cells and the history below them. Its lines keep their numbers. */
export function withoutPzprExtras(text: string): string {
  if (!/^\s*pzprv3/.test(text)) return text;
  return text
    .replace(/\[[\d,]*\]/g, "")
    .replace(/^(?:info|history):\{.*?(?=^pzprv3|$(?!.))/gms, (extra) => extra.replace(/[^\r\n]+/g, ""));
}
