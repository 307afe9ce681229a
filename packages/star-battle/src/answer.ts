import { type Givens, type Instance, type PartialAssignment, range } from "@puzzle-kit/core";
import { readGrids } from "@puzzle-kit/grid";
import { fromPzpr } from "./notations.js";
import { BLANK, CROSS, STAR } from "./player.js";
import { invalid, MAX_SIZE, type StarBattleSpec, starIn } from "./spec.js";

const CELL = /^(\d\d|[^\s\p{C},;|"\u2500-\u257f][\p{M}\p{EMod}]*)$/u;

/** The starred and crossed cells of a drawn board. Any other cell is blank, or still shows its region's label. */
function readBoard({ size, regions, labels }: StarBattleSpec, text: string): { starred: number[]; crossed: number[] } {
  const recognise = ({ text }: { text: string }) =>
    /\d stars?$|\p{L}\p{Ll}{2}[ :]|\p{Lu}\p{Ll}{2}/u.test(text) && !/[.*]|xx/.test(text) ? "heading" : undefined;
  const [first, ...others] = readGrids(fromPzpr(text), {
    name: "Star Battle",
    cell: CELL,
    blank: BLANK,
    square: true,
    max: MAX_SIZE,
    unwrap: true,
    recognise,
  });
  // The puzzle itself may stand above the player's board.
  const shown = first.rows.flatMap((row) => row.cells);
  const isPuzzle =
    others.length > 0 &&
    shown.length === regions.length &&
    shown.every((label, cell) => label === shown[regions.indexOf(regions[cell])]) &&
    new Set(shown).size === size;
  const [board, second] = isPuzzle ? others : [first, ...others];
  if (second) throw invalid("expected one board, but here is another", second.rows[0].line);
  const { rows } = board;
  if (rows.length !== size)
    throw invalid(`the puzzle has ${size} rows, but this board has ${rows.length}`, rows[0].line);
  const cells = rows.flatMap((row) => row.cells);
  const binary = cells.every((cell) => cell === "0" || cell === "1");
  const showsLabels =
    !binary && cells.some((text, cell) => text === labels[regions[cell]] && !/[-.*_#QqXx]/.test(text));
  const marks = { starred: [] as number[], crossed: [] as number[] };
  cells.forEach((text, cell) => {
    if (showsLabels && text === labels[regions[cell]]) return;
    if (STAR.test(text) || /^q$/i.test(text) || (binary && text === "1")) marks.starred.push(cell);
    else if (CROSS.test(text) || /^x$/i.test(text)) marks.crossed.push(cell);
    else if (!binary && !BLANK.test(text)) {
      const where = `"${text}" in column ${(cell % size) + 1}`;
      throw invalid(
        `${where} is not a mark: write * for a star, x for no star, or a dot`,
        rows[Math.floor(cell / size)].line,
      );
    }
  });
  return marks;
}

function readColumns({ size, stars }: StarBattleSpec, columns: readonly number[]): number[] {
  if (columns.length !== size * stars) {
    throw invalid(`an answer needs the columns of ${size * stars} stars, but this one has ${columns.length}`);
  }
  return columns.map((column, index) => {
    if (!Number.isInteger(column) || column < 0 || column >= size) {
      throw invalid(`columns run from 0 to ${size - 1}, but this answer has ${column}`);
    }
    return Math.floor(index / stars) * size + column;
  });
}

export function readAnswer(
  { spec }: Instance<StarBattleSpec>,
  answer: readonly string[] | readonly number[],
): PartialAssignment {
  const { size, stars } = spec;
  const starred =
    typeof answer[0] === "string"
      ? readBoard(spec, answer.join("\n")).starred
      : readColumns(spec, answer as readonly number[]);
  if (stars > 1) return range(size * size).map((cell) => (starred.includes(cell) ? 1 : 0));
  return range(size).map((row) => {
    const own = starred.filter((cell) => Math.floor(cell / size) === row);
    if (own.length !== 1) throw invalid(`row ${row + 1} needs one star, but has ${own.length}`);
    return own[0] % size;
  });
}

export function readMarks({ spec }: Instance<StarBattleSpec>, text: string): Givens {
  const { starred, crossed } = readBoard(spec, text);
  return { required: starred.map((cell) => starIn(spec, cell)), forbidden: crossed.map((cell) => starIn(spec, cell)) };
}
