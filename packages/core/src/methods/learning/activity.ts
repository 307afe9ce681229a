const DECAY = 0.9;

/** Propositions in a heap, the one that took part in most recent conflicts first (VSIDS); ties go to the earliest. */
export class Activity {
  private readonly scores: Float64Array;
  private readonly heap: Int32Array;
  /** By proposition: its place in the heap, or -1. */
  private readonly places: Int32Array;
  private size: number;
  private step = 1;

  constructor(count: number) {
    this.scores = new Float64Array(count).map((_score, proposition) => -proposition * 1e-12);
    this.heap = new Int32Array(count).map((_entry, proposition) => proposition);
    this.places = this.heap.slice();
    this.size = count;
  }

  bump(proposition: number): void {
    this.scores[proposition] += this.step;
    if (this.places[proposition] >= 0) this.raise(proposition, this.places[proposition]);
  }

  decay(): void {
    this.step /= DECAY;
    if (this.step < 1e100) return;
    for (let proposition = 0; proposition < this.scores.length; proposition++) this.scores[proposition] /= this.step;
    this.step = 1;
  }

  precedes(a: number, b: number): boolean {
    return this.scores[a] > this.scores[b];
  }

  insert(proposition: number): void {
    if (this.places[proposition] < 0) this.raise(proposition, this.size++);
  }

  /** Takes the most active out; -1 if none is left. */
  pop(): number {
    const { heap, places, scores } = this;
    if (this.size === 0) return -1;
    const top = heap[0];
    const last = heap[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; at = child, child = 2 * at + 1) {
      if (child + 1 < this.size && scores[heap[child + 1]] > scores[heap[child]]) child++;
      if (scores[heap[child]] <= scores[last]) break;
      heap[at] = heap[child];
      places[heap[at]] = at;
    }
    heap[at] = last;
    places[last] = at;
    places[top] = -1;
    return top;
  }

  private raise(proposition: number, from: number): void {
    const { heap, places, scores } = this;
    let at = from;
    for (; at > 0 && scores[heap[(at - 1) >> 1]] < scores[proposition]; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
      places[heap[at]] = at;
    }
    heap[at] = proposition;
    places[proposition] = at;
  }
}
