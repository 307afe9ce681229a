// What is handed to a builder of conditions, sequences or graphs is used as it was meant, or refused.
import {
  acyclic,
  allDifferent,
  circuit,
  connected,
  count,
  defineModel,
  fingerprint,
  howMany,
  isSolution,
  loop,
  range,
  sequence,
  solutions,
  when,
} from "@puzzle-kit/core";
import { expect, test } from "vitest";
import { sorted, thrown } from "./support.js";

const three = (...constraints) => defineModel({ domains: range(3).map(() => range(3)), constraints });
const on = [0, 1];
const step = (state) => state;

const misshapen = [
  () => howMany(on, 1),
  () => howMany([0, 1, 2], 1),
  () => howMany([on]),
  () => howMany([on], [1, 2]),
  () => howMany([on], "1"),
  () => howMany([on], Number.NaN),
  () => howMany([on], { atLeast: 1 }),
  () => howMany([on], { equals: 1 }),
  () => howMany([on], 1, 2),
  () => howMany(1, [on]),
  () => howMany(allDifferent(on), 1),
  () => howMany(new Set([on]), 1),
  () => howMany([true], 1),
  () => howMany([null], 1),
  () => howMany(new Array(2), 1),
  () => howMany([[0]], 1),
  () => howMany([[0, 1, 2]], 1),
  () => howMany([[on, on]], 1),
  () => howMany([[0, "1"]], 1),
  () => howMany([[0, undefined]], 1),
  () => howMany([["0", 1]], 1),
  () => howMany([[3, 1]], 1),
  () => howMany([[-1, 1]], 1),
  () => howMany([[0.5, 1]], 1),
  () => howMany([{ variable: 0, value: 1 }], 1),
  () => howMany([() => true], 1),
  () => howMany([{ check: () => true }], 1),
  () => howMany([{ variables: on, check: (a, b) => a < b }], 1),
  () => howMany([when(on, allDifferent([0, 3]))], 1),
  () => when(on),
  () => when(0, 1),
  () => when(true, on),
  () => when(on, false),
  () =>
    when(on, [
      [1, 1],
      [2, 1],
    ]),
  () => when(on, [allDifferent(on)]),
  () => when(on, [1, 1], [2, 1]),
  () => when(on, [3, 1]),
  () => sequence(on),
  () => sequence(on, step),
  () => sequence(on, { next: step }),
  () => sequence(on, { start: 0 }),
  () => sequence(on, { start: [0], next: step }),
  () => sequence(on, { start: 0, next: [[0]] }),
  () => sequence(on, { start: 0, next: step, accepts: [0] }),
  () => sequence(on, { start: 0, next: step, accept: () => false }),
  () => sequence(on, { start: 0, next: step }, () => false),
  () => sequence(on, { start: 0, next: (state) => [state] }),
  () => sequence(on, { start: 0, next: () => null }),
  () => sequence(on, { start: 0, next: () => false }),
  () => sequence(on, { start: 0, next: () => Number.NaN }),
  () => sequence([0, 3], { start: 0, next: step }),
  () => sequence(2, { start: 0, next: step }),
  () => circuit(3),
  () => circuit([0, 3]),
  () => circuit([on]),
  () => circuit(on, { offset: 1 }),
  ...[connected, acyclic, loop].flatMap((rule) => [
    () => rule(),
    () => rule([on]),
    () => rule(2, [on]),
    () => rule({ nodes: 2 }),
    () => rule({ edges: [on] }),
    () => rule({ nodes: -1, edges: [] }),
    () => rule({ nodes: 1.5, edges: [] }),
    () => rule({ nodes: "2", edges: [] }),
    () => rule({ nodes: [0, 1], edges: [on] }),
    () => rule({ nodes: [true, false], edges: [on] }),
    () => rule({ nodes: [true, undefined], edges: [on] }),
    () => rule({ nodes: [true, [3, 1]], edges: [on] }),
    () => rule({ nodes: 2, edges: on }),
    () => rule({ nodes: 2, edges: [[0]] }),
    () => rule({ nodes: 2, edges: [[0, 2]] }),
    () => rule({ nodes: 2, edges: [[-1, 1]] }),
    () => rule({ nodes: 2, edges: [[0, "1"]] }),
    () => rule({ nodes: 2, edges: [[0, 1, 2]] }),
    () => rule({ nodes: 2, edges: [[0, 1, false]] }),
    () => rule({ nodes: 2, edges: [[0, 1, on, on]] }),
    () => rule({ nodes: 2, edges: [[0, 1, [3, 1]]] }),
    () => rule({ nodes: 2, edges: [{ from: 0, to: 1 }] }),
    () => rule({ nodes: 2, edges: [on], directed: true }),
  ]),
];

