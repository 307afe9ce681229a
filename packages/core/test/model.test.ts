import {
  allDifferent,
  claims,
  count,
  defineModel,
  fingerprint,
  isSolution,
  LIMITS,
  named,
  pairwise,
  range,
  solutions,
  sum,
  table,
  violations,
} from "@puzzle-kit/core";
import { describe, expect, test } from "vitest";
import { queens, thrown } from "./support.js";

const domains = [range(3), range(3), range(3)];
const counting = (definition) => () => count(defineModel({ domains, constraints: [], ...definition }));
const constrained = (make) => () => counting({ constraints: [allDifferent([0, 1]), make()] })();

test.each([
  [() => defineModel(), "domains must be an array"],
  [counting({ domains: [[0], [1.5]] }), "variable 1 holds 1.5"],
  [counting({ domains: [[0], [1, 1]] }), "variable 1 holds 1, twice"],
  [counting({ domains: [[0], 3] }), "domain of variable 1 must be an array"],
  [counting({ domains: new Array(4000).fill(range(4000)) }), `limit of ${LIMITS.choices}`],
  [counting({ names: ["a"] }), "3 variables, but 1 names"],
  [counting({ variableOrder: [3] }), "variableOrder names variable 3"],
  [counting({ symmetries: [7] }), "symmetry 0 is not a function"],
  [counting({ symmetries: new Array(257).fill((v, x) => [v, x]) }), `limit of ${LIMITS.generators}`],
  [counting({ symmetries: [(v, x) => [v, x], (v, x) => [v, x + 1]] }), "symmetry 1 maps [0,2] to [0,3]"],
  [counting({ symmetries: [(v) => [v, 0]] }), "symmetry 0 maps [0,1] to [0,0], as it does [0,0]"],
  [constrained(() => named("row", allDifferent([0, 5]))), "constraint 1 (row) names variable 5"],
  [constrained(() => ({ variables: [0] })), "constraint 1 has no check"],
  [constrained(() => allDifferent([0, 1], () => undefined)), "constraint 1 gives undefined as a key of [0,0]"],
  [constrained(() => claims([0], () => 1)), "array of keys for variable 0 = 0"],
  [constrained(() => claims([0], () => [], { quotas: [{ key: "k", min: 2, max: 1 }] })), 'quota of key "k"'],
  [constrained(() => sum([0, 1], 1, { coefficients: [1] })), "as many integer coefficients"],
  [constrained(() => sum([0, 1], undefined)), "total must be a number"],
  [constrained(() => table([0, 1], [[0]])), "row 0 of a table needs 2 integers"],
  [
    constrained(() => ({ variables: [0], check: () => true, propagate: (d) => d.size(2) })),
    "constraint 1 uses variable 2",
  ],
  [() => range(1e9), "range(0, 1000000000)"],
])("an invalid model is refused: %#", (action, message) => {
  expect(thrown(action)).toMatchObject({ code: "INVALID_MODEL", message: expect.stringContaining(message) });
});

test.each([
  [{ givens: { required: [[8, 0]] } }, "required given 0 is [8,0]"],
  [
    {
      givens: {
        forbidden: [
          [0, 0],
          [0, -1],
        ],
      },
    },
    "forbidden given 1 is [0,-1]",
  ],
  [{ givens: [[0, 0]] }, "givens must be"],
  [{ timeoutMs: -1 }, "timeoutMs"],
  [{ limit: 1.5 }, "limit"],
  [{ order: "random" }, "order"],
])("bad options are refused at the call: %j", (options, message) => {
  expect(thrown(() => solutions(queens(8), options))).toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringContaining(message),
  });
});

test("a model does not change with the arrays that it was made from", () => {
  const [values, variables] = [range(3), [0, 1]];
  const model = defineModel({ domains: [values, values], constraints: [allDifferent(variables)] });
  values.push(3);
  variables.pop();
  expect(count(model)).toBe(6n);
});

