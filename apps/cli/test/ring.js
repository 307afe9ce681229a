// An outside plugin with hidden variables and every builder for conditions, sequences and graphs: n lamps in a ring,
// of which the lit ones form one arc, and are neither none nor all. So there are n (n - 1) solutions in n - 1 classes.
import {
  acyclic,
  circuit,
  connected,
  defineModel,
  definePuzzle,
  howMany,
  loop,
  range,
  sequence,
  when,
} from "@puzzle-kit/core";

function model(n) {
  // Each lamp has hidden helpers: whether it is joined to the next, a spare bit, a wire, and a successor.
  const [lamps, joins, spares, wires, successors] = range(5).map((block) => range(block * n, (block + 1) * n));
  const next = (i) => (i + 1) % n;
  const on = (variable) => [variable, 1];
  const ring = (edge) => lamps.map((i) => [i, next(i), on(edge[i])]);
  const turn = (variable) => variable - (variable % n) + next(variable);
  return defineModel({
    domains: [...range(4 * n).map(() => [0, 1]), ...lamps.map((i) => [next(i), (i + n - 1) % n])],
    hidden: range(n, 5 * n),
    constraints: [
      howMany(lamps.map(on), { min: 1 }),
      ...lamps.flatMap((i) => {
        const both = howMany([on(i), on(next(i))], 2);
        return [when(both, on(joins[i])), when(on(joins[i]), both), when(on(spares[i]), on(i))];
      }),
      connected({ nodes: lamps.map(on), edges: ring(joins) }),
      acyclic({ nodes: n, edges: ring(joins) }),
      loop({ nodes: n, edges: ring(wires) }),
      sequence(lamps, { start: 0, next: (lit, value) => lit + value, accepts: (lit) => lit < n }),
      circuit(successors),
    ],
    symmetries: [(variable, value) => [turn(variable), variable < 4 * n ? value : next(value)]],
  });
}

const instanceOf = (text) => ({
  spec: text.length,
  givens: { required: [...text].flatMap((sign, i) => (sign === "_" ? [] : [[i, Number(sign)]])) },
});

export default definePuzzle({
  apiVersion: 2,
  name: "ring",
  description: "One arc of lit lamps in a ring",
  examples: ["____", "01_10"],
  parse: (text) => [instanceOf(text.trim())],
  model,
  view: ({ spec: n }, values) => ({
    rows: [
      values
        .slice(0, n)
        .map((value) => value ?? "_")
        .join(""),
    ],
  }),
  readAnswer: ({ spec: n }, [row]) => range(5 * n).map((i) => (i < n ? Number(row[i]) : null)),
  generate({ size, solve, removeClues }) {
    const rules = model(size);
    const signs = range(size).map(() => "_");
    for (const [lamp, value] of removeClues(rules, solve(rules, 1)[0]).required) signs[lamp] = value;
    return { instance: instanceOf(signs.join("")), text: signs.join("") };
  },
});
