// When two models of the builders are the same: under a symmetry, and by their fingerprints.
import {
  acyclic,
  circuit,
  connected,
  count,
  countClasses,
  defineModel,
  fingerprint,
  howMany,
  loop,
  range,
  sequence,
  sum,
  verifySymmetries,
  when,
} from "@puzzle-kit/core";
import { describe, expect, test } from "vitest";
import { bits, board, byEdges, byNodes, movingEdges, movingNodes, squareMoves, tours } from "./graphs.js";
import { thrown } from "./support.js";

const grid = board(6, 6);
const turns = squareMoves(6);
const onEdges = (constraints, moves = turns) => bits(60, constraints, { symmetries: moves.map(movingEdges(grid)) });
const onNodes = (constraints, moves = turns) => bits(36, constraints, { symmetries: moves.map(movingNodes) });
const riding = (move) => (from, to) => [move(from), move(to)];
const backwards = (from, to) => [to, from];
const around = (node) => grid.pairs.flatMap((pair) => (pair.includes(node) ? [[pair[0] + pair[1] - node, 1]] : []));

/** An automaton for runs of 1 with these lengths. */
function runs(lengths) {
  const line = `0${lengths.map((length) => `${"1".repeat(length)}0`).join("")}`;
  const next = (at, bit) => (line[at + 1] === `${bit}` ? at + 1 : line[at] === "0" && bit === 0 ? at : undefined);
  return { start: 0, next, accepts: (at) => at >= line.length - 2 };
}

/** Two rows of 40 cells, under a mirror, with the rows exchanged or not. */
const mirrored = (first, second, exchange) =>
  bits(80, [sequence(range(40), runs(first)), sequence(range(40, 80), runs(second))], {
    symmetries: [movingNodes((cell) => (exchange ? 79 - cell : cell - (cell % 40) + 39 - (cell % 40)))],
  });

describe("symmetries of models that are too large to tabulate", () => {
  test.each(
    Object.entries({
      "a loop on a grid": () => onEdges([loop(byEdges(grid))]),
      "spanning trees": () => onEdges([connected(byEdges(grid)), acyclic(byEdges(grid))]),
      "connected cells": () => onNodes([connected(byNodes(grid))]),
      "a loop of cells": () => onNodes([loop(byNodes(grid))]),
      "two connected colours, which may be exchanged": () => {
        const blank = { ...byNodes(grid), nodes: range(36).map((node) => [node, 0]) };
        return bits(36, [connected(byNodes(grid)), connected(blank)], { symmetries: [(node, bit) => [node, 1 - bit]] });
      },
      "cells that are not connected": () => onNodes([howMany([connected(byNodes(grid))], 0)]),
      "edges with nested conditions": () =>
        onNodes([acyclic({ nodes: 36, edges: grid.pairs.map((pair) => [...pair, sum(pair, 1)]) })]),
      "a rule for each cell's neighbours": () =>
        onNodes(range(36).map((node) => when([node, 1], howMany(around(node), 2)))),
      "a tally of nested rules": () =>
        onNodes([
          howMany(
            range(36).map((node) => howMany(around(node), { min: 2 })),
            9,
          ),
        ]),
      "a knight's tour": () => tours(board(6, 6, 5), [...turns.map(riding), backwards]),
      "a nonogram's lines that read alike both ways": () => mirrored([3, 5, 3], [2, 2], false),
      "a nonogram's lines that mirror each other": () => mirrored([1, 2, 7], [7, 2, 1], true),
      "hidden cells": () => defineModel({ ...onNodes([connected(byNodes(grid))]), hidden: [14, 15, 20, 21] }),
    }),
  )("are proved for %s", (_name, make) => {
    const model = make();
    expect(verifySymmetries(model)).toEqual(model.symmetries.map(() => "proved"));
  });

  const lessOne = (graph) => ({ ...graph, edges: graph.edges.slice(1) });
  const swap = (a, b) => (each) => (each === a ? b : each === b ? a : each);
  test.each(
    Object.entries({
      "a loop, with two edges exchanged": () =>
        bits(60, [loop(byEdges(grid))], { symmetries: [movingNodes(swap(0, 30))] }),
      "a loop on a grid that lacks an edge": () => onEdges([loop(lessOne(byEdges(grid)))]),
      "connected cells, shifted round": () => onNodes([connected(byNodes(grid))], [(node) => (node + 6) % 36]),
      "connected cells, with colours exchanged": () =>
        bits(36, [connected(byNodes(grid))], { symmetries: [(node, bit) => [node, 1 - bit]] }),
      "a forest and a connected graph exchanged": () => {
        const second = { nodes: 36, edges: grid.pairs.map((pair, edge) => [...pair, [60 + edge, 1]]) };
        return bits(120, [acyclic(byEdges(grid)), connected(second)], {
          symmetries: [movingNodes((edge) => (edge + 60) % 120)],
        });
      },
      "a tour whose values alone are renamed": () =>
        defineModel({
          domains: range(12).map(() => range(12)),
          constraints: [circuit(range(12))],
          symmetries: [(from, to) => [from, swap(0, 1)(to)]],
        }),
      "a condition and its consequence exchanged": () => {
        const half = (from) =>
          howMany(
            range(from, from + 18).map((node) => [node, 1]),
            { min: 9 },
          );
        return onNodes([when(half(0), half(18))], [(node) => 35 - node]);
      },
      "a tally with one repeat": () =>
        onNodes([
          howMany(
            [...range(36), 0].map((node) => [node, 1]),
            18,
          ),
        ]),
      "a lopsided line": () => mirrored([3, 5, 4], [2, 2], false),
      "lines that are alike, not mirrored": () => mirrored([1, 2, 7], [1, 2, 7], true),
    }),
  )("are refused for %s", (_name, make) => {
    expect(thrown(() => verifySymmetries(make())).code).toBe("FALSE_SYMMETRY");
  });

  test("a symmetry that fails on one solution in billions is not proved", () => {
    const rare = howMany(
      range(36).map((node) => [node, Number(node % 5 === 1)]),
      { max: 35 },
    );
    const model = onNodes([howMany([rare, howMany([], 1)], 1)]);
    expect(thrown(() => countClasses(model, { provedOnly: true, maxNodes: 10_000 })).code).toMatch(
      /UNSUPPORTED|FALSE_SYMMETRY/,
    );
  });
});

