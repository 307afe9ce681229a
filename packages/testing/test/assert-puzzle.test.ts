import { allDifferent, defineModel, range } from "@puzzle-kit/core";
import { assertPuzzle } from "@puzzle-kit/testing";
import { expect, test } from "vitest";

/** Three different numbers below n, of which the first is less than the second. */
function modelOf(n, { propagate, symmetries } = {}) {
  const rising = { name: "rising", variables: [0, 1], check: ([a, b]) => a < b, propagate };
  return defineModel({
    domains: range(3).map(() => range(n)),
    constraints: [allDifferent(range(3)), rising],
    symmetries,
  });
}

const counterOf = (n, changes) => ({
  id: "triples",
  units: () => range(n),
  *run(second) {
    yield;
    return [BigInt(second * (n - 2))];
  },
  finish: ([total]) => ({ total, classes: total / 2n }),
  ...changes,
});

const sound = {
  apiVersion: 1,
  name: "triples",
  description: "A puzzle that uses every hook that is checked",
  examples: ["4"],
  parse: (text) => [{ spec: Number(text) }],
  model: (n) =>
    modelOf(n, {
      propagate: (domains) => range(domains.min(0) + 1).map((value) => domains.remove(1, value)),
      symmetries: [(variable, value) => [[1, 0, 2][variable], n - 1 - value]],
    }),
  view: (_, values) => ({ rows: [values.join("")] }),
  readAnswer: (_, [row]) => [...row].map(Number),
  counter: ({ spec }) => counterOf(spec),
};

const propagating = (propagate) => ({ model: (n) => modelOf(n, { propagate }), counter: undefined });
const counting = (changes) => ({ counter: ({ spec }) => counterOf(spec, changes) });
const drawing = (cell) => ({
  view: (instance, values) => ({
    ...sound.view(instance, values),
    draw: () => ({ height: 1, width: 3, cells: [cell] }),
  }),
});
let calls = 0;

test("a sound plugin passes", () => {
  expect(() => assertPuzzle(sound)).not.toThrow();
});

test("so does a propagator that removes values until none is left", () => {
  const propagate = (domains) => {
    for (let turns = 0; domains.size(1) > 0 && domains.min(1) <= domains.min(0); turns++) {
      if (turns > 4) throw new Error("the loop would never end");
      domains.remove(1, domains.min(1));
    }
  };
  expect(() => assertPuzzle({ ...sound, ...propagating(propagate) })).not.toThrow();
});

test.each([
  ["a missing hook", { view: undefined }, /view/],
  ["no examples", { examples: [] }, /example/],
  ["an example that does not parse", { parse: () => JSON.parse("{") }, /triples, example "4"/],
  [
    "a Set in the spec",
    { parse: () => [{ spec: { holes: new Set([1]) } }] },
    /instance\.spec\.holes does not survive JSON/,
  ],
  ["NaN in the spec", { parse: () => [{ spec: [1, Number.NaN] }] }, /instance\.spec\[1\] does not survive JSON/],
  ["an impure model", { model: (n) => modelOf(n + (calls++ % 2)) }, /model is not pure/],
  [
    "a check that keeps state",
    {
      model() {
        const seen = new Set();
        return defineModel({
          domains: [range(3)],
          constraints: [{ variables: [0], check: ([a]) => !seen.has(a) && !!seen.add(a) }],
        });
      },
    },
    /does a check keep state|brute force finds|not pure/,
  ],
  [
    "a false symmetry",
    { model: (n) => modelOf(n, { symmetries: [(variable, value) => [[1, 0, 2][variable], value]] }) },
    /symmetry 0 is false: it maps \[\d,\d,\d\] to \[\d,\d,\d\], which breaks rising/,
  ],
  [
    "a propagator that removes too much",
    propagating((domains) => domains.remove(1, domains.min(0) + 1)),
    /propagator of rising is wrong: given the values \{"0":\[\d\],"1":\[\d\]\}, it fails, yet check accepts/,
  ],
  ["a propagator that always fails", propagating((domains) => domains.fail()), /it fails, yet check accepts/],
  ["a propagator that strays", propagating((domains) => domains.remove(2, 0)), /variable 2/],
  ["a propagator that keeps state", propagating((domains) => calls++ % 2 && domains.remove(1, 0)), /keeps state/],
  ["solutions that print alike", { view: () => ({ rows: ["x"] }), readAnswer: undefined }, /both print as \["x"\]/],
  ["a reader that misreads", { readAnswer: () => [0, 0, 0] }, /readAnswer reads/],
  ["a cell off the board", drawing({ row: 1, column: 0 }), /off the board/],
  ["a cell with no such choice", drawing({ row: 0, column: 0, choices: [{ choice: [0, 9], text: "9" }] }), /no choice/],
  ["a counter that drops a unit", counting({ units: () => range(3) }), /finds 6 solutions, but the engine finds 12/],
  ["a counter with wrong classes", counting({ finish: ([total]) => ({ total, classes: total }) }), /12 classes.* 6/],
  ["a unit that is not JSON", counting({ units: () => [1n] }), /unit does not survive JSON/],
  [
    "a counter that keeps state",
    counting({
      *run() {
        yield;
        return [BigInt(calls++)];
      },
    }),
    /run again/,
  ],
  ["a reader that gives nothing", { readAnswer: () => undefined }, /readAnswer reads .* as undefined/],
  ["a view with no rows", { view: () => ({ rows: "abc" }) }, /view must give rows/],
  ["a view that sorts its values", { view: (_, values) => ({ rows: [values.sort().join("")] }) }, /view changes/],
  ["lines that print alike", { view: (_, values) => ({ rows: [values.join("")], line: "x" }) }, /both print as "x"/],
])("catches %s", (_, changes, message) => {
  const broken = () => assertPuzzle({ ...sound, ...changes });
  expect(broken).toThrow(expect.objectContaining({ code: "PLUGIN", message: expect.stringMatching(message) }));
});
