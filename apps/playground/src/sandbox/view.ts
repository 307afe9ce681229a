// Holds what a plugin's `view` returns to its type, so that a slip is named where it is made.
import type { Cell, Drawing, EdgeMark, Line, Puzzle, View } from "@puzzle-kit/core";
import { PuzzleKitError } from "@puzzle-kit/core";
import { inspect } from "node-inspect-extracted";
import { clip } from "../protocol/limits.js";

/** Gives the value at `path` as the engine should see it, or throws. */
type Read = (value: unknown, path: string) => unknown;

function refuse(path: string, fault: string): never {
  throw new PuzzleKitError("PLUGIN", `in the plugin's view, ${path || "the result"} ${fault}`);
}

function mismatch(path: string, expected: string, value: unknown): never {
  const found = value === undefined ? "missing" : clip(inspect(value, { depth: 0, breakLength: Infinity }), 60);
  return refuse(path, `must be ${expected}, but is ${found}`);
}

function kind(expected: string, fits: (value: unknown) => boolean): Read {
  return (value, path) => (fits(value) ? value : mismatch(path, expected, value));
}

/** An open variable is `null`, so that is taken for absent too. */
function optional(read: Read): Read {
  return (value, path) => (value === undefined || value === null ? undefined : read(value, path));
}

function list(items: string, read: Read): Read {
  return (value, path) =>
    Array.isArray(value)
      ? Array.from(value, (item, index) => read(item, `${path}[${index}]`))
      : mismatch(path, `an array of ${items}`, value);
}

/** Every field of `Shape` must be given a reader, so none that is added to it can go unchecked. */
function record<Shape>(example: string, fields: Record<keyof Shape, Read>): Read {
  const entries = Object.entries<Read>(fields);
  return (value, path) => {
    if (typeof value !== "object" || value === null || Array.isArray(value) || value instanceof Promise) {
      mismatch(path, `an object such as ${example}`, value);
    }
    const copy: Record<string, unknown> = {};
    for (const [name, read] of entries) {
      const field = read(Reflect.get(value, name), path ? `${path}.${name}` : name);
      if (field !== undefined) copy[name] = field;
    }
    return copy;
  };
}

const isNatural = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const upTo = (last: number) => kind(`a whole number from 0 to ${last}`, (value) => isNatural(value) && value <= last);
const oneOf = (...words: string[]) =>
  kind(`one of ${words.map((word) => `'${word}'`).join(", ")}`, (value) => words.includes(value as string));

const natural = kind("a whole number from 0", isNatural);
const string = kind("a string", (value) => typeof value === "string");
const strings = list("strings", string);
const text = optional(string);
const flag = optional(kind("true or false", (value) => typeof value === "boolean"));
const fill = optional(oneOf("shaded", "clear"));
const choice = kind(
  "a pair of whole numbers, [variable, value]",
  (value) => Array.isArray(value) && value.length === 2 && isNatural(value[0]) && Number.isSafeInteger(value[1]),
);

type Item<List extends readonly unknown[] | undefined> = NonNullable<List>[number];
type Position = Line["from"];

function cellsOn(place: Record<keyof Position, Read>): Read {
  const offer = record<Item<Cell["choices"]>>("{ choice, text }", { choice, text: string, fill });
  const cell = record<Cell>("{ row, column, text }", {
    ...place,
    text,
    glyph: text,
    region: optional(natural),
    given: flag,
    blocked: flag,
    fill,
    circled: flag,
    split: optional(record<NonNullable<Cell["split"]>>("{ across, down }", { across: text, down: text })),
    pencilMarks: optional(strings),
    choices: optional(list("choices", offer)),
  });
  return (value, path) => {
    const cells = list("cells", cell)(value, path) as Cell[];
    const taken = new Set<string>();
    for (const [index, { row, column }] of cells.entries()) {
      const where = `row ${row}, column ${column}`;
      if (taken.has(where)) refuse(`${path}[${index}]`, `is a second cell at ${where}`);
      taken.add(where);
    }
    return cells;
  };
}

function linesBetween(end: Read): Read {
  const offer = record<Item<Line["choices"]>>("{ choice, count }", { choice, count: upTo(2) });
  const line = record<Line>("{ from, to, count }", {
    from: end,
    to: end,
    count: optional(upTo(2)),
    choices: optional(list("choices", offer)),
  });
  return list("lines", (value, path) => {
    const read = line(value, path) as Line;
    const isStraight = (read.from.row === read.to.row) !== (read.from.column === read.to.column);
    return isStraight ? read : refuse(path, "must run along a row or a column");
  });
}

function drawing(value: unknown, path: string): unknown {
  const example = "{ height, width, cells }";
  const side = kind("a whole number from 1", (length) => isNatural(length) && length > 0);
  const size = { height: side, width: side };
  const { height, width } = record<typeof size>(example, size)(value, path) as Drawing;
  const place = { row: upTo(height - 1), column: upTo(width - 1) };
  const middle = record<Position>("{ row, column }", place);
  const corner = record<Position>("{ row, column }", { row: upTo(height), column: upTo(width) });
  const mark = record<EdgeMark>("{ row, column, side, text }", {
    ...place,
    side: oneOf("top", "right", "bottom", "left"),
    text: string,
  });
  const cage = record<Item<Drawing["cages"]>>("{ cells, label }", { cells: list("positions", middle), label: text });
  return record<Drawing>(example, {
    ...size,
    cells: cellsOn(place),
    shading: optional(oneOf("chequered", "regions")),
    regionNames: optional(strings),
    marks: optional(list("marks", mark)),
    grid: optional(oneOf("dots", "none")),
    diagonals: flag,
    cages: optional(list("cages", cage)),
    edges: optional(linesBetween(corner)),
    bridges: optional(linesBetween(middle)),
  })(value, path);
}

const view = record<View>("{ rows, draw }", {
  rows: strings,
  line: text,
  draw: optional(kind("a function that returns the drawing", (value) => typeof value === "function")),
});

export function withCheckedView(puzzle: Puzzle): Puzzle {
  const checked: Puzzle["view"] = (instance, values) => {
    const given = puzzle.view(instance, values);
    const { rows, line, draw } = view(given, "") as View;
    return { rows, line, draw: draw && (() => drawing(draw.call(given), "draw()") as Drawing) };
  };
  return Object.create(puzzle, { view: { value: checked } });
}
