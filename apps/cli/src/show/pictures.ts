import { type Instance, type Model, type SearchOptions, type Solution, solutions } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import { drawSvg } from "@puzzle-kit/grid";
import type { Plugin } from "../plugin/load.js";
import { drawingOf } from "./cells.js";

const HEAD_START = 10_000;
const BOARD = /<svg [^<>]*role="img"(?:(?!<svg)[\s\S])*?<\/svg>/g;
/** What a sheet has around its boards. */
const SHEET = /<\/?(svg|g)\b[^<>]*>/g;

function keyOf(picture: string): string {
  return picture.replace(/<title>[^<]*<\/title>|\r/g, "");
}

/**
 * The text of `solve --format svg` with each board's rows, as JSON, on the line where its picture began. A picture is
 * known by drawing solutions until one comes out the same, so any other picture is refused rather than called wrong.
 */
export function transcribe(svg: string, plugin: Plugin, instance: Instance, options: SearchOptions): string {
  const boards = new Map<string, { uses: number; rows: string[] }>();
  let unknown = 0;
  for (const [picture] of svg.matchAll(BOARD)) {
    const key = keyOf(picture);
    boards.set(key, { uses: (boards.get(key)?.uses ?? 0) + 1, rows: [] });
    unknown++;
  }
  const matched = new Set<string>();
  const candidates = likeliestFirst(plugin.model(instance.spec), { ...options, givens: instance.givens }, unknown);
  for (const solution of unknown > 0 ? candidates : []) {
    const view = plugin.puzzle.view(instance, solution);
    const board = boards.get(keyOf(drawSvg(drawingOf(view))));
    if (!board || board.rows.length === board.uses || matched.has(`${solution}`)) continue;
    matched.add(`${solution}`);
    board.rows.push(JSON.stringify(view.rows));
    if (--unknown === 0) break;
  }

  const refuse = (text: string, at: number): never => {
    const message = "cannot read this picture, as solve draws none like it here; give the answers as text or JSON";
    throw invalidInput(message, text.slice(0, at).split("\n").length);
  };
  const blank = (picture: string): string => picture.replace(/[^\n]+/g, "");
  const around = svg.replace(BOARD, blank).replace(SHEET, blank);
  if (boards.size === 0 || /\S/.test(around)) refuse(around, Math.max(0, around.search(/\S/)));
  return svg.replace(new RegExp(`${BOARD.source}|${SHEET.source}`, "g"), (picture, _tag, at: number) => {
    const board = boards.get(keyOf(picture));
    if (!board) return blank(picture);
    return (board.rows[--board.uses % board.rows.length] ?? refuse(svg, at)) + blank(picture);
  });
}

/** Every solution. A sheet may be the start of the lexicographic list, which can be far slower, so that comes late. */
function* likeliestFirst(model: Model, options: SearchOptions, boards: number): Generator<Solution> {
  let listed = 0;
  for (const solution of solutions(model, options)) {
    yield solution;
    if (++listed === boards + HEAD_START)
      yield* solutions(model, { ...options, order: "lexicographic", limit: boards });
  }
}
