import { claims, defineModel, type Model, named, range, type Wording } from "@puzzle-kit/core";
import { layoutOf } from "./layout.js";
import { squaresOf } from "./shape.js";
import { areaMismatch, type Spec } from "./spec.js";
import { boardSymmetries } from "./symmetries.js";

/** An exact cover. The keys are the board's cells, and after them one key for each shape with several copies. */
export function polyominoModel(spec: Spec): Model {
  const mismatch = areaMismatch(spec);
  if (mismatch) {
    return defineModel({
      domains: [],
      constraints: [{ name: `the area rule (${mismatch})`, variables: [], check: () => false }],
    });
  }

  const { width, placements, pieceOf } = layoutOf(spec);
  const firstPieceKey = spec.board.length * width;
  const isCounted = (piece: number): boolean => (spec.pieces[piece].copies ?? 0) > 1;
  const quotas = [
    ...squaresOf(spec.board).map(([row, column]) => ({ key: row * width + column, min: 1, max: 1 })),
    ...spec.pieces.flatMap(({ copies }, piece) =>
      copies && isCounted(piece) ? [{ key: firstPieceKey + piece, min: copies, max: copies }] : [],
    ),
  ];
  const keys = (variable: number, value: number): readonly number[] => {
    const placement = placements[variable][value];
    if (!placement) return [];
    return isCounted(placement.piece) ? [...placement.cells, firstPieceKey + placement.piece] : placement.cells;
  };
  return defineModel({
    domains: placements.map((values) => range(values.length)),
    constraints: [named("the covering rule", claims(range(placements.length), keys, { quotas }))],
    symmetries: boardSymmetries(spec),
    names: pieceOf.map((piece) => `piece ${spec.pieces[piece].name}`),
    wording: wordingOf(spec, firstPieceKey),
  });
}

function wordingOf(spec: Spec, firstPieceKey: number): Wording {
  const { placements, pieceOf, squareAt } = layoutOf(spec);
  const squares = (variable: number, value: number): string => {
    const { cells = [] } = placements[variable][value] ?? placements[variable][1] ?? {};
    return cells.map((cell) => `r${squareAt(cell)[0] + 1}c${squareAt(cell)[1] + 1}`).join(" ");
  };
  const choice = (variable: number, value: number): string =>
    `${placements[variable][value] ? "" : "no "}piece ${spec.pieces[pieceOf[variable]].name} on ${squares(variable, value)}`;
  return {
    choice,
    isBlank: (variable, value) => !placements[variable][value],
    place: (variable, value) => `${squares(variable, value)}, as piece ${spec.pieces[pieceOf[variable]].name}`,
    value: (variable, value) =>
      `${placements[variable][value] ? "" : "no part of "}the squares ${squares(variable, value)}`,
    key(key) {
      const piece = spec.pieces[(key as number) - firstPieceKey];
      const [row, column] = squareAt(key as number);
      return piece ? `a copy of piece ${piece.name}` : `the piece that covers row ${row + 1}, column ${column + 1}`;
    },
  };
}
