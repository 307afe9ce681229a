// Each random rule is written three times: in names, by hand with indices, and as a plain test of the user's values.
import * as core from "@puzzle-kit/core";
import * as kit from "@puzzle-kit/named";
import fc from "fast-check";
import { expect, test } from "vitest";

const POOLS = [
  ["a", "b", "c"],
  ["c", "a"],
  ["b", "c", "a"],
  [3, 1, 2],
  [-1, 0, 2],
  ["a", 1],
];
const GRAPHS = [
  [core.connected, kit.connected],
  [core.acyclic, kit.acyclic],
  [core.loop, kit.loop],
];
const isPlain = (values) => values.every(Number.isInteger);
const within = (n, { min = -Infinity, max = Infinity }) => min <= n && n <= max;
const product = (lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((each) => [...row, each])), [[]]);

function draw(g) {
  const random = (bound) => g(fc.nat, { max: bound - 1 });
  const pick = (items) => items[random(items.length)];
  const pools = [pick(POOLS), pick(POOLS), pick(POOLS)];
  const domains = [0, 1, 1, 2, 2, 2, 2].map((group) => pools[group]);
  const all = core.range(domains.length);
  const some = (from = all, most = 4) => g(fc.shuffledSubarray, from, { maxLength: Math.min(most, from.length) });
  const total = () => pick([{ min: random(3) }, { max: random(3) }, { min: 1, max: 2 }]);
  const code = (i, value) => (isPlain(domains[i]) ? value : domains[i].indexOf(value));
  const word = (i, coded) => (isPlain(domains[i]) ? coded : domains[i][coded]);
  const hash = (salt, ...parts) => [...JSON.stringify(parts)].reduce((h, c) => (h * 31 + c.charCodeAt(0)) % 1009, salt);

  const choice = () => {
    const i = pick(all);
    const value = pick(domains[i]);
    return { named: (v) => v[i].is(value), hand: [i, code(i, value)], holds: (s) => s[i] === value };
  };
  const condition = (depth) => (depth > 1 || random(2) ? choice() : rule(depth + 1));
  const over = (scope, named, hand, holds) => ({
    named: (v) =>
      named(
        scope.map((i) => v[i]),
        (handle) => v.indexOf(handle),
      ),
    hand,
    holds: (s) => holds(scope.map((i) => s[i])),
  });
  const graph = ([byHand, byName], sizes) => {
    const nodes = ["p", "q", "r"];
    const present = nodes.map(choice);
    const edges = core.range(random(5)).map(() => [random(3), random(3), choice()]);
    const hand = byHand(
      { nodes: present.map((each) => each.hand), edges: edges.map(([a, b, each]) => [a, b, each.hand]) },
      sizes,
    );
    const named = (v) =>
      byName(
        {
          nodes,
          present: (node) => present[nodes.indexOf(node)].named(v),
          edges: edges.map(([a, b, each]) => [nodes[a], nodes[b], each.named(v)]),
        },
        sizes?.map(([node, size]) => [nodes[node], size]),
      );
    // Core's own tests hold a graph rule's check to its meaning.
    return { named, hand, holds: (s) => hand.check(hand.variables.map((i) => code(i, s[i]))) };
  };
  const rule = (depth) => {
    const [scope, salt] = [some(), random(100)];
    const kinds = {
      allDifferent() {
        const alike = some(all.filter((i) => isPlain(domains[i]) === isPlain(domains[salt % 7])));
        const hand = core.allDifferent(alike, alike.every((i) => isPlain(domains[i])) ? undefined : word);
        return over(
          alike,
          (v) => kit.allDifferent(v),
          hand,
          (row) => new Set(row).size === row.length,
        );
      },
      keyed() {
        const key = (i, value) => hash(salt, i, value) % 5;
        return over(
          scope,
          (v, at) => kit.allDifferent(v, (handle, value) => key(at(handle), value)),
          core.allDifferent(scope, (i, coded) => key(i, word(i, coded))),
          (row) => new Set(row.map((value, at) => key(scope[at], value))).size === row.length,
        );
      },
      claims() {
        const keys = [...new Set(scope.flatMap((i) => domains[i]))];
        const entries = Object.entries(Object.fromEntries(keys.map((key) => [key, { key, bounds: total() }])));
        const quotas = entries.map(([, { key, bounds }]) => ({ key, ...bounds }));
        return over(
          scope,
          (v) => kit.claims(v, { quotas: Object.fromEntries(entries.map(([text, { bounds }]) => [text, bounds])) }),
          core.claims(scope, (i, coded) => [word(i, coded)], { quotas }),
          (row) => quotas.every((quota) => within(row.filter((value) => value === quota.key).length, quota)),
        );
      },
      pairwise() {
        const fits = (...pair) => hash(salt, pair) % 5 > 0;
        return over(
          scope,
          (v, at) => kit.pairwise(v, ([a, x], [b, y]) => fits(at(a), x, at(b), y)),
          core.pairwise(scope, ([a, x], [b, y]) => fits(a, word(a, x), b, word(b, y))),
          (row) => row.every((y, b) => row.slice(0, b).every((x, a) => fits(scope[a], x, scope[b], y))),
        );
      },
      sum() {
        const [terms, bounds] = [scope.filter((i) => isPlain(domains[i])), total()];
        const coefficients = terms.map(() => random(4) - 1);
        return over(
          terms,
          (v) => kit.sum(v, bounds, { coefficients }),
          core.sum(terms, bounds, { coefficients }),
          (row) =>
            within(
              row.reduce((part, value, at) => part + value * coefficients[at], 0),
              bounds,
            ),
        );
      },
      table() {
        const rows = product(scope.map((i) => domains[i])).filter((row) => hash(salt, row) % 3 > 0);
        const hand = core.table(
          scope,
          rows.map((row) => row.map((value, at) => code(scope[at], value))),
        );
        return over(
          scope,
          (v) => kit.table(v, rows),
          hand,
          (row) => hash(salt, row) % 3 > 0,
        );
      },
      check() {
        const holds = (row) => hash(salt, row) % 3 > 0;
        const check = (codes) => holds(codes.map((coded, at) => word(scope[at], coded)));
        return over(scope, (v) => kit.check(v, holds), { variables: scope, check }, holds);
      },
      sequence() {
        const next = (state, value, at) => hash(salt, state, value, at) % 6 || undefined;
        const accepts = (state) => state !== 1;
        const onCodes = (state, coded, at) => next(state, word(scope[at], coded), at);
        return over(
          scope,
          (v) => kit.sequence(v, { start: 0, next, accepts }),
          core.sequence(scope, { start: 0, next: onCodes, accepts }),
          (row) =>
            ![undefined, 1].includes(
              row.reduce((state, value, at) => (state === undefined ? state : next(state, value, at)), 0),
            ),
        );
      },
      howMany() {
        const [parts, bounds] = [scope.map(() => condition(depth)), total()];
        return {
          named: (v) =>
            kit.howMany(
              parts.map((part) => part.named(v)),
              bounds,
            ),
          hand: core.howMany(
            parts.map((part) => part.hand),
            bounds,
          ),
          holds: (s) => within(parts.filter((part) => part.holds(s)).length, bounds),
        };
      },
      when() {
        const [a, b] = [condition(depth), condition(depth)];
        const named = (v) => kit.named("a rule", kit.when(a.named(v), b.named(v)));
        return { named, hand: core.when(a.hand, b.hand), holds: (s) => !a.holds(s) || b.holds(s) };
      },
      graph: () => (salt % 4 ? graph(pick(GRAPHS)) : graph([core.regions, kit.regions], [[random(3), total()]])),
    };
    return pick(Object.values(kinds))();
  };

  const rules = core.range(1 + random(3)).map(() => rule(0));
  const isHidden = random(3) === 0;
  const flat = ({ x, pair, cell }) => [x, ...pair, ...cell];
  const model = kit.namedModel({
    variables: { x: pools[0], pair: kit.list(["u", "w"], pools[1]), cell: kit.grid(2, ["l", "r"], pools[2]) },
    constraints: (v) => rules.map((each) => each.named(flat(v))),
    hidden: isHidden ? ["x"] : [],
  });
  const hand = core.defineModel({
    domains: domains.map((values, i) => values.map((value) => code(i, value))),
    constraints: rules.map((each) => each.hand),
    hidden: isHidden ? [0] : undefined,
  });
  const record = ([x, u, w, a, b, c, d]) => ({
    x,
    pair: { u, w },
    cell: [
      { l: a, r: b },
      { l: c, r: d },
    ],
  });
  const [required, forbidden] = [0, 1].map(() => domains.map((values) => (random(8) ? undefined : pick(values))));
  const expected = product(domains)
    .filter((s) => s.every((value, i) => value === (required[i] ?? value) && value !== forbidden[i]))
    .filter((s) => rules.every((each) => each.holds(s)))
    .map((s) => JSON.stringify(record(isHidden ? s.with(0, undefined) : s)));
  return {
    model,
    hand,
    givens: { required: record(required), forbidden: record(forbidden) },
    expected: new Set(expected),
  };
}

test("a named model has the solutions that brute force finds, and is the model that one would number by hand", () => {
  fc.assert(
    fc.property(fc.gen(), (g) => {
      const { model, hand, givens, expected } = draw(g);
      const found = [...model.solutions({ givens })];
      expect(found.map((each) => JSON.stringify(each)).sort()).toEqual([...expected].sort());
      expect(found.slice(0, 3).every((each) => model.isSolution(each, { givens }))).toBe(true);
      const work = (search) => {
        let nodes = 0;
        return [search({ onProgress: (progress) => (nodes = progress.nodes) }), nodes];
      };
      expect(work((options) => model.count(options))).toEqual(work((options) => core.count(hand, options)));
      expect(core.fingerprint(model)).toBe(core.fingerprint(hand));
    }),
  );
});
