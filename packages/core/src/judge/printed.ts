import type { Solution } from "../model/types.js";
import type { View } from "../plugin/view.js";
import type { Reading } from "./types.js";

/** Finds the solutions that print exactly so. There are several only where they look alike. */
export interface Recogniser {
  /** The numbers of rows that are worth trying. */
  readonly heights: ReadonlySet<number>;
  rows(rows: readonly string[]): readonly Solution[] | undefined;
  line(line: string): readonly Solution[] | undefined;
}

/** The solutions that stand in a text just as the plugin prints them, and its lines with theirs left blank. */
export interface Printed {
  readonly found: readonly Reading[];
  readonly rest: readonly string[];
  readonly isWhole: boolean;
}

/** What stands at one place: its solutions, if any, and the lines that it takes up. */
type Match = readonly [solutions: readonly Solution[] | undefined, height: number];

/** A format that has matched nothing in so many tries is not the text's. */
const MOST_MISSES = 100;
// biome-ignore lint/suspicious/noControlCharactersInRegex: hosts spell these out before they print
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Lines as they come back from a host and an editor. */
export function linesOf(text: string): string[] {
  const spell = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text
    .replace(CONTROL, spell)
    .split("\n")
    .map((line) => line.trimEnd());
}

function keyOf(rows: readonly string[]): string {
  return linesOf(rows.join("\n")).join("\n");
}

export function lineOf({ rows, line }: View): string {
  return keyOf([line ?? rows.join("/")]);
}

function jsonRows(line: string): string[] | undefined {
  if (!/^\[(".*")?\],?$/.test(line)) return undefined;
  try {
    const rows: unknown[] = JSON.parse(line.replace(/,$/, ""));
    return rows.every((row) => typeof row === "string") ? rows : undefined;
  } catch {
    return undefined;
  }
}

/** Recognises without a search: reads an answer in each likely way, and keeps a reading that prints the same again. */
export function byReading(
  sample: View,
  read: (answer: readonly string[] | readonly number[]) => Solution | undefined,
  view: (solution: Solution) => View,
): Recogniser {
  const numbersIn = (text: string): number[] => (text.match(/-?\d+/g) ?? []).map(Number);
  const confirm = (answer: readonly string[] | readonly number[], key: string, print: (view: View) => string) => {
    const solution = read(answer);
    return solution && print(view(solution)) === key ? [solution] : undefined;
  };
  const printRows = (shown: View): string => keyOf(shown.rows);
  return {
    heights: new Set([linesOf(sample.rows.join("\n")).length]),
    rows: (rows) => confirm(rows, keyOf(rows), printRows) ?? confirm(numbersIn(rows.join(" ")), keyOf(rows), printRows),
    line: (line) =>
      (/[^-\d ]|\d{16}/.test(line) ? undefined : confirm(numbersIn(line), line, lineOf)) ??
      confirm(line.split("/"), line, lineOf),
  };
}

/** Recognises by printing every solution, and remembering those that the text may hold. */
export function byListing(
  lines: readonly string[],
  solutions: Iterable<Solution>,
  view: (solution: Solution) => View,
): Recogniser {
  const present = new Set(lines.flatMap((line) => [line, ...linesOf((jsonRows(line) ?? [line]).join("\n"))]));
  const byRows = new Map<string, Solution[]>();
  const byLine = new Map<string, Solution[]>();
  const heights = new Set<number>();
  const remember = (map: Map<string, Solution[]>, key: string, solution: Solution): void => {
    const alike = map.get(key);
    if (!alike) map.set(key, [solution]);
    else if (alike.length < lines.length) alike.push(solution);
  };
  for (const solution of solutions) {
    const shown = view(solution);
    const rows = linesOf(shown.rows.join("\n"));
    if (present.has(lineOf(shown))) remember(byLine, lineOf(shown), solution);
    if (!rows.every((row) => present.has(row))) continue;
    remember(byRows, rows.join("\n"), solution);
    heights.add(rows.length);
  }
  return { heights, rows: (rows) => byRows.get(keyOf(rows)), line: (line) => byLine.get(line) };
}

/**
 * Reads a text in each format that hosts print: boards with a blank line between them, a board a line, and a JSON
 * list of rows a line. It guesses nothing about a view, so it serves any plugin. The format that explains most wins.
 */
export function readPrinted(lines: readonly string[], recogniser: Recogniser): Printed {
  const heights = [...recogniser.heights].sort((a, b) => b - a);
  const asBoard = (at: number): Match => {
    if (lines[at - 1]) return [undefined, 1];
    for (const height of heights) {
      if (lines[at + height] || at + height > lines.length) continue;
      const solutions = recogniser.rows(lines.slice(at, at + height));
      if (solutions) return [solutions, height + 1];
    }
    return [undefined, 1];
  };
  const asJson = (at: number): Match => {
    const rows = jsonRows(lines[at]);
    return [rows && recogniser.rows(rows), 1];
  };
  const asLine = (at: number): Match => [recogniser.line(lines[at]), 1];
  const [{ found, rest, left }] = [asBoard, asJson, asLine]
    .map((format) => readAs(lines, format))
    .sort((a, b) => a.left - b.left || a.repeats - b.repeats || b.found.length - a.found.length);
  return { found, rest, isWhole: left === 0 };
}

function readAs(lines: readonly string[], format: (at: number) => Match) {
  const found: Reading[] = [];
  const rest = [...lines];
  const dealt = new Map<readonly Solution[], number>();
  let repeats = 0;
  for (let at = 0; at < lines.length && (found.length > 0 || at < MOST_MISSES); ) {
    const [alike, height] = format(at);
    if (alike) {
      const turn = dealt.get(alike) ?? 0;
      dealt.set(alike, turn + 1);
      if (turn >= alike.length) repeats++;
      found.push({ answer: { line: at + 1, rows: [], content: [] }, values: alike[turn % alike.length] });
      rest.fill("", at, at + height);
    }
    at += height;
  }
  const left = rest.filter((line) => line !== "");
  // The brackets around JSON items go with them.
  return found.length > 0 && left.length === 2 && left.join("") === "[]"
    ? { found, rest: [], left: 0, repeats }
    : { found, rest, left: left.length, repeats };
}
