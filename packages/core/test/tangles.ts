// Models in which a search meets many conflicts, each with all its solutions.
import {
  acyclic,
  allDifferent,
  circuit,
  claims,
  connected,
  defineModel,
  howMany,
  loop,
  pairwise,
  range,
  regions,
  sequence,
  solutions,
  sum,
  table,
  when,
} from "@puzzle-kit/core";
import { bruteForce } from "@puzzle-kit/testing";
import { bits, board, byEdges, byNodes, complete, joinedBy, tours } from "./graphs.js";
import { mirrored, RULES } from "./rules.js";

const list = (length, draw) => Array.from({ length }, draw);
const pick = (random, items) => items[random(items.length)];
const holdsIn = (rule) => (solution) => rule.check(rule.variables.map((variable) => solution[variable]));

export function randomChoice(random, domains) {
  const variable = random(domains.length);
  return [variable, pick(random, domains[variable])];
}

/** A rule that removes few solutions, and prunes late. */
function noise(random, domains) {
  const choices = (length) => list(length, () => randomChoice(random, domains));
  const variables = [...new Set(choices(4).map(([variable]) => variable))];
  const residue = random(3);
  return pick(random, [
    () => howMany(choices(3), { min: 1 }),
    () => howMany(choices(3), { max: 2 }),
    () => howMany(choices(7), pick(random, [{ min: 2 }, { max: 3 }, { min: 2, max: 4 }])),
    () => when(howMany(choices(3), 2), howMany(choices(3), { min: 1 })),
    () => ({ variables, check: (values) => values.reduce((a, b) => a + b, 30) % 3 !== residue }),
    () => ({ variables, check: (values) => (values.reduce((a, b) => a + b, residue) & 1) === 0 }),
  ])();
}

/** Adds rules until at most so many solutions are left. */
export function tightened(random, { model, all }, most) {
  const constraints = [...model.constraints];
  let left = all;
  for (let attempt = 0; attempt < 80 && left.length > most; attempt++) {
    const rule = noise(random, model.domains);
    const fewer = left.filter(holdsIn(rule));
    if (4 * fewer.length < left.length && left.length > 2) continue;
    constraints.push(rule);
    left = fewer;
  }
  const hidden = random(3) ? [] : range(model.domains.length).filter(() => random(3) === 0);
  return { model: defineModel({ domains: model.domains, constraints, hidden }), all: left };
}

/** A sum of values that must differ, which is compiled as one thing. */
function cage(random) {
  const domains = list(3 + random(2), () => range(-1, 6).filter((value) => value === 1 || random(4)));
  const scope = range(domains.length).map((variable) => (random(20) ? variable : 0));
  const [total, scale] = [3 + random(9), pick(random, [1, 1, 1, 2, -1])];
  const bounds = pick(random, [scale * total, scale * total, { min: total }, { min: total - 1, max: total + 1 }]);
  return [domains, sum(scope, bounds, { coefficients: scope.map(() => scale) }), allDifferent(range(domains.length))];
}

const SMALL = { ...RULES, cage };
export const SMALL_KINDS = Object.keys(SMALL);

/** A rule of one kind, and some of any kind on the same variables. */
export function tangle(random, kind) {
  const draw = (name) => {
    const drawn = SMALL[name](random);
    return random(4) ? drawn : [...mirrored(drawn), ...drawn.slice(2)];
  };
  const [own, ...constraints] = draw(kind);
  const domains = [...own, ...list(Math.max(0, 8 - own.length), () => [0, 1])];
  let all = bruteForce(defineModel({ domains, constraints }));
  for (let attempt = 0; attempt < 3; attempt++) {
    const [theirs, rule] = draw(pick(random, Object.keys(RULES)));
    const fewer = theirs.length > domains.length ? [] : all.filter(holdsIn(rule));
    if (fewer.length === 0 || 8 * fewer.length < all.length) continue;
    constraints.push(rule);
    all = fewer;
  }
  return { model: defineModel({ domains, constraints }), all };
}

const ones = (size) => range(size).map((variable) => [variable, 1]);
const square = (size, values, constraints) => defineModel({ domains: range(size).map(() => values), constraints });
const lines = (n) => range(n).flatMap((line) => [range(n * line, n * line + n), range(n).map((at) => n * at + line)]);
const cliques = (...sets) =>
  joinedBy(Math.max(...sets.flat()) + 1, (a, b) => sets.some((set) => set.includes(a) && set.includes(b)));
