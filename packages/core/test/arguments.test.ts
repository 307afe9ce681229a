// Whatever a caller hands over is used as they meant it, or refused with the right form.
import * as exported from "@puzzle-kit/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { queens, runUnits, sorted, thrown } from "./support.js";

const core = { ...exported };
const { allDifferent, claims, count, countClasses, defineModel, named, pairwise, range, solutions, sum, table } = core;
const M = Number.MAX_SAFE_INTEGER;
const three = (...constraints) => defineModel({ domains: range(3).map(() => range(3)), constraints });
const all = [0, 1, 2];
const byValue = (_variable, value) => [value];
const quota = { key: 0, min: 0, max: 3 };

test.each([
  [() => sum(all, [1, 3]), "a number or { min, max }, but it is [1,3]"],
  [() => sum(all, { equals: 3 }), 'but it has "equals"'],
  [() => sum(all, { target: 3 }), 'but it has "target"'],
  [() => sum(all, { min: 1, maximum: 3 }), 'but it has "maximum"'],
  [() => sum(all, { min: 1, Max: 3 }), 'but it has "Max"'],
  [() => sum(all, { min: 1, coefficients: [1, 2, 3] }), 'but it has "coefficients"'],
  [() => sum(all, new Set([1])), "but it is a Set"],
  [() => sum(all, "3"), 'but it is "3"'],
  [() => sum(all, 3n), "but it is 3n"],
  [() => sum(all, 3, [1, 2, 3]), "{ coefficients: […] }"],
  [() => sum(all, 1, 3), "{ coefficients: […] }"],
  [() => sum(all, 3, { weights: [1, 2, 3] }), "{ coefficients: […] }"],
  [() => sum(all, 3, { times: [1, 2, 3] }), "{ coefficients: […] }"],
  [() => sum(all, 3, { max: 5 }), "{ coefficients: […] }"],
  [() => claims(all, byValue, [quota]), "{ quotas: [{ key, min, max }"],
  [() => claims(all, byValue, quota), "{ quotas: [{ key, min, max }"],
  [() => claims(all, byValue, { quota: [quota] }), "{ quotas: [{ key, min, max }"],
  [() => allDifferent(all, undefined, { except: [0] }), "no place for"],
  [() => table([0], [[0]], { forbidden: true }), "no place for"],
  [() => table([0, 1], [new Array(2)]), "row 0"],
  [() => named("both", allDifferent([0, 1]), allDifferent([1, 2])), "named(name, constraint)"],
  [() => named(allDifferent(all), "row"), "named(name, constraint)"],
  [() => pairwise(all, (a, b) => a !== b), "compares whole choices"],
  [() => pairwise(all, (a, b) => Math.abs(a - b) > 1), "compares whole choices"],
  [() => pairwise(all, (_a, x, _b, y) => x !== y), "gets two choices"],
  [() => [allDifferent(all)], "spread it"],
  [() => range(0, 6, 2), "no step"],
  [() => count({ ...three(), givens: { required: [[0, 0]] } }), 'this model has "givens"'],
  [() => defineModel({ domains: [], constraints: [], symetries: [] }), 'this model has "symetries"'],
])("a misshapen argument is refused: %s", (make, message) => {
  expect(thrown(() => count(three(make())))).toMatchObject({
    code: "INVALID_MODEL",
    message: expect.stringContaining(message),
  });
});

describe("options", () => {
  const required = [[0, 0]];
  const searches = [
    ..."count countClasses solutions findSolution checkUniqueness findContradiction hints grade trace".split(" "),
    ..."verifySymmetries searchCounter fingerprint".split(" "),
  ].map((name) => (options) => core[name](three(), options));
  searches.push((options) => core.isSolution(three(), all, options));

  test.each([
    [{ required }, "write { givens: { required"],
    [{ forbidden: required }, "write { givens: { required"],
    [{ given: { required } }, "it is called givens"],
    [{ givens: { require: required } }, 'but this has "require"'],
    [{ givens: { requierd: required, forbidden: [] } }, 'but this has "requierd"'],
    [{ givens: { choices: required } }, 'but this has "choices"'],
    [{ givens: { givens: { required } } }, 'but this has "givens"'],
    [{ givens: { 0: 1 } }, 'but this has "0"'],
    [{ givens: new Map(required) }, "but this is a Map"],
    [{ givens: { required: [[0, 1, 2]] } }, "not a [variable, value]"],
    [{ timeout: 0 }, "it is called timeoutMs"],
    [{ max_nodes: 0 }, "it is called maxNodes"],
    [{ signal: AbortSignal.abort() }, "shouldStop"],
    [{ useSymmetry: "false" }, "true or false"],
    [{ shouldStop: true }, "a function"],
    [required, "must be an object"],
    [5, "must be an object"],
  ])("every search refuses %j", (options, message) => {
    for (const search of searches) {
      const error = thrown(() => search(options));
      expect(error).toMatchObject({ code: "INVALID_INPUT", message: expect.stringContaining(message) });
    }
  });

  test.each([
    ["count", { upToSymmetry: true }, "countClasses"],
    ["count", { hidden: [0] }, "defineModel"],
    ["findSolution", { objective: { goal: "minimize", score: () => 1 } }, "defineModel"],
    ["count", { classes: true }, "countClasses"],
    ["count", { limit: 2 }, "solutions"],
    ["count", { marks: { required } }, "hints"],
    ["countClasses", { symmetries: [] }, "defineModel"],
    ["checkUniqueness", { upToSymmetry: true }, "countClasses"],
    ["findSolution", { order: "lexicographic" }, "solutions"],
    ["solutions", { classes: true }, "upToSymmetry"],
    ["solutions", { seed: 1 }, "findSolution"],
    ["searchCounter", { upToSymmetry: true }, "classes: true"],
    ["hints", { marks: { require: required } }, "marks must be"],
    ["trace", { order: "textbook" }, "lexicographic"],
  ])("%s refuses %j, and names its place", (name, options, message) => {
    expect(thrown(() => core[name](three(), options)).message).toContain(message);
  });

  test("a caller's own fields, and options that cannot change the answer, are let through", () => {
    const own = { requestId: 7, tags: ["a"], limit: undefined, upToSymmetry: false };
    for (const search of searches) expect(() => search({ ...own, givens: { required, ...own } })).not.toThrow();
    expect(count(three(), { order: "lexicographic", seed: 1, timeout: 1, timeoutMs: 60_000 })).toBe(27n);
    expect(count(three(sum(all, { max: 0, requestId: 7 }, { requestId: 7 })))).toBe(1n);
    expect(count(defineModel({ ...three(), title: "mine", id: 3 }))).toBe(27n);
  });
});

