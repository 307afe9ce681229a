// Models as a newcomer writes them: no symmetry, and no order of variables.
import { allDifferent, type Constraint, claims, defineModel, howMany, loop, type Model, range } from "@puzzle-kit/core";

/** Lays a list out for the engine: as it is, or shuffled. */
export type Arrange = <Item>(items: readonly Item[]) => Item[];

export const asWritten: Arrange = (items) => [...items];

/** The same shuffle in every run, from Lehmer's generator. */
export const shuffled: Arrange = (items) => {
  const result = [...items];
  for (let end = result.length, word = 2027; end > 1; end--) {
    word = (word * 48271) % 0x7fffffff;
    const other = word % end;
    [result[end - 1], result[other]] = [result[other], result[end - 1]];
  }
  return result;
};

/** The pairs of neighbours among the points of a square grid, which are numbered row by row. */
function gridEdges(side: number): [number, number][] {
  return range(side * side).flatMap((point) => [
    ...(point % side < side - 1 ? [[point, point + 1] as [number, number]] : []),
    ...(point < side * (side - 1) ? [[point, point + side] as [number, number]] : []),
  ]);
}

/** A 0/1 variable for each place where a domino can lie. */
export function dominoModel(side: number, arrange: Arrange): Model {
  const cells = arrange(range(side * side));
  const places = arrange(gridEdges(side)).map((pair) => pair.map((cell) => cells[cell]));
  const quotas = range(side * side).map((key) => ({ key, min: 1, max: 1 }));
  return defineModel({
    domains: places.map(() => [0, 1]),
    constraints: [claims(range(places.length), (place, isUsed) => (isUsed ? places[place] : []), { quotas })],
  });
}

export function colouringModel(side: number, arrange: Arrange): Model {
  const points = arrange(range(side * side));
  return defineModel({
    domains: points.map(() => range(3)),
    constraints: arrange(gridEdges(side)).map(([from, to]) => allDifferent([points[from], points[to]])),
  });
}

/** A 0/1 variable for each edge: one loop, with two edges at every point. */
export function loopModel(side: number, arrange: Arrange): Model {
  const points = arrange(range(side * side));
  const edges = arrange(gridEdges(side)).map(([from, to], edge) => [points[from], points[to], [edge, 1]] as const);
  const twoEdgesAt = (point: number): Constraint =>
    howMany(
      edges.filter(([from, to]) => from === point || to === point).map(([, , drawn]) => drawn),
      2,
    );
  return defineModel({
    domains: edges.map(() => [0, 1]),
    constraints: [loop({ nodes: points.length, edges }), ...range(points.length).map(twoEdgesAt)],
  });
}

export function latinModel(order: number, arrange: Arrange): Model {
  const cells = arrange(range(order * order));
  const side = range(order);
  const lines = side.flatMap((i) => [side.map((j) => cells[i * order + j]), side.map((j) => cells[j * order + i])]);
  return defineModel({
    domains: cells.map(() => side),
    constraints: arrange(lines).map((line) => allDifferent(arrange(line))),
  });
}

export function queensModel(n: number, arrange: Arrange): Model {
  const rowOf = arrange(range(n));
  return defineModel({
    domains: rowOf.map(() => range(n)),
    constraints: [
      allDifferent(range(n)),
      allDifferent(range(n), (queen, column) => column + rowOf[queen]),
      allDifferent(range(n), (queen, column) => column - rowOf[queen]),
    ],
  });
}
