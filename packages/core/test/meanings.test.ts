// Each builder's `check` and `variables`, against definitions that are written out here and share no code with them.
import {
  acyclic,
  allDifferent,
  circuit,
  connected,
  defineModel,
  howMany,
  loop,
  named,
  range,
  sequence,
  solutions,
  sum,
  when,
} from "@puzzle-kit/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sorted } from "./support.js";

const SIZE = 4;
const domains = range(SIZE).map(() => range(3));
const assignments = domains.reduce((all, domain) => all.flatMap((row) => domain.map((x) => [...row, x])), [[]]);

// A case is a condition, what it means of a whole assignment, the variables that it reads, and how it is written.
const made = (text, condition, means, reads) => ({ condition, means, reads, [fc.toStringMethod]: () => text });
const nesting = (text, condition, means, parts) =>
  made(text, condition, means, [...new Set(parts.flatMap(({ reads }) => reads))]);
const always = made("true", true, () => true, []);
const write = fc.stringify;

/** The nodes that can be reached from one. */
function reach(start, edges) {
  const seen = new Set([start]);
  for (const node of seen) for (const ends of edges) if (ends.includes(node)) for (const end of ends) seen.add(end);
  return seen;
}

const GRAPH_MEANINGS = {
  connected: (nodes, edges) => nodes.every((node) => reach(nodes[0], edges).has(node)),
  // An edge lies on a cycle if its ends stay joined without it.
  acyclic: (_nodes, edges) =>
    edges.every(
      ([from, to], i) =>
        !reach(
          from,
          edges.filter((_, j) => j !== i),
        ).has(to),
    ),
  loop(_nodes, edges) {
    const ends = edges.flat();
    const isOnLoop = (node) => ends.filter((end) => end === node).length === 2 && reach(ends[0], edges).has(node);
    return ends.length > 0 && ends.every(isOnLoop);
  },
};

const variable = fc.nat(SIZE - 1);
const scope = fc.array(variable, { maxLength: 4 });
const bound = fc.integer({ min: -1, max: 4 });
const total = fc.oneof(bound, fc.record({ min: bound, max: bound }, { requiredKeys: [], noNullPrototype: true }));
const within = (n, total) => (typeof total === "number" ? n === total : !(n < total.min || n > total.max));
const onValues = (text, variables, condition, means) =>
  made(text, condition, (values) => means(variables.map((each) => values[each])), variables);
const once = (each) => ({ ...each, reads: [...new Set(each.reads)] });

const choices = fc
  .tuple(variable, fc.constantFrom(0, 1, 2, 0, 1, 2, 7))
  .map(([a, x]) => made(`[${a}, ${x}]`, [a, x], (values) => values[a] === x, [a]));

const circuits = scope.map((variables) =>
  onValues(`circuit([${variables}])`, variables, circuit(variables), (next) => {
    const path = next.reduce((stops) => [...stops, next[stops.at(-1)]], [0]);
    return path.at(-1) === 0 && next.every((_, stop) => path.includes(stop));
  }),
);

const STATES = [0, 1, "1", ""];
const sequences = fc
  .tuple(
    scope,
    fc.array(fc.constantFrom(...STATES, undefined), { minLength: 24, maxLength: 24 }),
    fc.option(fc.subarray(STATES), { nil: undefined }),
  )
  .map(([variables, moves, last]) => {
    const next = (state, value, index) => moves[(index % 2) * 12 + STATES.indexOf(state) * 3 + value];
    const automaton = { start: 0, next, accepts: last && ((state) => last.includes(state)) };
    return onValues(
      `sequence([${variables}], ${write({ moves, last })})`,
      variables,
      sequence(variables, automaton),
      (values) => {
        const end = values.reduce(
          (state, value, index) => (state === undefined ? state : next(state, value, index)),
          0,
        );
        return (last ?? STATES).includes(end);
      },
    );
  });

