import { type Choice, type Givens, type Instance, type PartialAssignment, range } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { fault, quote } from "../read/lines.js";
import { answerCells, badMark, completed, givensOf } from "../read/marks.js";
import { rowsOfPicture, textOfAnswer } from "../read/picture.js";
import { hashiModel } from "./rules.js";
import { boardOfSpec, type HashiSpec, islandsOf, type Span, spansOf, tightRows } from "./spec.js";

/** Each sign's characters across and down, and the numbers of bridges that it allows. */
const MEANINGS: readonly (readonly [across: string, down: string, allowed: readonly number[]])[] = [
  ["xX×", "xX×", [0]],
  ["-─", "|│", [1]],
  ["=═", 'H"║‖', [2]],
  ["~", "!", [1, 2]],
];
/** Water, rings, and how a hint points at a span. */
const FILLER = /[ .·:()[\]┄┆]/;

/** Where a picture has each row and column: as the plain rows do, as a terminal does, or otherwise evenly. */
function layOut(spec: HashiSpec, rows: readonly string[]): { ys: number[]; xs: number[] } {
  const board = boardOfSpec(spec);
  const { height, width, cells } = board;
  const islands = islandsOf(board);
  const top = rows.findIndex((row) => /[\d?]/.test(row));
  const left = rows[top]?.search(/[\d?]/);
  const isTight = tightRows(spec);
  const steps = [
    range(height).map((row) => row + isTight.slice(0, row).filter(Boolean).length),
    range(height).map((row) => 2 * row),
  ];
  const shown = rows.join("").replace(/[^\d?]/g, "").length;
  if (shown !== islands.length) throw fault(`the puzzle has ${islands.length} islands, but this board has ${shown}`);
  const [row, column] = [Math.floor(islands[0] / width), islands[0] % width];
  const layouts = steps.flatMap((down) =>
    [2, 4, 3, 1].map((pitch) => ({
      ys: down.map((y) => top + y - down[row]),
      xs: range(width).map((x) => left + (x - column) * pitch),
    })),
  );
  const fits = layouts.map(({ ys, xs }) => {
    const astray = islands.findIndex(
      (cell) => rows[ys[Math.floor(cell / width)]]?.[xs[cell % width]] !== `${cells[cell]}`,
    );
    return astray < 0 ? islands.length : astray;
  });
  const best = fits.indexOf(Math.max(...fits));
  const astray = islands[fits[best]];
  if (astray === undefined) return layouts[best];
  const line = Math.min(rows.length, layouts[best].ys[Math.floor(astray / width)] + 1);
  throw fault(`the ${cells[astray]} in ${nameCell(width, astray)} is not in its place; do the columns line up?`, line);
}

/** The numbers of bridges that a picture allows on each span that has a sign. */
function readSpans(spec: HashiSpec, text: string): Map<Span, readonly number[]> {
  const board = boardOfSpec(spec);
  const { width } = board;
  const rows = rowsOfPicture(text);
  const { ys, xs } = layOut(spec, rows);
  const passing = new Map<string, { span: Span; isFirst: boolean }[]>();
  for (const span of spansOf(board)) {
    const [[y, x], [endY, endX]] = [span.from, span.to].map((cell) => [ys[Math.floor(cell / width)], xs[cell % width]]);
    for (let step = 1; step < endY - y + endX - x; step++) {
      const place = span.isDown ? `${y + step},${x}` : `${y},${x + step}`;
      passing.set(place, [
        ...(passing.get(place) ?? []),
        { span, isFirst: step === 1 || y + step === ys[Math.floor(span.water[0] / width)] },
      ]);
    }
  }
  const allowed = new Map<Span, readonly number[]>();
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of row.split("").entries()) {
      if (FILLER.test(sign) || /[\d?]/.test(sign)) continue;
      const refuse = (why: string): Error => fault(`${quote(sign)} at character ${x + 1} ${why}`, y + 1);
      const meaning = MEANINGS.find(([across, down]) => (across + down).includes(sign));
      if (!meaning) throw refuse('is no bridge: write "-" or "=" across, "|" or "H" down, and "x" for none');
      const owners = (passing.get(`${y},${x}`) ?? []).filter(({ span }) => meaning[span.isDown ? 1 : 0].includes(sign));
      // Where two spans cross, a sign that suits both belongs to the one down, if that starts here.
      const owner = owners.length > 1 ? owners.find(({ span, isFirst }) => span.isDown && isFirst) : owners[0];
      if (owners.length === 0) throw refuse("does not lie between two islands");
      if (!owner) throw refuse("lies on two ways; put it next to an island");
      if ((allowed.get(owner.span) ?? meaning[2]) !== meaning[2]) throw refuse("differs from the rest of its bridge");
      allowed.set(owner.span, meaning[2]);
    }
  }
  return allowed;
}

export function readMarks({ spec }: Instance<HashiSpec>, text: string): Givens {
  const model = hashiModel(spec);
  const values = model.domains.map((): number | null => null);
  const forbidden: Choice[] = [];
  for (const [{ variable }, counts] of readSpans(spec, text)) {
    if (counts.length === 1) values[variable] = counts[0];
    else forbidden.push([variable, 0]);
  }
  return { ...givensOf(forbidden.length > 0 ? values : completed(model, values)), forbidden };
}

/** An answer is the drawn board, a table of the water alone, or the value of each variable. */
export function readAnswer(
  { spec }: Instance<HashiSpec>,
  answer: readonly string[] | readonly number[],
): PartialAssignment {
  const board = boardOfSpec(spec);
  const values = islandsOf(board).flatMap(() => [0, 0]);
  if (typeof answer[0] !== "string") {
    if (answer.length === values.length) return answer as readonly number[];
    throw fault(
      `an answer needs two numbers for each island, ${values.length} in all, but this one has ${answer.length}`,
    );
  }
  const rows = answer as readonly string[];
  const isTable =
    rows.every((row) => /^[-12ab\s,/]*$|^\d+ \d+\s*$/.test(row)) && /-[\s,]|[\s,]-|[ab]/.test(rows.join(""));
  for (const [{ variable, from }, counts] of isTable ? readWater(spec, rows) : readSpans(spec, textOfAnswer(rows))) {
    if (counts.length > 1) throw fault(`the bridge from ${nameCell(board.width, from)} is not decided`);
    values[variable] = counts[0];
  }
  return values;
}

/** A table with 1 or 2 on the water under bridges across, a or b under bridges down, and "-" elsewhere. */
function readWater(spec: HashiSpec, rows: readonly string[]): Map<Span, readonly number[]> {
  const board = boardOfSpec(spec);
  const marks = answerCells(rows, board);
  const expected = marks.map(() => "-");
  const counts = new Map<Span, readonly number[]>();
  for (const span of spansOf(board)) {
    const signs = span.isDown ? ["a", "b"] : ["1", "2"];
    const count = signs.indexOf(marks[span.water[0]]?.text) + 1;
    if (count > 0) for (const cell of span.water) expected[cell] = expected[cell] === "-" ? signs[count - 1] : "";
    counts.set(span, [count]);
  }
  const bad = marks.findIndex(({ text }, cell) => text !== expected[cell]);
  if (bad < 0) return counts;
  if (expected[bad] === "") throw fault(`two bridges cross in ${nameCell(board.width, bad)}`, marks[bad].line);
  throw badMark(marks[bad], board.width, bad, `"${expected[bad]}", for each bridge to run from island to island`);
}
