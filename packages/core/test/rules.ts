// One random rule of each kind, large enough to reach every branch of its primitives.
import {
  acyclic,
  allDifferent,
  circuit,
  claims,
  connected,
  howMany,
  loop,
  pairwise,
  range,
  regions,
  sequence,
  sum,
  table,
  when,
} from "@puzzle-kit/core";

const list = (length, draw) => Array.from({ length }, draw);
const pick = (random, items) => items[random(items.length)];
const bits = (n) => list(n, () => [0, 1]);
const mixed = (random, n) => list(n, () => range(-2, 5).filter((value) => value === 1 || random(5) < 2));
/** Mostly each variable once. */
const scopeOf = (random, domains) => range(domains.length).map((each) => (random(10) ? each : random(domains.length)));
const choiceOf = (random, domains, variable) => [variable, pick(random, domains[variable])];
const bounds = (random, middle) =>
  pick(random, [middle, { min: middle }, { max: middle }, { min: middle - 1, max: middle + 1 }]);

/** A graph whose edges, nodes or both have conditions; now and then two share a variable. */
function graphRule(builder) {
  return (random) => {
    const style = random(4);
    const nodes = style === 0 ? 5 + random(5) : 3 + random(4);
    const domains = list(style === 0 ? nodes : 10, () => (random(12) ? [0, 1] : [0, 1, 2]));
    let next = 0;
    const condition = () =>
      next < domains.length && random(12) ? [next++, 1] : choiceOf(random, domains, random(domains.length));
    const conditions = list(nodes, () => (style === 0 || (style === 1 && random(2)) ? condition() : true));
    const edges = list(style === 0 ? nodes + random(5) : 5 + random(6), () => {
      const from = random(nodes);
      const to = random(15) ? (from + 1 + random(nodes - 1)) % nodes : from;
      return [from, to, style > 0 && random(10) ? condition() : true];
    });
    return [domains, builder({ nodes: conditions, edges }, random)];
  };
}

function overMixed(make) {
  return (random) => {
    const domains = mixed(random, 2 + random(4));
    return [domains, make(random, scopeOf(random, domains), domains)];
  };
}

const hashed = (salt) => (values) => values.reduce((hash, value) => (hash * 31 + value + 7) % 101, salt) % 3 > 0;

export const RULES = {
  allDifferent: overMixed((_random, scope) => allDifferent(scope)),
  claims: overMixed((random, scope) =>
    claims(scope, (variable, value) => [(variable + value) & 1, value & 3], {
      quotas: [0, 1].map((key) => ({ key, min: random(3), max: 2 + random(4) })),
    }),
  ),
  pairwise: overMixed((random, scope) => {
    const gap = random(3);
    return pairwise(scope, ([, a], [, b]) => a < b + gap);
  }),
  sum: overMixed((random, scope) =>
    sum(scope, bounds(random, random(7) - 2), { coefficients: scope.map(() => random(7) - 3) }),
  ),
  table: overMixed((random, scope, domains) =>
    table(
      scope,
      list(random(14), () => scope.map((variable) => pick(random, domains[variable]))),
    ),
  ),
  "a small check": overMixed((random, variables) => ({ variables, check: hashed(random(101)) })),
  "a check with its own propagate": overMixed((random, variables) => {
    const most = random(3);
    const propagate = (domains) => {
      if (domains.min(variables[0]) > most)
        while (domains.max(variables[1]) > most) domains.remove(variables[1], domains.max(variables[1]));
    };
    return { variables, check: ([a, b]) => a <= most || b <= most, propagate };
  }),
  howMany: overMixed((random, scope, domains) =>
    howMany(
      [...scope, ...scope.slice(random(6))].map((each) => choiceOf(random, domains, each)),
      bounds(random, random(4)),
    ),
  ),
  when: overMixed((random, [a, b], domains) => when(choiceOf(random, domains, a), choiceOf(random, domains, b))),
  sequence: (random) => {
    const domains = random(2) ? bits(9) : mixed(random, 5);
    const moves = list(64, () => (random(5) ? random(4) : undefined));
    const next = (state, value, index) => moves[(16 * state + 2 * (value + 2) + (index & 1)) % 64];
    return [domains, sequence(scopeOf(random, domains), { start: 0, next, accepts: (state) => state > 0 })];
  },
  // Any moves on many states have too many bands, and get the diagram's own propagator.
  "sequence of many states": (random) => {
    const domains = list(4, () => range(4));
    const moves = list(160, () => (random(6) ? random(40) : undefined));
    const next = (state, value) => moves[4 * state + value];
    return [domains, sequence(range(4), { start: 0, next, accepts: (state) => state % 3 > 0 })];
  },
  circuit: (random) => {
    const size = 2 + random(6);
    const domains = list(size, (_, node) =>
      range(-1, size).filter((to) => to === (node + 1) % size || random(size) < 2),
    );
    return [domains, circuit(random(20) ? range(size) : scopeOf(random, domains))];
  },
  connected: graphRule((graph) => connected(graph)),
  acyclic: graphRule((graph) => acyclic(graph)),
  loop: graphRule((graph) => loop(graph)),
  regions: graphRule((graph, random) =>
    regions(
      graph,
      list(1 + random(2), () => [random(graph.nodes.length), bounds(random, 2 + random(3))]),
    ),
  ),
};

/** The rule as a condition, true or false as a further variable says. */
export function mirrored([domains, rule]) {
  return [[...domains, [0, 1]], howMany([rule, [domains.length, 0]], 1)];
}
