// The builders on models whose answers are known: corners, published counts, and what needs no search.
import {
  acyclic,
  allDifferent,
  checkUniqueness,
  circuit,
  connected,
  count,
  countClasses,
  defineModel,
  findSolution,
  howMany,
  loop,
  range,
  sequence,
  solutions,
  sum,
  trace,
  when,
} from "@puzzle-kit/core";
import { describe, expect, test } from "vitest";
import {
  bits,
  board,
  byEdges,
  byNodes,
  complete,
  graphOf,
  joinedBy,
  movingEdges,
  movingNodes,
  squareMoves,
  tours,
} from "./graphs.js";
import { sorted } from "./support.js";

const onEdges = (graph, ...rules) =>
  bits(
    graph.pairs.length,
    rules.map((rule) => rule(byEdges(graph))),
  );
const onNodes = (graph, rule) => bits(graph.size, [rule(byNodes(graph))]);
const counts = (models) => models.map((model) => Number(count(model)));
const set = (value, ...variables) => variables.map((variable) => [variable, value]);

describe("corners", () => {
  test("one model of 'a or b' answers each question afresh", () => {
    const model = bits(2, [howMany(set(1, 0, 1), { min: 1 })]);
    const first = [...solutions(model)];
    expect(sorted(first)).toEqual(["0,1", "1,0", "1,1"]);
    expect([...solutions(model)]).toEqual(first);
    expect([...solutions(model, { givens: { required: set(0, 0, 1) } })]).toEqual([]);
    expect([...solutions(model, { givens: { required: set(0, 0) } })]).toEqual([[0, 1]]);
    expect(count(model)).toBe(3n);
  });

  test("circuits on few variables, where a value may be no position", () => {
    const free = (values) =>
      range(5).map((n) => defineModel({ domains: range(n).map(() => values(n)), constraints: [circuit(range(n))] }));
    expect(counts(free(range))).toEqual([1, 1, 1, 2, 6]);
    expect(counts(free((n) => range(-1, n + 2)))).toEqual([1, 1, 1, 2, 6]);
  });

  test("connected sets of nodes include the empty one", () => {
    expect(counts([graphOf("0-1 1-2"), complete(3)].map((graph) => onNodes(graph, connected)))).toEqual([7, 8]);
  });

  test("an edge to itself and a double edge are cycles, and an empty graph has none", () => {
    const graphs = [graphOf("0-0"), graphOf("0-1 1-0"), graphOf("0-0 0-1 0-1 0-1"), complete(0)];
    expect(counts(graphs.map((graph) => onEdges(graph, loop)))).toEqual([1, 1, 4, 0]);
    expect(counts(graphs.map((graph) => onEdges(graph, acyclic)))).toEqual([1, 3, 4, 1]);
    expect(counts(graphs.map((graph) => onEdges(graph, connected)))).toEqual([2, 3, 14, 1]);
  });

  test("a hidden variable with several values adds no solution", () => {
    const definition = {
      domains: [[0, 1], [0, 1], range(3)],
      constraints: [sum([0, 1, 2], { max: 0 }, { coefficients: [1, 1, -1] })],
    };
    const model = defineModel({ ...definition, hidden: [2] });
    expect(count(model)).toBe(4n);
    expect(checkUniqueness(model, { givens: { required: set(0, 0, 1) } }).verdict).toBe("unique");
    expect(count(defineModel({ ...definition, hidden: [0, 1, 2] }))).toBe(1n);
  });

  test("Hashi joins two islands by one bridge or two, and four 1s not at all", () => {
    const hashi = (islands, { pairs }) => {
      const touching = (island) => range(pairs.length).filter((edge) => pairs[edge].includes(island));
      const edges = pairs.map(([from, to], edge) => [from, to, howMany([[edge, 0]], 0)]);
      const constraints = [
        connected({ nodes: islands.length, edges }),
        ...islands.map((n, island) => sum(touching(island), n)),
      ];
      return [...solutions(defineModel({ domains: pairs.map(() => range(3)), constraints }))];
    };
    expect([hashi([1, 1], complete(2)), hashi([2, 2], complete(2)), hashi([1, 1, 1, 1], board(2, 2))]).toEqual([
      [[1]],
      [[2]],
      [],
    ]);
  });
});

