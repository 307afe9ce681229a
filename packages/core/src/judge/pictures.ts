import { scan } from "./scan.js";
import { isNumber, type Shape } from "./shape.js";
import type { Answer, Row } from "./types.js";

/** A line that opens a printed list. A hint's brackets in a drawing are followed by strokes. */
const LIST = /^[\w #.:=]{0,40}\[[\s[]*(["']|\d+\s*[,\]]\s*($|\d)|$)/m;

/**
 * Finds the answers in a text, where they are drawn with lines or solid shading. Every character's place matters there, and
 * a stroke is no frame, so the rows stay as they are. `isLegible` says where a picture with empty rows in it ends.
 */
export function* readPictures(
  text: string,
  shape: Shape,
  isLegible: (answer: Answer) => boolean,
  skip: (row: Row) => void,
): Generator<Answer, void, void> {
  const lines = text.split("\n");
  if (LIST.test(text)) return yield* readLists(text, shape, isLegible, skip);
  const isRow = (at: number): boolean => /\S/.test(lines[at] ?? "") && !shape.isProse(lines[at]);
  const between = (from: number, to: number): Answer => answerOf(from + 1, lines.slice(from, to));
  for (let at = 0; at < lines.length; ) {
    if (!isRow(at)) {
      if (lines[at].trim() !== "") skip({ line: at + 1, text: lines[at].trim() });
      at++;
      continue;
    }
    // A drawing has up to two lines for each of the plain rows.
    const ends: number[] = [];
    for (let end = at + 1; end <= lines.length && (end <= at + 2 * shape.height + 1 || ends.length === 0); end++) {
      if (isRow(end - 1) && !isRow(end)) ends.push(end);
      if (end < lines.length && lines[end].trim() !== "" && !isRow(end)) break;
    }
    const start = at;
    at = [...ends, start + 1, start + shape.height].find((end) => isLegible(between(start, end))) ?? ends[0];
    yield between(start, at);
  }
}

function answerOf(line: number, rows: readonly string[]): Answer {
  const words = rows.length === 1 ? rows[0].trim().split(/[\s,]+/) : [];
  return { line, rows, content: words.length > 1 && words.every(isNumber) ? words.map(Number) : rows };
}

function* readLists(
  text: string,
  shape: Shape,
  isLegible: (answer: Answer) => boolean,
  skip: (row: Row) => void,
): Generator<Answer, void, void> {
  const rows: Row[] = [];
  /** Lists that stand together are whole answers if the first is one, and otherwise one board's rows. */
  function* flush(): Generator<Answer, void, void> {
    const run = rows.splice(0);
    const each = run.map(({ line, text }) => answerOf(line, [text]));
    if (run.length < 2 || isLegible(each[0])) yield* each;
    else
      yield answerOf(
        run[0].line,
        run.map(({ text }) => text),
      );
  }
  for (const piece of scan(text, shape)) {
    if (piece.kind === "row") rows.push(piece);
    else yield* flush();
    if (piece.kind === "board") yield answerOf(piece.line, piece.rows);
    else if (piece.kind === "skipped") skip(piece);
  }
  yield* flush();
}
