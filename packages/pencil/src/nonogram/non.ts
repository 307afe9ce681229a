// Steve Simpson's .non files: a key on each line, and under `rows` and `columns` a clue on each.
import type { Instance } from "@puzzle-kit/core";
import { fault, type Line, Lines, quote } from "../read/lines.js";
import { checkSize } from "../read/table.js";
import { cluesOf, instanceOf, readClue, wordsOf } from "./clues.js";
import { filledBy, MAX_SIDE, type NonogramSpec } from "./spec.js";

const KEY = /^[\s"]*(width|height|rows|columns|goal)\b(?!-)[\s":=,;]*(.*?)[\s",;]*$/i;
/** `Lines` would pass over a divider as it does over a frame, so it is given this word instead. */
const DIVIDER = "divider";
const COLOURED = /^(\d+)([a-z])$/i;

/** A key's line, the rest of that line, and the lines under it. `end` is the line after them, empty ones included. */
interface Field {
  readonly line: number;
  readonly value: string;
  readonly below: Line[];
  end: number;
}
type Fields = Partial<Record<string, Field>>;

export function isNon(text: string): boolean {
  return (
    /^[ \t"\ufeff]*((rows|columns)[ \t":,;]*$|width[ \t":=,;]+\d+[ \t",;]*$)/im.test(text) &&
    /^[ \t"]*(rows|goal)\b/im.test(text)
  );
}

/** A puzzle ends at a divider, or where one of its keys comes again. Other keys are ignored, as the format asks. */
export function* readNon(text: string): Generator<Instance<NonogramSpec>> {
  const lines = new Lines(text.replace(/^={4,}[ \t]*$/gm, DIVIDER));
  let fields: Fields = {};
  let open: Field | undefined;
  for (let next = lines.take(); next; next = lines.take()) {
    if (open && !/^[\s"]*(\p{L}{2}|```|#|\/\/)/u.test(next.text)) {
      if (open.below.push(next) > 2 * MAX_SIDE)
        throw fault(`a nonogram may have ${MAX_SIDE} rows and columns, but this one has more`, next.line);
      continue;
    }
    if (/^[\s"]*(#|\/\/)/.test(next.text)) {
      // It is no empty line, so it must not count as one.
      open?.below.push({ ...next, text: "#" });
      continue;
    }
    if (open) open.end = next.line;
    const [, word, value] = KEY.exec(next.text.replace(/[\s,;]{2,}/g, " ")) ?? [];
    const key = word?.toLowerCase();
    if (fields[key] || next.text === DIVIDER) {
      if (Object.keys(fields).length > 0) yield toInstance(fields);
      fields = {};
    }
    if (key) fields[key] = { line: next.line, value, below: [], end: Number.POSITIVE_INFINITY };
    open = key === "rows" || key === "columns" ? fields[key] : undefined;
  }
  if (Object.keys(fields).length > 0) yield toInstance(fields);
}

function toInstance(fields: Fields): Instance<NonogramSpec> {
  const { rows, columns, goal } = fields;
  const first = Math.min(...Object.values(fields).map((field) => (field as Field).line));
  const [height, width] = [sideOf("height", fields.height, rows), sideOf("width", fields.width, columns)];
  const isPicture = goal && !rows && !columns;
  if (height === undefined || width === undefined || !(isPicture || (rows && columns))) {
    const missing = isPicture ? (width === undefined ? "width" : "height") : rows ? "columns" : "rows";
    throw fault(`this puzzle has no "${missing}" line`, first);
  }
  checkSize({ height, width }, MAX_SIDE, (width > MAX_SIDE ? fields.width : fields.height)?.line ?? first);
  refuseColours(
    [rows, columns].flatMap((field) => field?.below ?? []),
    goal,
  );
  const picture = goal && Array.from(goal.value, (mark) => Number(mark !== "0"));
  const pictured = picture?.length === height * width ? cluesOf(picture, width) : undefined;
  const misfit = `the goal has ${picture?.length} cells, but the board has ${height * width}`;
  if (!rows || !columns) {
    if (pictured) return instanceOf(pictured);
    throw fault(misfit, goal?.line);
  }

  const [across, down] = [readLines(rows, "row", height, width), readLines(columns, "column", width, height)];
  const spec = { rows: across.clues, columns: down.clues };
  // An empty line at the end of a list may be an empty clue, or only stand where a clue was lost.
  const doubt = across.doubt ?? down.doubt;
  if (doubt && filledBy(spec.rows) !== filledBy(spec.columns)) throw doubt;
  if (!pictured) return instanceOf(spec, goal ? [misfit] : []);
  const broken = (["rows", "columns"] as const).flatMap((kind) => {
    const at = spec[kind].findIndex((clue, index) => `${clue}` !== `${pictured[kind][index]}`);
    return at < 0 ? [] : `the goal does not fit the clue of ${kind.slice(0, -1)} ${at + 1}`;
  });
  return instanceOf(spec, broken.slice(0, 1));
}

const isComment = ({ text }: Line): boolean => text === "#";

/** The stated side, or else the number of clues. */
function sideOf(key: string, stated: Field | undefined, list: Field | undefined): number | undefined {
  if (stated) {
    if (/^\d{1,9}$/.test(stated.value)) return Number(stated.value);
    throw fault(`the ${key} must be a whole number, but is ${quote(stated.value)}`, stated.line);
  }
  const clues = list?.below.filter((line) => !isComment(line));
  const gap = clues?.find(({ afterGap }) => afterGap);
  if (gap) throw fault(`an empty line comes before this clue; write 0 for it, or state the ${key}`, gap.line);
  return clues?.length;
}

/** Empty lines are empty clues, if the others are too few. */
function readLines({ line, value, below, end }: Field, kind: string, count: number, room: number) {
  if (!/^\d*$/.test(value))
    throw fault(`the clues go on the lines under "${kind}s", but ${quote(value)} is beside it`, line);
  let lines = below.filter((each) => !isComment(each));
  const hasWords = ({ text }: Line): boolean => /[^\s,;"]/.test(text);
  if (lines.filter(hasWords).length === count) lines = lines.filter(hasWords);
  const written = lines.length;
  const refusal = (found: number): Error => fault(`expected ${count} clues under "${kind}s", but found ${found}`, line);
  let doubt: Error | undefined;
  if (written < count) {
    const byLine = new Map(below.map((each) => [each.line, each]));
    const last = below.at(-1)?.line ?? line;
    lines = [];
    for (let at = line + 1; at <= last || (at < end && lines.length < count); at++) {
      const each = byLine.get(at) ?? { line: at, text: "", afterGap: false };
      if (!isComment(each) && lines.push(each) > count) throw refusal(written);
    }
    doubt = refusal(written);
  }
  while (lines.length > count && !hasWords(lines[lines.length - 1])) lines.pop();
  if (lines.length !== count) throw refusal(written);
  const clues = lines.map(({ text, line }, index) => {
    const words = wordsOf(text).map((word) => word.replace(COLOURED, "$1"));
    return readClue(words, `${kind} ${index + 1}`, room, line);
  });
  return { clues, doubt };
}

/** One colour on white is an ordinary nonogram, whatever its letter. */
function refuseColours(clues: readonly Line[], goal: Field | undefined): void {
  const refusal = (line: number): Error =>
    fault("this is a colour nonogram, and only those of one colour can be read", line);
  const colours = new Set<string>();
  for (const { text, line } of clues) {
    for (const word of wordsOf(text)) {
      if (/^[1-9]\d*[a-z]?$/i.test(word) && colours.add(word.replace(/^\d+/, "")).size > 1) throw refusal(line);
    }
  }
  if (goal && new Set(goal.value.replaceAll("0", "")).size > 1) throw refusal(goal.line);
}
