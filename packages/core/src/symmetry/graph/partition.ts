import type { ColouredGraph } from "./coloured-graph.js";

/** Up to this many, sorting by insertion beats a call of the built-in sort. */
const FEW = 24;

/**
 * An ordered partition of a graph's vertices into cells, which is refined until all the vertices of a cell have equally
 * many neighbours in each cell. Where each cell lies never depends on how the vertices are numbered.
 *
 *     vertices   by place; a cell is a run of places, and is named by its first
 *     placeOf    by vertex
 *     cellOf     by vertex
 *     endOf      by cell: the place after its last
 *     made       the cells in the order in which they were split off, the first `cellCount` of them in use
 */
export class Partition {
  readonly vertices: Int32Array;
  readonly placeOf: Int32Array;
  readonly cellOf: Int32Array;
  readonly endOf: Int32Array;
  size = 0;
  cellCount = 0;
  /** Vertices and edges looked at. The caller may reset it. */
  steps = 0;
  private graph!: ColouredGraph;
  private readonly made: Int32Array;
  /** A ring of the cells that have yet to split others, and by cell whether it is there. */
  private readonly queue: Int32Array;
  private readonly isQueued: Uint8Array;
  private head = 0;
  private waiting = 0;
  // Zero between splits. By vertex: its neighbours in the splitter. By cell: how many of its vertices have any.
  private readonly hits: Int32Array;
  private readonly hitsIn: Int32Array;
  private readonly spare: Int32Array;
  private readonly touchedCells: Int32Array;
  private readonly sortKeys: Float64Array;

  /** It serves any number of graphs in turn, of up to `capacity` vertices. */
  constructor(readonly capacity: number) {
    this.vertices = new Int32Array(capacity);
    this.placeOf = new Int32Array(capacity);
    this.cellOf = new Int32Array(capacity);
    this.endOf = new Int32Array(capacity);
    this.made = new Int32Array(capacity);
    this.queue = new Int32Array(capacity);
    this.isQueued = new Uint8Array(capacity);
    this.hits = new Int32Array(capacity);
    this.hitsIn = new Int32Array(capacity);
    this.spare = new Int32Array(capacity);
    this.touchedCells = new Int32Array(capacity);
    this.sortKeys = new Float64Array(capacity);
  }

  /** A cell for each colour, in ascending order. */
  reset(graph: ColouredGraph): void {
    const { vertices, placeOf, cellOf, endOf } = this;
    const { colours } = graph;
    const size = colours.length;
    this.graph = graph;
    this.size = size;
    this.abandon();
    this.cellCount = 0;
    const sizes = new Map<number, number>();
    for (let from = 0, end = 0; from < size; from = end) {
      while (end < size && colours[end] === colours[from]) end++;
      sizes.set(colours[from], (sizes.get(colours[from]) ?? 0) + end - from);
    }
    const cells = new Map<number, number>();
    let next = 0;
    for (const colour of [...sizes.keys()].sort((a, b) => a - b)) {
      cells.set(colour, next);
      this.made[this.cellCount++] = next;
      this.enqueue(next);
      endOf[next] = next;
      next += sizes.get(colour) as number;
    }
    for (let vertex = 0, cell = 0; vertex < size; vertex++) {
      if (vertex === 0 || colours[vertex] !== colours[vertex - 1]) cell = cells.get(colours[vertex]) as number;
      cellOf[vertex] = cell;
      placeOf[vertex] = endOf[cell];
      vertices[endOf[cell]++] = vertex;
    }
    this.steps += size;
  }

  get isDiscrete(): boolean {
    return this.cellCount === this.size;
  }

  get isRefined(): boolean {
    return this.waiting === 0 || this.isDiscrete;
  }

  /** The first of the largest cells. */
  largestCell(): number {
    const { endOf, size } = this;
    let best = 0;
    for (let cell = 0, most = 1; size - cell > most; cell = endOf[cell]) {
      if (endOf[cell] - cell <= most) continue;
      most = endOf[cell] - cell;
      best = cell;
    }
    this.steps += this.cellCount;
    return best;
  }

  /** Gives a vertex a cell of its own, at the end of the one that it shared. */
  individualise(vertex: number): void {
    const cell = this.cellOf[vertex];
    const last = --this.endOf[cell];
    this.abandon();
    this.move(vertex, last);
    this.cellOf[vertex] = last;
    this.endOf[last] = last + 1;
    this.made[this.cellCount++] = last;
    this.enqueue(last);
  }

  /** Joins the latest cells to those that they came from. Vertices keep their places. */
  undo(cellCount: number): void {
    const { vertices, cellOf, endOf, made } = this;
    while (this.cellCount > cellCount) {
      const cell = made[--this.cellCount];
      const parent = cellOf[vertices[cell - 1]];
      const end = endOf[cell];
      for (let place = cell; place < end; place++) cellOf[vertices[place]] = parent;
      endOf[parent] = end;
    }
  }

