import type { Choice, View } from "@puzzle-kit/core";
import { drawText } from "@puzzle-kit/grid";
import type { Output } from "../io/output.js";
import { changedLines, type Position } from "./cells.js";

const GAP = 4;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours
const COLOUR = /\x1b\[[\d;]*m/g;
/** Emoji, East Asian characters and accents, whose width on a terminal is not their length. */
const UNEVEN = /[\p{EPres}\p{M}\u2e80-\u{10ffff}]/u;

/**
 * Writes boards: drawn, on a terminal that is wide enough for them, and otherwise as their plain rows. Of two boards
 * with a `highlight`, the lines in which they differ are pointed out too.
 */
export function showBoards(output: Output, views: readonly View[], highlight?: readonly (Position | Choice)[]): void {
  const lines = output.isTerminal && highlight && views.length === 2 ? changedLines(views[0], views[1]) : [];
  const pointed = [...(highlight ?? []), ...lines.flatMap(({ choices = [] }) => choices.map(({ choice }) => choice))];
  const pictures = output.isTerminal ? views.map((view) => picture(view, pointed)) : [];
  if (pictures.length > 0 && pictures.every((lines) => lines !== undefined)) {
    output.writeDrawing(arrange(pictures, terminalWidth()));
  } else {
    output.line(
      arrange(
        views.map((view) => view.rows),
        output.isTerminal ? terminalWidth() : 120,
      ),
    );
  }
}

function terminalWidth(): number {
  return process.stdout.columns || 80;
}

function picture(view: View, highlight: readonly (Position | Choice)[]): string[] | undefined {
  if (!view.draw || view.rows.some((row) => row.length > terminalWidth())) return undefined;
  const colour = !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const lines = drawText(view.draw(), { colour, highlight, columns: terminalWidth() }).split("\n");
  return widthOf(lines) <= terminalWidth() ? lines : undefined;
}

function widthOf(lines: readonly string[]): number {
  return lines.reduce((width, line) => Math.max(width, line.replace(COLOUR, "").length), 0);
}

/** Side by side where they fit and line up, and otherwise one below the other. */
function arrange(blocks: readonly (readonly string[])[], room: number): string {
  const canAlign = blocks.length > 1 && !blocks.flat().some((line) => UNEVEN.test(line));
  const pitch = canAlign ? widthOf(blocks.flat()) + GAP : Number.POSITIVE_INFINITY;
  if (pitch * blocks.length > room) return blocks.map((lines) => lines.join("\n")).join("\n\n");
  const pad = (line = ""): string => line + " ".repeat(pitch - widthOf([line]));
  const tallest = blocks.reduce((a, b) => (b.length > a.length ? b : a));
  return tallest
    .map((_, row) =>
      blocks
        .map((lines) => pad(lines[row]))
        .join("")
        .trimEnd(),
    )
    .join("\n");
}
