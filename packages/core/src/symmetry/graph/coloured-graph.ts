/**
 * An undirected graph. Vertex v has `neighbours[starts[v]..starts[v + 1])`, so each edge is listed at both its ends.
 * An edge may be repeated, and a symmetry then keeps how often. Colours are any integers.
 */
export interface ColouredGraph {
  readonly colours: Int32Array;
  readonly starts: Int32Array;
  readonly neighbours: Int32Array;
}
