import { type Choice, range } from "@puzzle-kit/core";
import type { Permutation } from "../group.js";
import { allDifferent, circuit } from "../sketch/builders.js";
import { GRAPH_KINDS, graphRule, howMany } from "../sketch/compounds.js";
import type { Sketch } from "../sketch/sketch.js";
import type { Dice } from "./dice.js";

/** Variables with equally many values, permutations of their choices, and rules that those permutations keep. */
export interface Shape {
  readonly domains: readonly (readonly number[])[];
  readonly generators: readonly Permutation[];
  readonly constraints: readonly Sketch[];
  /** The index of each variable's value in one solution. */
  readonly witness: readonly number[];
}

/** Mostly of low order, since two uniformly random permutations nearly always generate a huge group. */
function reorder(dice: Dice, size: number): number[] {
  const points = range(size);
  const [a, b] = dice.sample(points, 2);
  const step = dice.between(1, size - 1);
  return dice.pick([
    points.map((i) => (i === a ? b : i === b ? a : i)),
    points.map((i) => size - 1 - i),
    points.map((i) => (i + step) % size),
    points.map((i) => ((i ^ 1) < size ? i ^ 1 : i)),
    dice.sample(points),
  ]);
}

function tabulate(size: number, width: number, move: (variable: number, index: number) => number[]): Permutation {
  return range(size * width).map((choice) => {
    const [variable, index] = move(Math.floor(choice / width), choice % width);
    return variable * width + index;
  });
}

function labels(dice: Dice, width: number): number[] {
  const balanced = range(width).map((i) => 2 * i - width + 1);
  return dice.pick([range(width), balanced, dice.sample(range(-4, 7), width)]);
}

/** Permutes variables, values, both at once, or the values of one variable alone. */
function free(dice: Dice): Shape {
  const width = dice.between(2, 4);
  const size = dice.between(2, [8, 6, 5][width - 2]);
  const shared = dice.oneIn(5) ? undefined : labels(dice, width);
  const style = dice.pick(["variables", "variables", "values", "any", "any", "any"]);
  const generators = dice.list(1, 4, () => {
    const kind = style === "any" ? dice.pick(["variables", "values", "both", "one"]) : style;
    const variables = kind === "variables" || kind === "both" ? reorder(dice, size) : range(size);
    const values = kind === "variables" ? range(width) : reorder(dice, width);
    const only = kind === "one" ? dice.between(0, size - 1) : undefined;
    return tabulate(size, width, (variable, i) => [
      variables[variable],
      (only ?? variable) === variable ? values[i] : i,
    ]);
  });
  const domains = range(size).map(() => shared ?? labels(dice, width));
  return { domains, generators, constraints: [], witness: range(size).map(() => dice.between(0, width - 1)) };
}

/** Rooks on a board, where a quarter turn or a transposition moves a value to another variable. */
function rooks(dice: Dice): Shape {
  const size = dice.pick([3, 4, 4, 5, 5, 5]);
  const last = size - 1;
  const generators = dice.list(1, 3, () => {
    const order = reorder(dice, size);
    const moves: ((row: number, column: number) => number[])[] = [
      (row, column) => [column, last - row],
      (row, column) => [column, last - row],
      (row, column) => [column, row],
      (row, column) => [row, last - column],
      (row, column) => [last - row, last - column],
      (row, column) => [(row + 1) % size, column],
      (row, column) => [row, order[column]],
      (row, column) => [order[row], order[column]],
    ];
    return tabulate(size, size, dice.pick(moves));
  });
  const values = labels(dice, size);
  const constraints = [allDifferent(range(size))];
  return { domains: values.map(() => values), generators, constraints, witness: dice.sample(range(size)) };
}

/** A Latin square of order 3, whose rows, columns and symbols can be permuted, and can trade places. */
function latin(dice: Dice): Shape {
  const generators = dice.list(1, 3, () => {
    const axes = dice.oneIn(2) ? dice.sample(range(3)) : range(3);
    const orders = axes.map(() => (dice.oneIn(2) ? reorder(dice, 3) : range(3)));
    return tabulate(9, 3, (cell, symbol) => {
      const point = [Math.floor(cell / 3), cell % 3, symbol];
      const [row, column, index] = axes.map((axis) => orders[axis][point[axis]]);
      return [row * 3 + column, index];
    });
  });
  const values = labels(dice, 3);
  const lines = range(3).flatMap((i) => [range(3 * i, 3 * i + 3), [i, i + 3, i + 6]]);
  return {
    domains: range(9).map(() => values),
    generators,
    constraints: lines.map((line) => allDifferent(line)),
    witness: range(9).map((cell) => (cell + Math.floor(cell / 3)) % 3),
  };
}

/** Each stop names the next. The stops can be renamed, and the tour reversed. */
function tour(dice: Dice): Shape {
  const size = dice.pick([3, 4, 5, 5]);
  const stops = range(size);
  const generators = dice.list(1, 3, () => {
    const [order, reversed] = [dice.oneIn(4) ? stops : reorder(dice, size), dice.oneIn(2)];
    return tabulate(size, size, (from, to) => (reversed ? [order[to], order[from]] : [order[from], order[to]]));
  });
  const isTour = !dice.oneIn(3);
  const constraints = isTour ? [circuit(stops)] : [allDifferent(stops), howMany([circuit(stops)], 0)];
  const witness = stops.map((stop) => (isTour ? (stop + 1) % size : stop));
  return { domains: stops.map(() => stops), generators, constraints, witness };
}

/** A variable for each edge of a complete graph, whose nodes can be renamed. */
function edges(dice: Dice): Shape {
  const nodes = dice.pick([3, 4, 4, 4, 5]);
  const pairs = range(nodes).flatMap((to) => range(to).map((from) => [from, to]));
  const generators = dice.list(1, 2, () => {
    const order = reorder(dice, nodes);
    const image = (edge: number): number =>
      pairs.findIndex((pair) => pairs[edge].every((end) => pair.includes(order[end])));
    return tabulate(pairs.length, 2, (edge, index) => [image(edge), index]);
  });
  const values = labels(dice, 2);
  const graph = {
    nodes,
    edges: pairs.map(([from, to], edge): [number, number, Choice] => [from, to, [edge, values[1]]]),
  };
  const kind = dice.pick(GRAPH_KINDS);
  // A path through every node, which a loop closes.
  const witness = pairs.map(([from, to]) => Number(to - from === 1 || (kind === "loop" && to - from === nodes - 1)));
  return { domains: pairs.map(() => values), generators, constraints: [graphRule(kind, graph)], witness };
}

export const SHAPES: readonly ((dice: Dice) => Shape)[] = [
  free,
  free,
  free,
  free,
  free,
  free,
  rooks,
  rooks,
  rooks,
  latin,
  tour,
  edges,
];
