import type { Instance } from "@puzzle-kit/core";
import { readBoards } from "./boards.js";
import { checkPlacementCount } from "./layout.js";
import { readPieces } from "./pieces.js";
import { areaCoveredBy, areaMismatch, type Spec } from "./spec.js";

export function* readInstances(
  text: string,
  {
    pieces: drawn,
    flip,
    unlimited,
  }: { readonly pieces: string | undefined; readonly flip: boolean; readonly unlimited: boolean },
): Generator<Instance<Spec>> {
  const pieces = readPieces(drawn, flip, unlimited);
  for (const { board, notes: read } of readBoards(text, areaCoveredBy(pieces))) {
    const spec = { board, pieces, flip };
    const mismatch = areaMismatch(spec);
    if (!mismatch) checkPlacementCount(spec);
    const notes = mismatch ? [...read, mismatch] : read;
    yield notes.length > 0 ? { spec, notes } : { spec };
  }
}