test.each(
  misshapen.map((make) => [
    String(make)
      .replace(/\s+/g, " ")
      .replace(/__vite_\w+\./g, ""),
    make,
  ]),
)("a misshapen argument is refused: %s", (_text, make) => {
  expect(thrown(() => count(three(make())))).toMatchObject({ code: "INVALID_MODEL" });
});

test.each([[[3]], [[-1]], [[0.5]], [["0"]], [[true, false, false]], [1], [new Set([0])]])(
  "hidden: %o is refused",
  (hidden) => {
    expect(thrown(() => count(defineModel({ ...three(), hidden })))).toMatchObject({ code: "INVALID_MODEL" });
  },
);

test("a builder of one argument can be handed to map", () => {
  const graph = { nodes: 2, edges: [[0, 1, on]] };
  const rules = [...[connected, acyclic, loop].flatMap((rule) => [graph].map(rule)), ...[on].map(circuit)];
  expect(rules.map((rule) => count(three(rule)))).toEqual([9n, 27n, 0n, 3n]);
});

test("a field that is undefined is absent", () => {
  const rules = [
    howMany([on], { min: 1, max: undefined }),
    sequence(on, { start: 0, next: step, accepts: undefined }),
    connected({ nodes: 2, edges: [[0, 1, undefined]] }),
  ];
  expect(count(defineModel({ ...three(...rules), hidden: undefined }))).toBe(9n);
});

test("a builder keeps none of the caller's arrays", () => {
  const [choice, variables, edge, hidden] = [[0, 1], [0, 1], [0, 1, [2, 0]], []];
  const [conditions, graph] = [[choice], { nodes: 2, edges: [edge] }];
  const rules = [howMany(conditions, 1), when(choice, [1, 0]), circuit(variables), connected(graph)];
  const model = defineModel({ ...three(...rules), hidden });
  choice[1] = 2;
  edge[2][1] = 1;
  conditions.push([1, 0]);
  variables.push(2);
  graph.edges.pop();
  hidden.push(9);
  expect([...solutions(model)]).toEqual([[1, 0, 0]]);
  expect(rules[0].check([1])).toBe(true);
});

test("the methods of an automaton and of a nested constraint are called on their owners", () => {
  const automaton = {
    start: 0,
    most: 1,
    next(state, value) {
      return state + value > this.most ? undefined : state + value;
    },
    accepts(state) {
      return state === this.most;
    },
  };
  const nested = {
    variables: [2],
    wanted: 2,
    check([x]) {
      return x === this.wanted;
    },
  };
  expect(sorted(solutions(three(sequence(on, automaton), howMany([nested], 1))))).toEqual(["0,1,2", "1,0,2"]);
});

test("a nested propagator runs only once its constraint must hold", () => {
  const isZero = {
    variables: [1],
    check: ([x]) => x === 0,
    propagate(left) {
      for (const x of [1, 2]) left.remove(1, x);
    },
  };
  expect([when(on, isZero), when(isZero, on), howMany([isZero], 0)].map((rule) => count(three(rule)))).toEqual([
    21n,
    21n,
    18n,
  ]);
});

test("a condition that is shared at every depth is read once, and endless nesting is refused", () => {
  let rule = howMany(
    [
      [0, 1],
      [1, 1],
    ],
    1,
  );
  for (let depth = 0; depth < 60; depth++) rule = howMany([rule, howMany([rule], 1)], 2);
  const model = three(rule);
  expect([count(model), isSolution(model, [1, 0, 0]), fingerprint(model).length]).toEqual([12n, true, 32]);
  const nesting = () => range(3000).reduce((inner) => howMany([inner], 1), on);
  expect(thrown(nesting).message).toContain("limit of 400 conditions");
  expect(count(three(range(399).reduce((inner) => howMany([inner], 1), on)))).toBe(9n);
});
