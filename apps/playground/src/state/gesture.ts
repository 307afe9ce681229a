import type { Grid, GridLine } from "../protocol/board.js";
import { reachesOf } from "../protocol/places.js";

/** Measured in cells, from the board's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A pointer is sampled a few times a second when the page is busy, so its path is walked in steps of this length. */
const STEP = 0.1;
/** A drag takes an edge when it passes this near its middle. Turning a corner stays further from the others'. */
const EDGE_REACH = 0.34;
/** Where cells can be marked too, an edge gets only this much of them. */
const EDGE_MARGIN = 0.22;
/** A drag takes a cell when it is this near its middle both ways, so that a diagonal clips no neighbour. */
const CELL_REACH = 0.42;
/** A drag takes a bridge when it has left an island by more than this. */
const SHORE = 0.5;
/** A tap this near an island's middle means none of its bridges. */
const INLAND = 0.25;

const clamp = (value: number, a: number, b: number): number =>
  Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const middleOf = ({ from, to }: GridLine): Point => ({ x: (from.column + to.column) / 2, y: (from.row + to.row) / 2 });
const centreOf = ({ x, y }: Point): Point => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 });

/** `inset` is 0 for an edge, which joins corners, and a half for a bridge, which joins cells' middles. */
function distanceTo({ from, to }: GridLine, inset: number, { x, y }: Point): number {
  const nearest = {
    x: clamp(x, from.column + inset, to.column + inset),
    y: clamp(y, from.row + inset, to.row + inset),
  };
  return distance(nearest, { x, y });
}

/** The index of the least of the distances, if that is within reach. */
function nearest(distances: readonly number[], reach: number): number | undefined {
  const least = distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return least <= reach ? distances.indexOf(least) : undefined;
}

/** One press of a pointer on a board, which it turns into places. All of the board's area is some place's target. */
export class Gesture {
  /** What a tap here would mark. */
  readonly target: number | undefined;
  private readonly crossed = new Set<number>();
  private readonly cells: ReadonlySet<number>;
  private readonly reaches: ReturnType<typeof reachesOf>;
  private readonly firstLine: number;
  private island: Point | undefined;
  private last: Point;

  /** `marksCells` is false for a board on which only lines are drawn. */
  constructor(
    private readonly grid: Grid,
    private readonly marksCells: boolean,
    private readonly start: Point,
  ) {
    this.cells = new Set(grid.cells.map(({ row, column }) => row * grid.width + column));
    this.reaches = reachesOf(grid);
    this.firstLine = grid.height * grid.width;
    this.last = start;
    this.target = this.targetAt(start);
    this.island = this.bridgesAt(start).length > 0 ? centreOf(start) : undefined;
    if (this.isOnCells) this.crossed.add(this.target as number);
  }

  /** What the drag has crossed so far, in order. */
  get trail(): number[] {
    return [...this.crossed];
  }

  /** Whether the pointer is still about where it was pressed. */
  get isTap(): boolean {
    return distance(this.start, this.last) < SHORE;
  }

  private get isOnCells(): boolean {
    return this.target !== undefined && this.target < this.firstLine;
  }

  moveTo(point: Point): void {
    const { last } = this;
    const steps = Math.min(1000, Math.ceil(distance(last, point) / STEP));
    for (let step = 1; step <= steps; step++) {
      const along = step / steps;
      const place = this.pass({ x: last.x + along * (point.x - last.x), y: last.y + along * (point.y - last.y) });
      if (place !== undefined) this.crossed.add(place);
    }
    this.last = point;
  }

  private pass(point: Point): number | undefined {
    if (this.isOnCells) {
      const centre = centreOf(point);
      const isInside = Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)) <= CELL_REACH;
      return isInside ? this.cellAt(point) : undefined;
    }
    const edge = nearest(
      this.grid.edges.map((line) => distance(middleOf(line), point)),
      EDGE_REACH,
    );
    return edge === undefined ? this.leaveIsland(point) : this.firstLine + edge;
  }

  private leaveIsland(point: Point): number | undefined {
    const { island } = this;
    if (!island) {
      const isAshore = distance(point, centreOf(point)) <= CELL_REACH && this.bridgesAt(point).length > 0;
      if (isAshore) this.island = centreOf(point);
      return undefined;
    }
    const [across, down] = [point.x - island.x, point.y - island.y];
    if (Math.max(Math.abs(across), Math.abs(down)) <= SHORE) return undefined;
    this.island = undefined;
    const way = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
    return this.bridgesAt(island).find(({ direction }) => direction === way)?.place;
  }

  private targetAt(point: Point): number | undefined {
    const { edges, bridges } = this.grid;
    const isInland = this.bridgesAt(point).length > 0 && distance(point, centreOf(point)) < INLAND;
    const line = nearest(
      [
        ...edges.map((edge) => distanceTo(edge, 0, point)),
        ...bridges.map((bridge) => (isInland ? Number.POSITIVE_INFINITY : distanceTo(bridge, 0.5, point))),
      ],
      this.marksCells ? EDGE_MARGIN : SHORE,
    );
    if (line !== undefined) return this.firstLine + line;
    return this.marksCells ? this.cellAt(point) : undefined;
  }

  private bridgesAt(point: Point) {
    return (this.reaches.get(this.cellAt(point) ?? -1) ?? []).filter(({ kind }) => kind === "bridge");
  }

  private cellAt({ x, y }: Point): number | undefined {
    const place = Math.floor(y) * this.grid.width + Math.floor(x);
    return x >= 0 && x < this.grid.width && this.cells.has(place) ? place : undefined;
  }
}
