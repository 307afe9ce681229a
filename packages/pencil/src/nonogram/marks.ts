import { type Givens, type Instance, type PartialAssignment, range } from "@puzzle-kit/core";
import { answerWithoutFrame, withoutFrame } from "../read/frame.js";
import { answerCells, givensOf, readBoard, readShading } from "../read/marks.js";
import type { Size } from "../read/table.js";
import type { NonogramSpec } from "./spec.js";
import { BLOCK } from "./view.js";

const sizeOf = ({ rows, columns }: NonogramSpec): Size => ({ height: rows.length, width: columns.length });

/** Filled cells run together in a drawing, so a stretch that has any is cut into equal parts. */
function cut(stretch: string, cells: number): string[] {
  const bare = stretch.replace(/[┃[\]|]/g, " ");
  if (!bare.includes("█")) return bare.match(/\S/g) ?? [];
  const pitch = Math.ceil(bare.length / cells);
  const even = bare.padStart(pitch * cells);
  return range(cells).map((at) =>
    even
      .slice(at * pitch, (at + 1) * pitch)
      .trim()
      .replace(/█+/g, "#"),
  );
}

function drawnCells({ columns: { length } }: NonogramSpec): (inside: string) => string[] {
  return (inside) => {
    const blocks = inside.split("┃");
    if (blocks.length !== Math.ceil(length / BLOCK)) return cut(inside, length);
    return blocks.flatMap((block, index) => cut(block, Math.min(BLOCK, length - index * BLOCK)));
  };
}

export function readAnswer(
  { spec }: Instance<NonogramSpec>,
  answer: readonly string[] | readonly number[],
): PartialAssignment {
  return readShading(
    answerCells(answerWithoutFrame(answer, drawnCells(spec)), sizeOf(spec)),
    spec.columns.length,
    true,
  );
}

export function readMarks({ spec }: Instance<NonogramSpec>, text: string): Givens {
  return givensOf(
    readShading(readBoard(withoutFrame(text, drawnCells(spec)), sizeOf(spec)), spec.columns.length, false),
  );
}
