import type { Givens, Instance, PartialAssignment } from "@puzzle-kit/core";
import { layoutOf, type Placement } from "./layout.js";
import { connectedParts, type Square } from "./shape.js";
import { fault, type Spec } from "./spec.js";

/** The pieces on a lettered board. The letters are the writer's own; one may serve several pieces that do not touch. */
function readPlacements(spec: Spec, lines: readonly string[]): Placement[] {
  const { width, covering } = layoutOf(spec);
  const rows = lines.flatMap((line) => line.split("/")).filter((line) => line.trim());
  if (rows.length !== spec.board.length)
    throw fault(`the board needs ${spec.board.length} rows, but this one has ${rows.length}`);

  const squaresByLabel = new Map<string, Square[]>();
  for (const [row, text] of rows.entries()) {
    const words = text.match(/[^\s,;|]+/g) ?? [];
    const labels = words.length === width ? words : [...words.join("")];
    if (labels.length !== width) throw fault(`row ${row + 1} needs ${width} cells, but it has ${labels.length}`);
    for (const [column, label] of labels.entries()) {
      if ("#.·_".includes(label)) continue;
      if (!squaresByLabel.has(label)) squaresByLabel.set(label, []);
      squaresByLabel.get(label)?.push([row, column]);
    }
  }

  const placementOf = (squares: readonly Square[]): Placement => {
    const placement = covering(squares);
    if (placement) return placement;
    throw fault(`the shape at row ${squares[0][0] + 1}, column ${squares[0][1] + 1} is no piece that fits there`);
  };
  return [...squaresByLabel.values()].flatMap(
    (squares) => covering(squares) ?? connectedParts(squares).map(placementOf),
  );
}

export function readAnswer({ spec }: Instance<Spec>, answer: readonly (string | number)[]): PartialAssignment {
  if (!answer.every((row) => typeof row === "string")) throw fault("a tiling is a board with a letter for each piece");
  const { pieceOf } = layoutOf(spec);
  const values = pieceOf.map((piece): number | null => (spec.pieces[piece].copies === 1 ? null : 0));
  for (const { piece, choice } of readPlacements(spec, answer)) {
    const { name, copies } = spec.pieces[piece];
    if (copies === 1 && values[choice[0]] !== null) throw fault(`piece ${name} is used twice`);
    values[choice[0]] = choice[1];
  }
  const unused = values.indexOf(null);
  if (unused >= 0) throw fault(`piece ${spec.pieces[pieceOf[unused]].name} is not used`);
  return values;
}

export function readMarks({ spec }: Instance<Spec>, text: string): Givens {
  return { required: readPlacements(spec, text.split(/[\r\n]+/)).map(({ choice }) => choice) };
}
