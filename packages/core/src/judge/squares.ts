import { range } from "../model/range.js";
import { invalidInput } from "../support/errors.js";
import { isNumber, type Shape } from "./shape.js";
import type { Piece, Row } from "./types.js";

/** Turns lists of (row, column) pairs into boards, for a puzzle whose answer is a set of marked squares. */
export function* drawSquares(pieces: Iterable<Piece>, shape: Shape): Generator<Piece, void, void> {
  const { onlyMark, height, width, marked } = shape;
  if (onlyMark === undefined || width < 3 || shape.listLengths.includes(2)) return yield* pieces;
  const pairs: (Row & { readonly square: readonly number[] })[] = [];
  /** What the text counts from. The first answer that touches an edge of the board settles it. */
  let origin: number | undefined;

  function draw(answer: typeof pairs): Piece {
    const squares = answer.map(({ square }) => square);
    const { line } = answer[0];
    if (squares.some((square) => square.includes(0))) origin ??= 0;
    else if (squares.some(([row, column]) => row === height || column === width)) origin ??= 1;
    if (origin === undefined) throw invalidInput("cannot tell whether these coordinates count from 0 or from 1", line);
    const first = origin;
    const rows = range(height).map(() => range(width).map(() => "."));
    for (const [row, column] of squares) {
      const cell = rows[row - first]?.[column - first];
      if (cell !== ".") {
        const fault = `the square (${row}, ${column}) is ${cell ? "named twice" : `off the board, counting from ${first}`}`;
        return { kind: "wrong", line, text: squares.map((square) => `(${square.join(", ")})`).join(" "), fault };
      }
      rows[row - first][column - first] = onlyMark as string;
    }
    return { kind: "board", line, rows: rows.map((row) => row.join(" ")) };
  }

  function* flush(): Generator<Piece, void, void> {
    const run = pairs.splice(0);
    // So few are more likely lists that are too short.
    if (run.length * 2 <= marked) return yield* run.map(({ line, text }): Piece => ({ kind: "row", line, text }));
    const isLineEach = run.length % marked > 0 && run.length > marked + 1 && run[0].line === run[1].line;
    for (let start = 0, end = 1; start < run.length; end++) {
      const isFull = isLineEach ? run[end]?.line !== run[start].line : run.length % marked === 0 && end % marked === 0;
      if (!isFull && end < run.length) continue;
      yield draw(run.slice(start, end));
      start = end;
    }
  }

  for (const piece of pieces) {
    const words = piece.kind === "row" ? shape.words(piece.text) : [];
    if (piece.kind === "row" && words.length === 2 && words.every((word) => isNumber(word) && word.length < 4)) {
      pairs.push({ ...piece, square: words.map(Number) });
    } else {
      yield* flush();
      yield piece;
    }
  }
  yield* flush();
}