test("a copy of a builder's constraint means what its own check and variables say", () => {
  const different = allDifferent([0, 1]);
  expect(counting({ constraints: [{ ...different, check: ([a, b]) => a === b }] })()).toBe(9n);
  const moved = defineModel({ domains, constraints: [{ ...different, variables: [1, 2] }] });
  expect([...solutions(moved)].every(([, b, c]) => b !== c)).toBe(true);
});

test("a named constraint keeps its `this`", () => {
  const atMost = {
    most: 1,
    variables: [0],
    check([value]) {
      return value <= this.most;
    },
  };
  expect(counting({ constraints: [named("small", atMost)] })()).toBe(18n);
});

test("isSolution and violations", () => {
  const [rising, total, different] = [
    pairwise(range(3), ([, a], [, b]) => a <= b),
    sum(range(3), 3),
    allDifferent(range(3)),
  ];
  const model = defineModel({ domains, constraints: [rising, total, different] });
  expect(violations(model, [null, null, 2])).toEqual([]);
  expect(violations(model, [2, null, 1])).toEqual([rising]);
  expect(violations(model, [2, null, 2])).toEqual([different]);
  expect(violations(model, [0, 0, 2])).toEqual([total, different]);
  expect(thrown(() => violations(model, [0, 1, 7])).code).toBe("INVALID_INPUT");
  expect(
    [
      [0, 1, 2],
      [0, 1],
      [0, 1, 3],
      [0, 1, null],
      [0, 2, 1],
    ].map((values) => isSolution(model, values)),
  ).toEqual([true, false, false, false, false]);
  expect(isSolution(model, [0, 1, 2], { givens: { forbidden: [[1, 1]] } })).toBe(false);
  expect(isSolution(model, [0, 1, 2], { givens: { required: [[1, 0]] } })).toBe(false);
});

describe("fingerprint", () => {
  const wide = range(8).map(() => range(8));
  const variants = (k) => [
    { domains: [range(k), range(3)], constraints: [] },
    { domains, constraints: [allDifferent([0, 1], (variable, value) => value + k * variable)] },
    { domains, constraints: [claims([0, 1], () => [0], { quotas: [{ key: 0, min: 0, max: k }] })] },
    { domains, constraints: [sum([0, 1], k)] },
    { domains, constraints: [table([0, 1], [[0, k]])] },
    { domains, constraints: [{ variables: [0, 1], check: ([a, b]) => a + b !== k }] },
    { domains: wide, constraints: [pairwise(range(8), ([, a], [, b]) => a - b !== k)] },
    { domains: wide, constraints: [{ variables: range(8), check: (values) => values[3] !== k }] },
    { domains, constraints: [], symmetries: [(variable, value) => [variable, (value + k) % 3]] },
  ];
  const prints = (k) => variants(k).map((definition) => fingerprint(defineModel(definition)));

  test("tells apart models that differ in any one way, and givens", () => {
    const givens = [{ required: [[0, 0]] }, { forbidden: [[0, 0]] }, {}].map((each) =>
      fingerprint(queens(4), { givens: each }),
    );
    expect(new Set([...prints(1), ...prints(2), ...givens]).size).toBe(21);
  });

  test("never changes, because checkpoints store it", () => {
    expect(prints(1)).toMatchInlineSnapshot(`
      [
        "9ae654ff64ae74270b7416fb767f56cc",
        "3fae3f7470efb246c6ac25c6c5009842",
        "1347936fb5838c1fe10fbefb624bc9e1",
        "10a698f79cc3cbd4d78338d92bb82e78",
        "c34dce955c4a75116a19f7b8f649f6bd",
        "34d650b3c8ffaeaafe24e7bba87ab531",
        "f42b608848329f79bb1b2ccd9aebf475",
        "01ed66da5855e51c86a4ed6676fa7b59",
        "d038d6fd5313507609a217556aa8ed9b",
      ]
    `);
  });
});
