/** Numbers that backtracking restores: the state of every propagator in one search. */
export class Memory {
  /** Replaced as it grows, so read it afresh in each call of a propagator. */
  values = new Float64Array(64);
  /** The length of the trail: pass it to `undo` to come back here. */
  mark = 0;
  private used = 0;
  /** Pairs of a place in `values` and what it held. */
  private trail = new Float64Array(64);

  /** The first of `count` new places, which hold 0. Before the search begins, they may be written directly. */
  allocate(count: number): number {
    this.used += count;
    if (this.used > this.values.length) this.values = widened(this.values, 2 * this.used);
    return this.used - count;
  }

  set(at: number, value: number): void {
    if (this.mark === this.trail.length) this.trail = widened(this.trail, 2 * this.mark);
    this.trail[this.mark++] = at;
    this.trail[this.mark++] = this.values[at];
    this.values[at] = value;
  }

  undo(mark: number): void {
    const { trail, values } = this;
    for (let at = this.mark - 2; at >= mark; at -= 2) values[trail[at] | 0] = trail[at + 1];
    this.mark = mark;
  }
}

function widened(values: Float64Array, length: number): Float64Array<ArrayBuffer> {
  const wider = new Float64Array(length);
  wider.set(values);
  return wider;
}
