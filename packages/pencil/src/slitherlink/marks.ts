import { type Givens, type Instance, type PartialAssignment, range } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { fault, quote } from "../read/lines.js";
import { answerCells, completed, givensOf, readShading } from "../read/marks.js";
import { rowsOfPicture, textOfAnswer } from "../read/picture.js";
import { slitherlinkModel } from "./rules.js";
import { outline, type SlitherlinkSpec, sidesOf } from "./spec.js";

const DOT = /[+·•.o\u250c-\u254b\u2574-\u257b━┃─│]/;
const STROKES = [/^[-─━=_]+$/, /^[|│┃]$/];
const CROSS = /^[xX×]$/;
/** Padding, and how a hint points at a side. */
const FILLER = /[ [\]┄┆]/g;

/** By side: 1 for a line, 0 for a cross, or else `null`. The dots may be any even distance apart along a row. */
function readSides({ grid }: SlitherlinkSpec, text: string): (number | null)[] {
  const [height, width] = [grid.length, grid[0].length];
  const rows = rowsOfPicture(text);
  const top = rows.findIndex(Boolean);
  const drawn = top < 0 ? 0 : rows.findLastIndex(Boolean) - top + 1;
  if (drawn !== 2 * height + 1) {
    throw fault(
      `a board of ${height} rows is drawn on ${2 * height + 1} lines, dots and cells in turn, but this one has ${drawn}`,
    );
  }
  const left = rows[top].search(/\S/);
  const pitch = (rows[top].length - 1 - left) / width;
  if (!Number.isInteger(pitch) || pitch < 2) {
    throw fault(`the top line needs ${width + 1} evenly spaced dots, such as "+ +-+"`, top + 1);
  }
  /** Along a line, an even `x` is one character wide, and an odd one is all that lies between two such. */
  const at = (y: number, x: number): string => {
    const start = left + (x >> 1) * pitch;
    const row = rows[top + y];
    if (x < 0) return row.slice(0, left).replace(FILLER, "");
    const end = x > 2 * width ? undefined : start + pitch;
    return (x % 2 ? row.slice(start + 1, end) : row.charAt(start)).replace(FILLER, "");
  };
  const refuse = (y: number, x: number, what: string, expected: string): Error =>
    fault(`${what} must be ${expected}, but is ${quote(at(y, x))}; do the columns line up?`, top + y + 1);

  for (const y of range(2 * height + 1)) {
    for (const x of [-1, 2 * width + 1]) if (at(y, x)) throw refuse(y, x, "the margin", "empty");
    for (let x = y % 2; x <= 2 * width; x += 2) {
      const clue = y % 2 ? grid[y >> 1][x >> 1] : null;
      if (y % 2 === 0 && !DOT.test(at(y, x))) throw refuse(y, x, `dot ${x / 2 + 1} of this line`, '"+"');
      if (y % 2 === 1 && !["", ".", "·", `${clue}`].includes(at(y, x))) {
        throw refuse(y, x, nameCell(width, (y >> 1) * width + (x >> 1)), clue === null ? "empty" : `its clue, ${clue}`);
      }
    }
  }
  return sidesOf(height, width).map(({ row, column, down, across }) => {
    const [y, x] = [2 * row + down, 2 * column + across];
    const sign = at(y, x);
    if (sign === "") return null;
    if (CROSS.test(sign) || STROKES[down].test(sign)) return Number(!CROSS.test(sign));
    throw refuse(y, x, `side ${column + 1} of this line`, `"${"-|"[down]}", "x" or a space`);
  });
}

export function readMarks({ spec }: Instance<SlitherlinkSpec>, text: string): Givens {
  return givensOf(completed(slitherlinkModel(spec), readSides(spec, text)));
}

/** An answer is the drawn loop, a board with the loop's inside shaded, or a 0 or 1 for each side. */
export function readAnswer(
  { spec }: Instance<SlitherlinkSpec>,
  answer: readonly string[] | readonly number[],
): PartialAssignment {
  const [height, width] = [spec.grid.length, spec.grid[0].length];
  const hidden = range(height * width).map(() => null);
  const text = typeof answer[0] === "string" ? textOfAnswer(answer as readonly string[]) : undefined;
  if (text !== undefined && /[+|\u2500-\u257f]/.test(text))
    return [...readSides(spec, text).map((side) => side ?? 0), ...hidden];
  if (text !== undefined || answer.length === hidden.length) {
    return [...outline(height, width, readShading(answerCells(answer, { height, width }), width, true)), ...hidden];
  }
  const sides = sidesOf(height, width).length;
  if (answer.length === sides || answer.length === sides + hidden.length) {
    return [...(answer.slice(0, sides) as number[]), ...hidden];
  }
  throw fault(`an answer needs a 0 or a 1 for each of the ${sides} sides, but this one has ${answer.length} numbers`);
}
