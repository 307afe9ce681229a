import type { Instance } from "@puzzle-kit/core";
import { fault, GAME_ID, isElsewhere, isRemark, LINK, Lines, quote } from "./lines.js";
import { checkEnd, isNumberedTitle, isSpacer } from "./table.js";

/** How one genre is written down. */
export interface Format<Spec> {
  /** The plugin's name. */
  readonly name: string;
  /** Takes one puzzle from the lines, of which the next is no remark. */
  table(lines: Lines): Instance<Spec>;
  /** Reads a puzz.link address, of whatever genre. */
  link?(address: string, line: number): Instance<Spec>;
  /** Reads the two halves of a game ID from Simon Tatham's collection, unless it is plainly another game's. */
  gameId?(parameters: string, description: string, line: number): Instance<Spec>;
}

/** Tatham's games, the plugins that read them, and what tells their IDs apart. */
const GAMES = [
  ["Loopy", "slitherlink", /^\d+(x\d+)?t\d/],
  ["Bridges", "hashi", /^\d+x\d+(i\d+)?(e\d+)?m\d/],
  ["Keen", "kenken", /^\d+(d.)?m?:\w+,[asmd]\d/],
  ["Pattern", "nonogram", /^\d+x\d+:[\d.]*\//],
  ["Solo", "sudoku", /^(\d+jx?k?|[2-5]x[2-5]x?k?):.*[_,]/],
] as const;

/** Every puzzle in a text, lazily: tables, addresses and game IDs in any mix, with titles and comments between them. */
export function* readPuzzles<Spec>(text: string, format: Format<Spec>): Generator<Instance<Spec>> {
  const lines = new Lines(text);
  const opening = lines.peek();
  if (opening && !lines.peek(1) && /^\s*\d{1,3}\s*$/.test(opening.text)) {
    throw fault(`a size alone is no ${format.name} puzzle; give its clues`, opening.line);
  }
  let count = 0;
  for (let next = opening; next; next = lines.peek()) {
    if (isElsewhere(next)) {
      lines.take();
      yield (LINK.test(next.text) ? readLink : readGameId)(next.text.trim(), next.line, format);
    } else if (/^\s*pzprv3/.test(next.text)) {
      throw fault(`${format.name} reads no pzprv3 file; export the puzzle's address instead`, next.line);
    } else if (isRemark(next) || isSpacer(lines) || isNumberedTitle(lines)) {
      lines.take();
      continue;
    } else {
      const instance = format.table(lines);
      checkEnd(lines);
      const notes = [...(instance.notes ?? []), ...lines.notes.splice(0)];
      yield notes.length > 0 ? { ...instance, notes } : instance;
    }
    count++;
  }
  if (count === 0) {
    throw fault(
      `expected a ${format.name} puzzle, but found ${opening ? quote(opening.text) : "nothing"}`,
      opening?.line,
    );
  }
}

function readLink<Spec>(text: string, line: number, { name, link }: Format<Spec>): Instance<Spec> {
  if (!link) throw fault(`${name} does not read puzz.link addresses`, line);
  return link(text, line);
}

function readGameId<Spec>(text: string, line: number, { name, gameId }: Format<Spec>): Instance<Spec> {
  const [, parameters, sign, description] = GAME_ID.exec(text) as RegExpExecArray;
  const [game, plugin] = GAMES.find(([, , pattern]) => pattern.test(`${parameters}:${description}`)) ?? [];
  if (plugin && plugin !== name) throw fault(`this is a game ID of ${game}, so read it with ${plugin}`, line);
  if (!gameId) throw fault(`${quote(text)} looks like a game ID, but ${name} reads none`, line);
  if (sign !== ":")
    throw fault('this is a random seed, which only its own game can expand; give the ID with a ":"', line);
  return gameId(parameters, description, line);
}