describe("fingerprints", () => {
  const ones = range(36).map((node) => [node, 1]);
  const cells = byNodes(grid);
  const automaton = (most, rest) => ({
    start: 0,
    next: (run, bit) => (bit ? (run < most ? run + 1 : undefined) : 0),
    ...rest,
  });
  const withEdge = (...edges) => ({ ...cells, edges: [...cells.edges, ...edges] });
  const exactly = (n) => ({ variables: range(8), check: (values) => values.filter(Boolean).length === n });
  const variants = () => [
    ...[
      ...[2, 3, { min: 2 }, { max: 2 }].map((total) => howMany(ones, total)),
      howMany([...ones, ones[0]], 2),
      howMany(ones.with(35, [35, 0]), 2),
      ...[2, 3].flatMap((n) => [
        when([0, 1], howMany(ones, n)),
        when(howMany(ones, n), [0, 1]),
        when([0, 1], sum(range(36), n + 2)),
        when([9, 1], exactly(n)),
        when([0, 1], when([1, 1], when([2, 1], howMany(ones, n + 30)))),
      ]),
      ...[2, 3, 30, 31].map((most) => sequence(range(36), automaton(most))),
      sequence(range(36), automaton(2, { start: 1 })),
      sequence(range(36), automaton(2, { accepts: (run) => run === 0 })),
      sequence([1, 0, ...range(2, 36)], automaton(2)),
      ...[connected, acyclic, loop].flatMap((rule) =>
        [
          cells,
          withEdge([0, 35]),
          withEdge([0, 34]),
          withEdge([0, 35, [7, 1]]),
          withEdge([0, 35, [7, 0]]),
          { ...cells, nodes: cells.nodes.with(0, true) },
          { ...cells, nodes: cells.nodes.with(0, [0, 0]) },
        ].map((graph) => rule(graph)),
      ),
      acyclic(withEdge([0, 1])),
      acyclic(withEdge([0, 0])),
      connected({ ...cells, nodes: [...cells.nodes, true] }),
    ].map((rule) => bits(36, [rule])),
    ...[undefined, [0], [1], [0, 1]].map((hidden) => bits(36, [], { hidden })),
    ...[range(12), range(11), [1, 0, ...range(2, 12)]].map((stops) =>
      defineModel({ domains: range(12).map(() => range(12)), constraints: [circuit(stops)] }),
    ),
  ];

  test("tell models with different solutions apart, and repeat for the same one", () => {
    const prints = variants().map((model) => fingerprint(model));
    expect(prints.map((print) => prints.indexOf(print))).toEqual(range(prints.length));
    const again = variants();
    count(again[0]);
    expect(again.map((model) => fingerprint(model))).toEqual(prints);
  });

  test("take hidden variables as a set, which may be empty", () => {
    const print = (hidden) => fingerprint(bits(4, [sum(range(4), 2)], { hidden }));
    expect(print([])).toBe(print(undefined));
    expect(print([3, 1])).toBe(print([1, 3]));
  });
});
