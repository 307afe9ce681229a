import type { Grid } from "./board.js";

const DIRECTIONS = { "-1,0": "up", "1,0": "down", "0,-1": "left", "0,1": "right" } as const;

/** A line that a cell touches, and the way to it from there. */
export interface Reach {
  readonly place: number;
  readonly direction: string;
  readonly kind: "edge" | "bridge";
  readonly count: number | undefined;
}

/** The lines that each cell touches, by its place: the edges on its sides, and the bridges that end in it. */
export function reachesOf({ height, width, edges, bridges }: Grid): Map<number, Reach[]> {
  const reaches = new Map<number, Reach[]>();
  for (const [index, { from, to, count }] of [...edges, ...bridges].entries()) {
    const kind = index < edges.length ? "edge" : "bridge";
    const add = (row: number, column: number, down: number, across: number) => {
      const direction = DIRECTIONS[`${down},${across}` as keyof typeof DIRECTIONS];
      if (column < 0 || column >= width || !direction) return;
      const place = row * width + column;
      reaches.set(place, [
        ...(reaches.get(place) ?? []).slice(-7),
        { place: height * width + index, direction, kind, count },
      ]);
    };
    const [down, across] = [Math.sign(to.row - from.row), Math.sign(to.column - from.column)];
    if (kind === "bridge") {
      add(from.row, from.column, down, across);
      add(to.row, to.column, -down, -across);
    } else {
      const [row, column] = [Math.min(from.row, to.row), Math.min(from.column, to.column)];
      const [dy, dx] = [Math.abs(across), Math.abs(down)];
      add(row, column, -dy, -dx);
      add(row - dy, column - dx, dy, dx);
    }
  }
  return reaches;
}