const others = fc.tuple(scope, fc.nat(2)).map(([variables, kind]) => {
  const add = (values) => values.reduce((a, b) => a + b, 0);
  const rises = (values) => values.every((value, i) => i === 0 || values[i - 1] <= value);
  return [
    onValues(`sum([${variables}], 2)`, variables, sum(variables, 2), (values) => add(values) === 2),
    onValues(
      `named allDifferent([${variables}])`,
      variables,
      named("apart", allDifferent(variables)),
      (values) => new Set(values).size === values.length,
    ),
    onValues(`rises([${variables}])`, variables, { variables, check: rises }, rises),
  ][kind];
});

function compounds(part) {
  const graphs = (kind, rule) =>
    fc
      .tuple(
        fc.array(fc.oneof(fc.constant(always), part), { maxLength: 4 }),
        fc.array(fc.tuple(fc.nat(11), fc.nat(11), fc.oneof(fc.constant(always), part, part)), { maxLength: 6 }),
        fc.boolean(),
      )
      .map(([listed, drawn, isCount]) => {
        const nodes = isCount ? listed.map(() => always) : listed;
        const edges =
          nodes.length > 0 ? drawn.map(([from, to, each]) => [from % nodes.length, to % nodes.length, each]) : [];
        const graph = {
          nodes: isCount ? nodes.length : nodes.map(({ condition }) => condition),
          edges: edges.map(([from, to, each], i) =>
            each === always && i % 2 ? [from, to] : [from, to, each.condition],
          ),
        };
        const means = (values) => {
          const present = range(nodes.length).filter((node) => nodes[node].means(values));
          const joined = edges.filter(
            ([from, to, each]) => present.includes(from) && present.includes(to) && each.means(values),
          );
          return GRAPH_MEANINGS[kind](
            present,
            joined.map(([from, to]) => [from, to]),
          );
        };
        return nesting(`${kind}(${write({ nodes, edges })})`, rule(graph), means, [
          ...nodes,
          ...edges.map((edge) => edge[2]),
        ]);
      });
  return {
    howMany: fc.tuple(fc.array(part, { maxLength: 4 }), fc.boolean(), total).map(([drawn, repeats, wanted]) => {
      const parts = repeats ? [...drawn, ...drawn.slice(0, 1)] : drawn;
      const means = (values) => within(parts.filter((each) => each.means(values)).length, wanted);
      return nesting(
        `howMany(${write(parts)}, ${write(wanted)})`,
        howMany(
          parts.map(({ condition }) => condition),
          wanted,
        ),
        means,
        parts,
      );
    }),
    when: fc
      .tuple(part, part)
      .map(([a, b]) =>
        nesting(
          `when(${write(a)}, ${write(b)})`,
          when(a.condition, b.condition),
          (values) => !a.means(values) || b.means(values),
          [a, b],
        ),
      ),
    connected: graphs("connected", connected),
    acyclic: graphs("acyclic", acyclic),
    loop: graphs("loop", loop),
  };
}

const leaves = fc.oneof({ arbitrary: choices, weight: 6 }, sequences, circuits, others).map(once);
const deeper = (part) => fc.oneof({ arbitrary: part, weight: 10 }, ...Object.values(compounds(part)));

describe.each(Object.entries({ sequence: sequences, circuit: circuits, ...compounds(deeper(deeper(leaves))) }))(
  "%s",
  (_kind, cases) => {
    test("reads its variables in order, means what its definition says, and so does the search for it or its opposite", () => {
      fc.assert(
        fc.property(cases, ({ condition, means, reads }) => {
          expect(condition.variables).toEqual(reads);
          expect(assignments.map((values) => condition.check(reads.map((each) => values[each])))).toEqual(
            assignments.map(means),
          );
          const listed = (rule) => sorted(solutions(defineModel({ domains, constraints: [rule] })));
          expect(listed(condition)).toEqual(sorted(assignments.filter(means)));
          expect(listed(howMany([condition], 0))).toEqual(sorted(assignments.filter((values) => !means(values))));
        }),
      );
    });
  },
);