const twoRuns = {
  start: 0,
  next: (state, bit) => (bit === (state & 1) ? state : state < 4 ? state + 1 : undefined),
  accepts: (state) => state >= 3,
};

export const threeSat = (random, size, clauses) =>
  bits(
    size,
    list(clauses, () =>
      howMany(
        list(3, () => [random(size), random(2)]),
        { min: 1 },
      ),
    ),
  );

const LARGER = {
  "3-SAT": (random) => threeSat(random, 36, 130),
  "a loop of edges": () => bits(31, [loop(byEdges(board(4, 5)))]),
  "a loop among cliques": () =>
    bits(26, [loop(byEdges(cliques([0, 1, 2, 3], [3, 4, 5, 6], [6, 7, 8, 9], [9, 10, 11, 12], [1, 5], [7, 11])))]),
  "a loop of cells": () => bits(20, [loop(byNodes(board(4, 5)))]),
  "spanning trees": () => bits(17, [connected(byEdges(board(3, 4))), acyclic(byEdges(board(3, 4)))]),
  "two connected colours": () => {
    const cells = byNodes(board(4, 5));
    return bits(20, [connected(cells), connected({ ...cells, nodes: range(20).map((node) => [node, 0]) })]);
  },
  "a forest of cells": () => bits(16, [acyclic(byNodes(board(4, 4))), howMany(ones(16), { min: 11 })]),
  islands: (random) => {
    const sizes = [0, 13, 21].map((node) => [node, pick(random, [3, 4, 5, { min: 2, max: 4 }])]);
    return bits(25, [regions(byNodes(board(5, 5)), sizes)]);
  },
  "one island": (random) => bits(25, [regions(byNodes(board(5, 5)), [[random(25), 6]])]),
  "regions of edges": () =>
    bits(17, [
      regions(byEdges(board(3, 4)), [
        [0, 4],
        [6, 5],
        [11, 3],
      ]),
    ]),
  tours: () => tours(complete(7)),
  "sparse tours": () => tours(board(4, 7)),
  "tours of two cliques": () => tours(cliques(range(5), range(4, 9), [0, 8], [1, 7], [2, 6])),
  "a tour or not": () =>
    defineModel({
      domains: [...range(6).map(() => range(6)), [0, 1]],
      constraints: [allDifferent(range(6)), howMany([circuit(range(6)), [6, 0]], 1)],
    }),
  "two runs in each line": () =>
    bits(20, [
      ...range(4).map((row) => sequence(range(5 * row, 5 * row + 5), twoRuns)),
      ...range(5).map((column) =>
        sequence(
          range(4).map((row) => 5 * row + column),
          twoRuns,
        ),
      ),
    ]),
  "magic squares": () =>
    square(
      9,
      range(7),
      lines(3).map((line) => sum(line, 9)),
    ),
  cages: () => {
    const totals = [14, 15, 16, 15, 13, 17];
    return square(
      9,
      range(1, 10),
      lines(3).flatMap((line, at) => [allDifferent(line), sum(line, totals[(at >> 1) + 3 * (at & 1)])]),
    );
  },
  knapsacks: (random) =>
    square(
      9,
      range(3),
      list(3, () => sum(range(9), { min: -2, max: 2 }, { coefficients: list(9, () => random(19) - 9) })),
    ),
  tables: (random) =>
    square(
      9,
      range(4),
      lines(3).map((line) =>
        table(
          line,
          list(40, () => list(3, () => random(4))),
        ),
      ),
    ),
  "Latin squares": () =>
    square(
      16,
      range(4),
      lines(4).map((line) => allDifferent(line)),
    ),
  "queens by pairs": () =>
    square(9, range(9), [pairwise(range(9), ([a, x], [b, y]) => x !== y && Math.abs(x - y) !== Math.abs(a - b))]),
  quotas: () =>
    square(8, range(3), [
      claims(range(8), (variable, value) => [value, 3 + ((variable + value) & 1), ...(variable % 3 ? [] : [value])], {
        quotas: range(5).map((key) => ({ key, min: 3, max: 5 })),
      }),
    ]),
  "a wide check": () =>
    square(
      20,
      [0, 1],
      [
        howMany(ones(20), 3),
        { variables: range(20), check: (values) => values.reduce((hash, bit) => (3 * hash + bit) % 101, 1) % 2 === 0 },
      ],
    ),
};

export const LARGER_KINDS = Object.keys(LARGER);

/** Too large for brute force, so the plain search lists its solutions: that never learns. */
export function larger(random, kind) {
  const model = LARGER[kind](random);
  return { model, all: [...solutions(model)] };
}