describe("published counts", () => {
  const grids = (...sides) => sides.map((n) => board(n, n));
  const completes = range(1, 7).map(complete);
  const cube = (dimension) => joinedBy(2 ** dimension, (a, b) => Number.isInteger(Math.log2(a ^ b)));

  test("cycles in grids (OEIS A140517) and in complete graphs (A002807)", () => {
    expect(counts(grids(1, 2, 3, 4, 5).map((graph) => onEdges(graph, loop)))).toEqual([0, 1, 13, 213, 9349]);
    expect(counts(completes.map((graph) => onEdges(graph, loop)))).toEqual([0, 0, 1, 7, 37, 197]);
  });

  test("spanning trees of grids (A007341) and of complete graphs (Cayley's formula)", () => {
    const trees = (graph) => onEdges(graph, connected, acyclic);
    expect(counts(grids(1, 2, 3, 4).map(trees))).toEqual([1, 4, 192, 100352]);
    expect(counts(completes.map(trees))).toEqual([1, 1, 3, 16, 125, 1296]);
  });

  test("labelled forests (A001858) and connected graphs (A001187)", () => {
    expect(counts(completes.map((graph) => onEdges(graph, acyclic)))).toEqual([1, 2, 7, 38, 291, 2932]);
    expect(counts(completes.map((graph) => onEdges(graph, connected)))).toEqual([1, 1, 4, 38, 728, 26704]);
  });

  test("as classes, unlabelled forests (A005195), connected graphs (A001349) and trees (A000055) on six nodes", () => {
    const graph = complete(6);
    const symmetries = [(node) => (node + 1) % 6, (node) => (node < 2 ? 1 - node : node)].map(movingEdges(graph));
    const classes = (rules) => countClasses(defineModel({ ...onEdges(graph, ...rules), symmetries }));
    expect([[acyclic], [connected], [acyclic, connected]].map(classes)).toEqual([20n, 112n, 6n]);
  });

  test("connected sets of a grid's nodes (A059525), and the empty one", () => {
    const model = (n) =>
      defineModel({ ...onNodes(board(n, n), connected), symmetries: squareMoves(n).map(movingNodes) });
    expect(counts([1, 2, 3, 4].map(model))).toEqual([1, 13, 218, 11506].map((sets) => sets + 1));
  });

  test("Hamiltonian cycles of grids (A003763) and cubes (A066037), and closed knight's tours on 3 x 2n (A070030)", () => {
    const cycles = (graphs) => counts(graphs.map((graph) => tours(graph))).map((directed) => directed / 2);
    expect(cycles(grids(2, 3, 4, 6))).toEqual([1, 0, 6, 1072]);
    expect(cycles([2, 3, 4].map(cube))).toEqual([1, 6, 1344]);
    expect(cycles([8, 10, 12].map((width) => board(3, width, 5)))).toEqual([0, 16, 176]);
  });

  test("bits with no two 1s in a row are counted by Fibonacci's numbers, however that is said", () => {
    const pairs = (rule) => range(19).map((i) => rule(i, i + 1));
    const spellings = [
      [sequence(range(20), { start: 0, next: (last, bit) => (last && bit ? undefined : bit) })],
      pairs((a, b) => when([a, 1], [b, 0])),
      pairs((a, b) => howMany(set(1, a, b), { max: 1 })),
      [
        howMany(
          pairs((a, b) => sum([a, b], 2)),
          0,
        ),
      ],
    ];
    expect(counts(spellings.map((rules) => bits(20, rules)))).toEqual(Array(4).fill(17711));
  });

  test("the sets of nodes that lie on a cycle of a complete graph, with the edges hidden", () => {
    const { pairs } = complete(6);
    const touching = (node) => pairs.flatMap((pair, edge) => (pair.includes(node) ? [[edge, 1]] : []));
    const marks = range(6).map((node) => howMany([[15 + node, 0], howMany(touching(node), { min: 1 })], 1));
    // Every set of three or more: 64 - 1 - 6 - 15.
    expect(count(bits(21, [loop(byEdges(complete(6))), ...marks], { hidden: range(15) }))).toBe(42n);
  });
});

