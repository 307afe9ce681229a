import type { Instance } from "@puzzle-kit/core";
import { readSize } from "@puzzle-kit/grid";
import { MAX_SIZE, type Spec } from "../model.js";
import { readChessSquares } from "./chess-squares.js";
import { readDrawnBoards } from "./drawn.js";
import { isParamFile, readParamFile } from "./param.js";
import { fault, type Position, quote } from "./position.js";

function readPositions(text: string): Iterable<Position> {
  const size = readSize(text, { max: MAX_SIZE, square: true });
  if (size) return [{ n: size.height, queens: [], blocked: [] }];
  if (/^\d/.test(text) && !/[.#_·Qq♛♕=□⬜–]/.test(text)) {
    throw fault(`expected one size from 1 to ${MAX_SIZE}, or a range such as 4..8, but found ${quote(text.trim())}`);
  }
  return isParamFile(text) ? [readParamFile(text)] : readDrawnBoards(text);
}

export function* readInstances(text: string, variant: Spec["variant"], given = ""): Generator<Instance<Spec>> {
  for (const { n, queens, blocked } of readPositions(text)) {
    const spec = { n, variant };
    const required = queens.concat(readChessSquares(given, n));
    yield required.length + blocked.length === 0 ? { spec } : { spec, givens: { required, forbidden: blocked } };
  }
}
