// Graphs, tours and lines with room for cut nodes, bridges and long chains, which the arbitraries are too small for.
import {
  acyclic,
  circuit,
  connected,
  count,
  defineModel,
  hints,
  howMany,
  loop,
  range,
  sequence,
  solutions,
  when,
} from "@puzzle-kit/core";
import { bruteForce } from "@puzzle-kit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bits } from "./graphs.js";

const SIZE = 10;
const upTo = (most) => fc.noBias(fc.nat(most));
const list = (item, minLength, maxLength) => fc.noBias(fc.array(item, { minLength, maxLength, size: "max" }));
const choice = fc.tuple(upTo(SIZE - 1), fc.constantFrom(1, 1, 0));
const condition = fc.oneof(
  { arbitrary: choice, weight: 5 },
  list(choice, 2, 3).map((some) => howMany(some, { min: 1, max: 2 })),
);
const always = fc.constant(true);

/** A tree with extra edges, where a variable may stand behind several nodes and edges. */
const graphs = fc
  .tuple(
    list(fc.tuple(upTo(99), fc.oneof(always, always, condition), fc.oneof(always, condition)), 4, 12),
    list(fc.tuple(upTo(99), upTo(99), fc.oneof(always, condition, condition)), 1, 7),
  )
  .map(([nodes, extra]) => ({
    nodes: nodes.map(([, present]) => present),
    edges: [
      ...nodes.slice(1).map(([parent, , present], i) => [parent % (i + 1), i + 1, present]),
      ...extra.map(([from, to, present]) => [from % nodes.length, to % nodes.length, present]),
    ],
  }));

/** The rule as it is, denied, behind a condition, and as a condition. */
const FORMS = [
  (rule) => rule,
  (rule) => rule,
  (rule) => howMany([rule], 0),
  (rule) => when([0, 1], rule),
  (rule) => when(rule, [0, 1]),
];

function agrees(model, forbidden) {
  const givens = { forbidden: forbidden.filter(([variable, value]) => model.domains[variable]?.includes(value)) };
  const all = bruteForce(model, { givens });
  expect([...solutions(model, { givens, order: "lexicographic" })].join(" ")).toBe(all.join(" "));
  expect(count(model, { givens })).toBe(BigInt(all.length));
  for (const { technique, action, choice } of all.length > 0 ? hints(model, { givens }) : []) {
    if (technique === "guess") break;
    expect(all.every((solution) => (solution[choice[0]] === choice[1]) === (action === "place"))).toBe(true);
  }
}

test.each(Object.entries({ connected, acyclic, loop }))(
  "%s on up to 12 nodes agrees with brute force",
  (_kind, build) => {
    fc.assert(
      fc.property(graphs, fc.constantFrom(...FORMS), list(choice, 0, 3), (graph, form, forbidden) => {
        agrees(bits(SIZE, [form(build(graph))]), forbidden);
      }),
    );
  },
);

test("circuit on up to 8 stops with few ways out of each agrees with brute force", () => {
  fc.assert(
    fc.property(
      list(list(upTo(99), 1, 2), 5, 8),
      fc.constantFrom(...FORMS),
      list(choice, 0, 1),
      (ways, form, forbidden) => {
        const domains = ways.map((some, from) => [...new Set([from + 1, ...some].map((to) => to % ways.length))]);
        agrees(defineModel({ domains, constraints: [form(circuit(range(ways.length)))] }), forbidden);
      },
    ),
  );
});

test("sequence over 16 places, which repeat variables, agrees with brute force", () => {
  fc.assert(
    fc.property(
      list(upTo(SIZE - 1), 8, 16),
      list(upTo(5), 10, 10),
      fc.constantFrom(...FORMS),
      (variables, moves, form) => {
        const next = (state, bit) => [0, 1, 2, 3, 4, undefined][moves[2 * state + bit]];
        agrees(bits(SIZE, [form(sequence(variables, { start: 0, next, accepts: (state) => state % 2 === 0 }))]), []);
      },
    ),
  );
});

test.each([30, 31, 32])("a sequence that counts to %i, around the 32 nodes that fill a word", (half) => {
  const next = (ones, value) => ones + value;
  const rule = sequence(range(2 * half), { start: 0, next, accepts: (ones) => ones === half });
  const model = defineModel({ domains: range(2 * half).map(() => [0, 1]), constraints: [rule] });
  // Ten places are open, five on each side of the middle. With 1 before them, the path runs along the diagram's rim.
  for (const lead of [0, 1]) {
    const required = range(half - 5).flatMap((place) => [
      [place, lead],
      [half + 5 + place, 1 - lead],
    ]);
    expect(count(model, { givens: { required } })).toBe(252n);
  }
});
