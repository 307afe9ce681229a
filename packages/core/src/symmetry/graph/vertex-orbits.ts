/** The orbits of the vertices under the permutations given so far, as a forest. */
export class VertexOrbits {
  /** By vertex: its parent, or for a root, minus the size of its orbit. */
  private readonly parents: Int32Array;

  constructor(capacity: number) {
    this.parents = new Int32Array(capacity);
  }

  reset(size: number): void {
    this.parents.fill(-1, 0, size);
  }

  separate(vertex: number): void {
    this.parents[vertex] = -1;
  }

  rootOf(vertex: number): number {
    const { parents } = this;
    let root = vertex;
    while (parents[root] >= 0) root = parents[root];
    if (root !== vertex) parents[vertex] = root;
    return root;
  }

  sizeOf(vertex: number): number {
    return -this.parents[this.rootOf(vertex)];
  }

  join(one: number, other: number): void {
    const { parents } = this;
    const first = this.rootOf(one);
    const second = this.rootOf(other);
    if (first === second) return;
    const root = parents[first] <= parents[second] ? first : second;
    const child = first + second - root;
    parents[root] += parents[child];
    parents[child] = root;
  }
}
