import { range } from "@puzzle-kit/core";

/**
 * A square of 0s and 1s in reading order, of which about `share` are 1. `smoothing` is the weight of each neighbour
 * against a cell's own noise: at 0 the picture is speckled, and at 1 it has blobs.
 */
export function randomPicture(
  size: number,
  share: number,
  smoothing: number,
  random: (bound: number) => number,
): number[] {
  const noise = range(size * size).map(() => random(1 << 20));
  const heights = noise.map((own, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    let [total, weight] = [own * (1 - smoothing), 1 - smoothing];
    for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, size - 1); y++) {
      for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, size - 1); x++) {
        total += smoothing * noise[y * size + x];
        weight += smoothing;
      }
    }
    return total / weight;
  });
  const level = Float64Array.from(heights).sort()[Math.floor(heights.length * (1 - share))];
  return heights.map((height) => Number(height >= level));
}

/**
 * A clear cell at which a picture plainly has a rival with the same clues, if there is one. A run that slides along its
 * row gives up one cell and takes another; a run in that cell's column makes up for it; and so on, round a cycle.
 * Most rivals are of this sort, and finding them here costs far less than a search.
 */
export function looseCell(picture: readonly number[], size: number): number | undefined {
  // From a filled cell to where its row can move it, and from a clear one to what its column can move there.
  const moves: number[][] = [];
  const add = (from: number, to: number): void => {
    if (!moves[from]?.push(to)) moves[from] = [to];
  };
  for (let line = 0; line < size; line++) {
    eachSlide(picture, line * size, 1, size, add);
    eachSlide(picture, line, size, size, (filled, clear) => add(clear, filled));
  }
  const [onPath, done] = [1, 2];
  const seen = new Uint8Array(picture.length);
  const visit = (cell: number): number | undefined => {
    seen[cell] = onPath;
    for (const next of moves[cell] ?? []) {
      if (seen[next] === onPath) return picture[cell] ? next : cell;
      const found = seen[next] ? undefined : visit(next);
      if (found !== undefined) return found;
    }
    seen[cell] = done;
    return undefined;
  };
  for (let cell = 0; cell < moves.length; cell++) {
    const found = moves[cell] && !seen[cell] ? visit(cell) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The ways to move one filled cell of a line to a clear one, and keep the line's clue. */
function eachSlide(
  picture: readonly number[],
  first: number,
  step: number,
  length: number,
  found: (filled: number, clear: number) => void,
): void {
  const isFilled = (at: number): boolean => at >= 0 && at < length && picture[first + at * step] === 1;
  for (let start = 0, end = 0; start < length; start = end + 1) {
    end = start;
    if (!isFilled(start)) continue;
    while (isFilled(end + 1)) end++;
    for (let way = -1; way < 2; way += 2) {
      const from = way < 0 ? end : start;
      for (let to = (way < 0 ? start : end) + way; to >= 0 && to < length && !isFilled(to + way); to += way) {
        found(first + from * step, first + to * step);
        if (start < end) break;
      }
    }
  }
}