describe("the caller's arrays", () => {
  const differ = (values) => new Set(values).size === values.length;

  test("a check may change its argument", () => {
    const check = (x) => x.push(x[0]) > 0 && x.every((value, at) => at === 0 || value !== x[at - 1]);
    const domains = range(4).map(() => range(3));
    expect(count(defineModel({ domains, constraints: [{ variables: range(4), check }] }))).toBe(18n);
    expect(count(three(pairwise(all, (a, b) => a.pop() < b.pop())))).toBe(1n);
  });

  test("a model keeps its constraints as they were, and still hands back the caller's own", () => {
    const constraint = { variables: [0, 1], check: differ };
    const models = [three(constraint), three(named("differ", constraint))];
    constraint.variables.push(2);
    constraint.check = () => true;
    expect(models.map((model) => count(model))).toEqual([18n, 18n]);
    expect(core.violations(models[0], [1, 1, 0])[0]).toBe(constraint);
  });

  test("a plain definition is read afresh whenever it has changed", () => {
    const plain = { domains: [range(2), range(2)], constraints: [], symmetries: [] };
    const changes = [
      () => {},
      () => plain.constraints.push({ variables: [0], check: differ }),
      () => plain.constraints[0].variables.push(1),
      () => plain.domains[1].push(2),
      () => plain.constraints.pop(),
      () => plain.symmetries.push((variable, value) => [variable, variable ? value : 1 - value]),
    ];
    const counts = changes.map((change) => [change(), countClasses(plain)][1]);
    expect(counts).toEqual([4n, 4n, 2n, 4n, 6n, 3n]);
  });

  test("a lazy search keeps the options that it was called with", () => {
    const options = { givens: { required: [[0, 0]] } };
    const [list, counter] = [solutions(three(), options), core.searchCounter(three(), options)];
    options.givens.required.push([1, 0]);
    options.limit = 1;
    expect([[...list].length, runUnits(counter).total]).toEqual([9, 9n]);
  });
});

test.each([M, -M, M - 1, 2 ** 52, 2 ** 32])("arithmetic is exact beside %d", (big) => {
  const near = big - Math.sign(big);
  const domains = [range(2), [big], range(2), [near, big]];
  const rows = [
    [0, big, 0, near],
    [1, big, 1, big],
  ];
  const listed = (constraint, options) =>
    sorted(solutions(defineModel({ domains, constraints: [constraint] }), options));
  expect(listed(table(range(4), rows))).toEqual(sorted(rows));
  const gap = sum([0, 1, 3], 1, { coefficients: [1, Math.sign(big), -Math.sign(big)] });
  expect(listed(gap, { givens: { required: [[3, near]], forbidden: [[2, 1]] } })).toEqual([String(rows[0])]);
});

describe("a rule that throws", () => {
  class Mine extends Error {}
  const fail = () => {
    throw new Mine("oops");
  };
  test.each([
    { variables: all, check: fail },
    { variables: [0], check: fail },
    { variables: all, check: () => true, propagate: fail },
    pairwise(all, fail),
    allDifferent(all, fail),
  ])("is named, in the caller's own error: %#", (constraint) => {
    const error = thrown(() => count(three(allDifferent([0]), named("my rule", constraint))));
    expect([error instanceof Mine, error.message]).toEqual([true, "constraint 1 (my rule) threw: oops"]);
  });
});

test("too many keys are refused before they are stored", () => {
  const keys = (variable, value) => range(17).map((key) => 17 * (1000 * variable + value) + key);
  const model = defineModel({ domains: new Array(1000).fill(range(1000)), constraints: [claims(range(1000), keys)] });
  expect(thrown(() => count(model))).toMatchObject({
    code: "INVALID_MODEL",
    message: `constraint 0 passes the limit of ${core.LIMITS.keys} keys`,
  });
});

describe("an iterator's timeout", () => {
  afterEach(() => vi.restoreAllMocks());

  test.each(["solutions", "hints", "trace"])("counts only the time spent inside %s", (name) => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    let steps = 0;
    for (const _ of core[name](queens(7), { timeoutMs: 1000 })) [now, steps] = [now + 1100, steps + 1];
    expect(steps).toBe([...core[name](queens(7))].length);
    const busy = () => {
      now += 400;
    };
    expect(thrown(() => [...core[name](queens(7), { timeoutMs: 1000, shouldStop: busy })]).reason).toBe("timeout");
  });
});