describe("before any search", () => {
  /** What is ruled out before the first branch, other than by the givens; or "fails". */
  function ruledOut(model, required = []) {
    const gone = [];
    for (const step of trace(model, { givens: { required } })) {
      if (step.type === "fail") return "fails";
      if (step.type === "choose" || step.type === "solution") break;
      if (step.type === "remove" && !required.some(([variable]) => variable === step.choice[0])) gone.push(step.choice);
    }
    return sorted(gone);
  }
  // These are too large to tabulate: two grids of 25 nodes, joined by the last node or by the last edge.
  const twins = board(5, 5).pairs.flatMap((pair) => [pair, pair.map((node) => node + 25)]);
  const waist = { size: 51, pairs: [...twins, [24, 50], [23, 50], [50, 25], [50, 26]] };
  const bridged = { size: 50, pairs: [...twins, [24, 25]] };
  const grid = board(6, 6);
  const edge = (graph, from, to) => graph.pairs.findIndex((pair) => pair.includes(from) && pair.includes(to));
  const path = (graph, value, ...nodes) => nodes.slice(1).map((node, i) => [edge(graph, nodes[i], node), value]);

  test("howMany fills up, shuts, and counts a repeat twice", () => {
    const all = set(1, ...range(40));
    expect(ruledOut(bits(40, [howMany(all, 2)]), set(1, 0, 1))).toEqual(sorted(all.slice(2)));
    expect(ruledOut(bits(40, [howMany(all, { min: 38 })]), set(0, 0, 1))).toEqual(sorted(set(0, ...range(2, 40))));
    expect(ruledOut(bits(40, [howMany([...all, [7, 1]], { max: 1 })]))).toEqual(["7,1"]);
  });

  test("when works forwards and backwards, through nested rules", () => {
    const rest = range(1, 41);
    const model = bits(41, [when([0, 1], sum(rest, { min: 39 }))]);
    expect(
      ruledOut(model, [
        [0, 1],
        [1, 0],
      ]),
    ).toEqual(sorted(set(0, ...rest.slice(1))));
    expect(ruledOut(model, set(0, 1, 2))).toEqual(["0,1"]);
    expect(ruledOut(bits(41, [when(howMany(set(1, ...rest), { min: 1 }), [0, 1])]), set(0, 0))).toEqual(
      sorted(set(1, ...rest)),
    );
    const apart = defineModel({
      domains: range(12).map(() => range(12)),
      constraints: [when([0, 0], allDifferent(range(12)))],
    });
    expect(ruledOut(apart, set(0, 0))).toEqual(sorted(set(0, ...range(1, 12))));
    const wired = { variables: rest, check: (values) => values[39] === 1, propagate: (left) => left.remove(40, 0) };
    expect(ruledOut(bits(41, [when([0, 1], wired)]), set(1, 0))).toEqual(["40,0"]);
  });

  test("sequence shades the cells that every place for a run covers", () => {
    const next = (run, bit) => (bit ? (run < 25 ? run + 1 : undefined) : run === 0 ? 0 : run >= 25 ? 26 : undefined);
    const model = bits(40, [sequence(range(40), { start: 0, next, accepts: (run) => run >= 25 })]);
    expect(ruledOut(model)).toEqual(sorted(set(0, ...range(15, 25))));
  });

  test("connected keeps a cut node and a bridge, and drops what is cut off", () => {
    expect(ruledOut(onNodes(waist, connected), set(1, 0, 49))).toEqual(["50,0"]);
    expect(
      ruledOut(onNodes(waist, connected), [
        [0, 1],
        [50, 0],
      ]),
    ).toEqual(sorted(set(1, ...range(25, 50))));
    expect(ruledOut(onNodes(waist, connected), [...set(1, 0, 49), [50, 0]])).toBe("fails");
    expect(ruledOut(onEdges(bridged, connected))).toEqual(["80,0"]);
  });

  test("acyclic drops the edge or the node that would close a cycle", () => {
    expect(ruledOut(onEdges(grid, acyclic), path(grid, 1, 0, 1, 2, 8, 7, 6))).toEqual(
      sorted([...path(grid, 1, 0, 6), ...path(grid, 1, 1, 7)]),
    );
    expect(ruledOut(onNodes(grid, acyclic), set(1, 0, 1, 6))).toEqual(["7,1"]);
    expect(ruledOut(onNodes(grid, acyclic), set(1, 0, 1, 6, 7))).toBe("fails");
  });

  test("loop goes on from an end, closes no early cycle, crosses no bridge, and stops once closed", () => {
    const model = onEdges(grid, loop);
    const hook = path(grid, 1, 7, 8, 14, 13);
    expect(ruledOut(model, path(grid, 1, 0, 1))).toContain(`${edge(grid, 0, 6)},0`);
    expect(ruledOut(model, hook)).not.toContain(`${edge(grid, 7, 13)},1`);
    expect(ruledOut(model, [...hook, ...path(grid, 1, 28, 29)])).toContain(`${edge(grid, 7, 13)},1`);
    expect(ruledOut(model, path(grid, 1, 7, 8, 14, 13, 7))).toHaveLength(56);
    expect(ruledOut(onEdges(bridged, loop))).toEqual(["80,1"]);
    const apart = [...path(waist, 1, 6, 7), ...path(waist, 1, 42, 43)];
    expect(ruledOut(onEdges(waist, loop), apart)).toBe("fails");
  });

  test("circuit closes no short tour, and refutes a graph with a cut node or a one-way part", () => {
    const stops = range(20);
    const touring = (isMove) =>
      defineModel({
        domains: stops.map((from) => stops.filter((to) => isMove(from, to))),
        constraints: [circuit(stops)],
      });
    const gone = ruledOut(
      touring(() => true),
      [
        [0, 1],
        [1, 2],
        [2, 3],
      ],
    );
    expect(gone).toEqual(expect.arrayContaining(["3,0", "5,5", "5,1"]));
    expect(gone).not.toContain("5,0");
    expect(ruledOut(touring((from, to) => from < 10 || to >= 10))).toBe("fails");
    const halves = touring((from, to) => from < 10 === to < 10 || from === 10 || to === 10);
    expect(findSolution(halves, { maxNodes: 200 })).toBeUndefined();
  });
});
