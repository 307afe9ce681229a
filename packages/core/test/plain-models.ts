// Models that declare no symmetry, in the spellings that people use.
import { allDifferent, defineModel, howMany, pairwise, range, sum } from "@puzzle-kit/core";

export const pairsOf = (items) => items.flatMap((b, later) => items.slice(0, later).map((a) => [a, b]));
const switches = (count) => range(count).map(() => [0, 1]);

/** A fixed shuffle of the numbers below `count`. */
export function scrambled(count) {
  const order = range(count);
  for (let at = count - 1, seed = 12345; at > 0; at--) {
    seed = (seed * 48271) % 2147483647;
    const other = seed % (at + 1);
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}

/** Ways to say that some variables all differ, among n values. */
export const DIFFERENT = {
  allDifferent: (line) => [allDifferent(line)],
  "allDifferent on pairs": (line) => pairsOf(line).map((pair) => allDifferent(pair)),
  pairwise: (line) => [pairwise(line, ([, a], [, b]) => a !== b)],
  check: (line) => pairsOf(line).map((variables) => ({ variables, check: ([a, b]) => a !== b })),
  howMany: (line) =>
    range(line.length).map((value) =>
      howMany(
        line.map((variable) => [variable, value]),
        1,
      ),
    ),
};

export function plainLatin(n, different = DIFFERENT.allDifferent, at = range(n * n)) {
  const lines = range(n).flatMap((a) => [range(n).map((b) => at[a * n + b]), range(n).map((b) => at[b * n + a])]);
  return defineModel({ domains: range(n * n).map(() => range(n)), constraints: lines.flatMap(different) });
}

const peaceful = (rowA, a, rowB, b) => a !== b && Math.abs(a - b) !== Math.abs(rowA - rowB);

/** Each gets, by variable, its row. */
export const QUEENS = {
  allDifferent: (rows) =>
    [0, 1, -1].map((slope) => allDifferent([...rows.keys()], (variable, column) => column + slope * rows[variable])),
  "allDifferent on pairs": (rows) =>
    pairsOf([...rows.keys()]).flatMap((pair) =>
      [0, 1, -1].map((slope) => allDifferent(pair, (variable, column) => column + slope * rows[variable])),
    ),
  pairwise: (rows) => [pairwise([...rows.keys()], ([x, a], [y, b]) => peaceful(rows[x], a, rows[y], b))],
  check: (rows) =>
    pairsOf([...rows.keys()]).map(([x, y]) => ({
      variables: [x, y],
      check: ([a, b]) => peaceful(rows[x], a, rows[y], b),
    })),
};

export const plainQueens = (n, rules = QUEENS.allDifferent, rows = range(n)) =>
  defineModel({ domains: range(n).map(() => range(n)), constraints: rules(rows) });

/** Square 0/1 matrices with k ones in each line. */
export function matrices(n, k, at = range(n * n)) {
  const lines = range(n).flatMap((a) => [range(n).map((b) => at[a * n + b]), range(n).map((b) => at[b * n + a])]);
  return defineModel({ domains: switches(n * n), constraints: lines.map((line) => sum(line, k)) });
}

/** Latin squares, with a 0/1 variable for each symbol in each cell. */
export function latinCube(n) {
  const steps = [1, n, n * n];
  const lines = steps.flatMap((step) =>
    range(n ** 3)
      .filter((start) => Math.floor(start / step) % n === 0)
      .map((start) => range(n).map((at) => start + at * step)),
  );
  return defineModel({ domains: switches(n ** 3), constraints: lines.map((line) => sum(line, 1)) });
}

/** Graphs on n vertices, with a 0/1 variable for each edge. `rules` gets the variable of any two vertices. */
export function graphs(n, rules, at = range((n * (n - 1)) / 2)) {
  const edge = (a, b) => at[(Math.max(a, b) * (Math.max(a, b) - 1)) / 2 + Math.min(a, b)];
  return defineModel({ domains: switches(at.length), constraints: rules(edge) });
}

export const regularGraphs = (n, degree, at = undefined) =>
  graphs(
    n,
    (edge) =>
      range(n).map((a) =>
        sum(
          range(n).flatMap((b) => (a === b ? [] : edge(a, b))),
          degree,
        ),
      ),
    at,
  );

const subsets = (n, size) =>
  size === 0 ? [[]] : range(n).flatMap((last) => subsets(last, size - 1).map((rest) => [...rest, last]));

/** Graphs with no clique of one size, and no independent set of the other. */
export function ramsey(n, clique, independent, at = undefined) {
  const among = (edge, size) => subsets(n, size).map((set) => pairsOf(set).map(([a, b]) => edge(a, b)));
  const rules = (edge) => [
    ...among(edge, clique).map((edges) => sum(edges, { max: edges.length - 1 })),
    ...among(edge, independent).map((edges) => sum(edges, { min: 1 })),
  ];
  return graphs(n, rules, at);
}

export const colourings = ({ size, edges }, colours) =>
  defineModel({ domains: range(size).map(() => range(colours)), constraints: edges.map((edge) => allDifferent(edge)) });

/** The Mycielski graph that needs so many colours. */
export function mycielski(colours) {
  if (colours === 2) return { size: 2, edges: [[0, 1]] };
  const { size, edges } = mycielski(colours - 1);
  const shadows = edges.flatMap(([a, b]) => [
    [a, size + b],
    [b, size + a],
  ]);
  return { size: 2 * size + 1, edges: [...edges, ...shadows, ...range(size).map((at) => [size + at, 2 * size])] };
}

export const queenGraph = (n) => ({
  size: n * n,
  edges: pairsOf(range(n * n)).filter(
    ([a, b]) =>
      Math.floor(a / n) === Math.floor(b / n) || !peaceful(Math.floor(a / n), a % n, Math.floor(b / n), b % n),
  ),
});