  /** One step of refinement: splits every cell by the next that waits. Returns a hash of what it saw. */
  split(): number {
    const { vertices, cellOf, endOf, hits, hitsIn, spare, touchedCells } = this;
    const { starts, neighbours } = this.graph;
    const splitter = this.dequeue();
    const size = endOf[splitter] - splitter;
    // The splitter's own vertices may move.
    for (let at = 0; at < size; at++) spare[at] = vertices[splitter + at];
    let cells = 0;
    let hash = splitter;
    let steps = 8 + size;
    for (let member = 0; member < size; member++) {
      const end = starts[spare[member] + 1];
      for (let at = starts[spare[member]]; at < end; at++, steps++) {
        const vertex = neighbours[at];
        const cell = cellOf[vertex];
        if (endOf[cell] === cell + 1) hash = (hash + mix(cell, 1)) | 0;
        else if (hits[vertex]++ === 0) {
          if (hitsIn[cell] === 0) touchedCells[cells++] = cell;
          this.move(vertex, endOf[cell] - ++hitsIn[cell]);
          steps++;
        }
      }
    }
    this.steps += steps;
    sortStart(touchedCells, cells);
    for (let at = 0; at < cells; at++) hash = this.splitCell(touchedCells[at], hash);
    return hash;
  }

  /** The vertices that were hit are at the cell's end. Those that were not cost nothing, and keep the cell's name. */
  private splitCell(cell: number, seed: number): number {
    const { vertices, cellOf, endOf, hits } = this;
    const end = endOf[cell];
    const firstHit = end - this.hitsIn[cell];
    this.hitsIn[cell] = 0;
    this.sortByHits(firstHit, end);
    let hash = seed;
    let largest = cell;
    endOf[cell] = firstHit;
    for (let from = firstHit, place = from; from < end; from = place) {
      const times = hits[vertices[from]];
      for (; place < end && hits[vertices[place]] === times; place++) {
        hits[vertices[place]] = 0;
        cellOf[vertices[place]] = from;
      }
      endOf[from] = place;
      if (from > cell) this.made[this.cellCount++] = from;
      if (place - from > endOf[largest] - largest) largest = from;
      hash = mix(hash + times, from);
    }
    // Once the whole has split others, any one piece can add nothing to what the rest do.
    const spared = this.isQueued[cell] ? cell : largest;
    for (let piece = cell; piece < end; piece = endOf[piece]) if (piece !== spared) this.enqueue(piece);
    return hash;
  }

  private sortByHits(from: number, end: number): void {
    const { vertices, placeOf, hits, sortKeys, size } = this;
    let sorted = from + 1;
    while (sorted < end && hits[vertices[sorted - 1]] <= hits[vertices[sorted]]) sorted++;
    if (sorted >= end) return;
    if (end - from <= FEW) {
      for (; sorted < end; sorted++) {
        const vertex = vertices[sorted];
        let place = sorted;
        for (; place > from && hits[vertices[place - 1]] > hits[vertex]; place--) vertices[place] = vertices[place - 1];
        vertices[place] = vertex;
      }
    } else if (!this.sortByCounting(from, end)) {
      for (let place = from; place < end; place++) sortKeys[place] = hits[vertices[place]] * size + vertices[place];
      sortKeys.subarray(from, end).sort();
      for (let place = from; place < end; place++) vertices[place] = sortKeys[place] % size;
    }
    for (let place = from; place < end; place++) placeOf[vertices[place]] = place;
    this.steps += 2 * (end - from);
  }

  /** False if the numbers are too large for that. */
  private sortByCounting(from: number, end: number): boolean {
    const { vertices, hits, spare, sortKeys: next } = this;
    let most = 0;
    for (let place = from; place < end; place++) {
      spare[place] = vertices[place];
      most = Math.max(most, hits[vertices[place]]);
    }
    if (most >= end - from) return false;
    for (let times = 0; times <= most; times++) next[times] = 0;
    for (let place = from; place < end; place++) next[hits[spare[place]]]++;
    for (let times = 0, place = from; times <= most; times++) {
      place += next[times];
      next[times] = place - next[times];
    }
    for (let place = from; place < end; place++) vertices[next[hits[spare[place]]]++] = spare[place];
    return true;
  }

  private move(vertex: number, place: number): void {
    const { vertices, placeOf } = this;
    const other = vertices[place];
    vertices[placeOf[vertex]] = other;
    placeOf[other] = placeOf[vertex];
    vertices[place] = vertex;
    placeOf[vertex] = place;
  }

  private enqueue(cell: number): void {
    const at = this.head + this.waiting++;
    this.queue[at < this.capacity ? at : at - this.capacity] = cell;
    this.isQueued[cell] = 1;
  }

  private dequeue(): number {
    const cell = this.queue[this.head];
    if (++this.head === this.capacity) this.head = 0;
    this.waiting--;
    this.isQueued[cell] = 0;
    return cell;
  }

  /** Forgets a refinement that was left unfinished. */
  private abandon(): void {
    while (this.waiting > 0) this.dequeue();
  }
}

export function mix(first: number, second: number): number {
  const word = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + second;
  return Math.imul(word ^ (word >>> 13), 0x297a2d39);
}

function sortStart(numbers: Int32Array, count: number): void {
  if (count > FEW) {
    numbers.subarray(0, count).sort();
    return;
  }
  for (let sorted = 1; sorted < count; sorted++) {
    const number = numbers[sorted];
    let at = sorted;
    for (; at > 0 && numbers[at - 1] > number; at--) numbers[at] = numbers[at - 1];
    numbers[at] = number;
  }
}
