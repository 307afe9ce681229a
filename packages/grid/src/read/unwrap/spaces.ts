import { fault } from "../../fault.js";
import type { Cursor } from "../cursor.js";
import type { Line } from "../lines.js";
import type { GridFormat } from "../types.js";
import { isSide, LEAST_SIDE, MOST_SIDE } from "./sides.js";

const BAR = /[|!│┃║]/g;
const MARK = /[^ |!│┃║]/g;

/** Writes a dot for each blank that is drawn as a space, where the board's bars or its edges tell which those are. */
export function fillSpaces(cursor: Cursor, format: GridFormat): void {
  const first = cursor.peek() as Line;
  const isSpaced = ({ text }: Line) =>
    text.length <= 10 * MOST_SIDE &&
    !text.includes(".") &&
    (text.match(MARK) ?? []).every((mark) => isClue(mark, format));
  if (!isSpaced(first)) return;
  const { length } = first.source.text;
  if (length >= 36 && isSide(Math.sqrt(length), format) && /^(?!.*[|!│┃║])(?=.*\S\S).* {2}/.test(first.text)) {
    const isRow = cursor.peek(1)?.cells.length === first.cells.length && isSide(first.cells.length, format);
    if (!isRow) {
      cursor.replace(1, [first.rewritten(first.text.padEnd(length).replaceAll(" ", "."))]);
      return;
    }
  }
  const bars = offsets(first.text, BAR);
  const block = cursor.run(
    2 * MOST_SIDE + 2,
    (line) => (bars.length > 0 && line.isDashed) || (isSpaced(line) && `${offsets(line.text, BAR)}` === `${bars}`),
  );
  const all = block.filter((line) => !line.isDashed);
  // Rows that are full, or that have a bar after each cell, are read as they are.
  const cells = all.map((line) => line.cells.length);
  const words = all.map(({ text }) => text.match(/[^ |!│┃║]+/g)?.length ?? 0);
  const areFull = (widths: number[]) =>
    widths.every((width) => width === widths[0]) &&
    (all.length > MOST_SIDE || (widths[0] >= LEAST_SIDE && all.length % widths[0] === 0));
  const isTable = first.cells.includes("") && bars.length >= cells[0] - 1 && cells[0] >= LEAST_SIDE;
  if (all.length < LEAST_SIDE - 1 || areFull(cells) || areFull(words) || isTable) return;
  const next = cursor.peek(block.length);
  if (next && !next.afterGap && !next.isTitle && !next.above && /[.0_*]/.test(next.text)) return;

  const gap = all.findIndex((line, index) => index > 0 && line.afterGap);
  for (const lines of gap > 0 ? [all, all.slice(0, gap)] : [all]) {
    // With no bars, a row of blanks is an empty line.
    const side = bars.length > 0 ? lines.length : lines[lines.length - 1].line - first.line + 1;
    if (!isSide(side, format)) continue;
    const marks = new Set(lines.flatMap(({ text }) => offsets(text, MARK)));
    const layouts = findLayouts(side, bars, marks);
    if (layouts.length !== 1) continue;
    const [places] = layouts;
    const fill = (text: string) =>
      text.padEnd(places[side - 1] + 1).replace(/ /g, (space, at) => (places.includes(at) ? "." : space));
    // Rows that are merely short have lost cells.
    if (!lines.some(({ text }) => /\.[^.]*[^ .]/.test(fill(text)))) return;
    const rows = Array.from({ length: side }, (_, row) => {
      if (bars.length > 0) return lines[row].rewritten(fill(lines[row].text));
      const line = lines.find(({ line }) => line === first.line + row);
      return (line ?? first).alone(fill(line?.text ?? ""));
    });
    cursor.replace(block.indexOf(lines[lines.length - 1]) + 1, rows);
    return;
  }
  const isRagged = new Set(cells).size > 2 && Math.max(...words) < all.length;
  if (isRagged && all.filter(({ text }) => /(^|\S) {2,}\S/.test(text)).length * 2 > all.length) {
    throw fault("the spaces in this board may be blank cells or padding; write a dot in each blank cell", first.line);
  }
}

function isClue(mark: string, { cell, blank }: GridFormat): boolean {
  return cell.test(mark) && !blank?.test(mark);
}

function offsets(text: string, pattern: RegExp): number[] {
  return [...text.matchAll(pattern)].map(({ index }) => index);
}

/** The ways to space `side` cells evenly, and centred between the bars, so that every mark is in one. */
function findLayouts(side: number, bars: readonly number[], marks: ReadonlySet<number>): number[][] {
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  const spread = (count: number, start: number, pitch: number) =>
    Array.from({ length: count }, (_, index) => start + index * pitch);
  const layouts = new Map<string, number[]>();
  const offer = (places: number[]) => {
    if (places[0] >= 0 && [...marks].every((mark) => places.includes(mark))) layouts.set(`${places}`, places);
  };
  const isFramed = bars.length > 1 && bars[0] < least && most < bars[bars.length - 1];
  const count = side / (bars.length + (isFramed ? -1 : 1));
  for (let pitch = 1; pitch <= 4 && Number.isInteger(count); pitch++) {
    const span = (count - 1) * pitch + 1;
    if (bars.length === 0 && most - least + 1 === span) offer(spread(count, least, pitch));
    for (let margins = 0; bars.length > 0 && margins <= 4; margins++) {
      const width = span + margins + 1;
      if (bars.some((bar, index) => bar !== bars[0] + index * width)) continue;
      const starts = isFramed ? bars.slice(0, -1) : [bars[0] - width, ...bars];
      for (const margin of [Math.floor(margins / 2), Math.ceil(margins / 2)]) {
        offer(starts.flatMap((bar) => spread(count, bar + 1 + margin, pitch)));
      }
    }
  }
  return [...layouts.values()];
}
