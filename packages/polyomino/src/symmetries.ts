import type { Symmetry } from "@puzzle-kit/core";
import { type CellMap, gridSymmetries } from "@puzzle-kit/grid";
import { layoutOf, type Placement } from "./layout.js";
import { identityOf, moved } from "./shape.js";
import type { Spec } from "./spec.js";

/** Where pieces may not be flipped, a reflection counts only if each piece's mirror image is there as often. */
function keeps({ board, pieces, flip }: Spec, move: CellMap): boolean {
  const copiesOf = new Map(pieces.map(({ picture, copies }) => [identityOf(picture, flip), copies]));
  return (
    `${moved(board, move)}` === `${board}` &&
    pieces.every(({ picture, copies }) => copiesOf.get(identityOf(moved(picture, move), flip)) === copies)
  );
}

/** Generators of the board's turns and reflections that also map the set of pieces onto itself. */
export function boardSymmetries(spec: Spec): Symmetry[] {
  const { placements, squareAt, covering } = layoutOf(spec);
  // In the order of gridSymmetries, the first two members of any subgroup generate it.
  const moves = gridSymmetries(spec.board.length, spec.board[0].length).filter((move) => keeps(spec, move));
  return moves.slice(0, 2).map((move) => (variable, value) => {
    const placement = placements[variable][value];
    const { cells } = placement ?? (placements[variable][1] as Placement);
    const { choice } = covering(cells.map((cell) => move(...squareAt(cell)))) as Placement;
    return placement ? choice : [choice[0], 0];
  });
}
