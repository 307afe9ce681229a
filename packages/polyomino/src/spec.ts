import { PuzzleKitError } from "@puzzle-kit/core";
import { areaOf, type Picture } from "./shape.js";

/** All the pieces of one shape. They are interchangeable. */
export interface Piece {
  readonly name: string;
  readonly picture: Picture;
  /** `null` for as many as are wanted, or none. */
  readonly copies: number | null;
}

export interface Spec {
  readonly board: Picture;
  readonly pieces: readonly Piece[];
  readonly flip: boolean;
}

/** The longest side of a board or a piece. */
export const MAX_SIDE = 500;

export function fault(message: string, line?: number): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", message, { line });
}

/** `undefined` where copies are unlimited. */
export function areaCoveredBy(pieces: readonly Piece[]): number | undefined {
  if (pieces.some(({ copies }) => copies === null)) return undefined;
  return pieces.reduce((sum, { picture, copies }) => sum + areaOf(picture) * (copies ?? 0), 0);
}

/** Why the areas alone rule out a tiling; `undefined` if they do not. A search would take very long to find that. */
export function areaMismatch({ board, pieces }: Spec): string | undefined {
  const area = areaOf(board);
  const covered = areaCoveredBy(pieces);
  if (covered !== undefined) {
    return covered === area ? undefined : `the board has an area of ${area}, but the pieces cover ${covered}`;
  }
  const sizes = [...new Set(pieces.map(({ picture }) => areaOf(picture)))];
  const reachable = new Uint8Array(area + 1).fill(1, 0, 1);
  for (const size of sizes) for (let sum = size; sum <= area; sum++) reachable[sum] |= reachable[sum - size];
  if (reachable[area]) return undefined;
  return `the board has an area of ${area}, which pieces of area ${sizes.join(" and ")} cannot add up to`;
}
