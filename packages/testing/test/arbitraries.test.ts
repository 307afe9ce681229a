import { allDifferent, defineModel, range } from "@puzzle-kit/core";
import { bruteForce, givensArbitrary, modelArbitrary, symmetricModelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const share = (items, wanted) => items.filter(wanted).length / items.length;
const assignments = (model) => model.domains.reduce((all, domain) => all * domain.length, 1);
const choicesOf = (model) => model.domains.flatMap((domain, variable) => domain.map((value) => [variable, value]));
const kindsOf = (models) => new Set(models.flatMap((m) => m.constraints.map(({ name }) => name.split(" ")[0])));
const KINDS = new Set(
  "allDifferent claims pairwise sum table check propagator howMany when sequence circuit connected acyclic loop regions".split(
    " ",
  ),
);
const unhidden = (model) => defineModel({ ...model, hidden: undefined });
const isLast = ({ domains, hidden = [] }) => hidden.every((variable) => variable >= domains.length - hidden.length);

function isSelective(model) {
  const found = bruteForce(model).length;
  return found > 0 && found < assignments(model);
}

/** Every element of the group, as the images of the model's choices. */
function elementsOf(model) {
  const elements = new Map([[`${choicesOf(model)}`, choicesOf(model)]]);
  for (const element of elements.values()) {
    for (const symmetry of model.symmetries) {
      const product = element.map((choice) => symmetry(...choice));
      elements.set(`${product}`, product);
    }
  }
  return [...elements.values()];
}

describe("bruteForce", () => {
  const model = defineModel({ domains: [[2, 0, 1], range(2)], constraints: [allDifferent([0, 1])] });

  test("lists in lexicographic order, within the givens", () => {
    expect(bruteForce(model).join(" ")).toBe("0,1 1,0 2,0 2,1");
    expect(bruteForce(model, { givens: { required: [[0, 2]], forbidden: [[1, 0]] } })).toEqual([[2, 1]]);
    expect(bruteForce(model, { givens: { required: range(2).map((value) => [0, value]) } })).toEqual([]);
  });

  test("handles no variables, no values, and a constraint on nothing", () => {
    expect(bruteForce(defineModel({ domains: [], constraints: [] }))).toEqual([[]]);
    expect(bruteForce(defineModel({ domains: [[1], []], constraints: [] }))).toEqual([]);
    expect(bruteForce(defineModel({ domains: [], constraints: [{ variables: [], check: () => false }] }))).toEqual([]);
  });

  test("gives each visible solution once, in the order of the visible values, with its least completion", () => {
    const helped = defineModel({ ...model, hidden: [0] });
    expect(bruteForce(helped).join(" ")).toBe("1,0 0,1");
    expect(bruteForce(helped, { givens: { forbidden: [[0, 1]] } }).join(" ")).toBe("2,0 0,1");
    expect(bruteForce(helped, { givens: { required: [[0, 1]] } })).toEqual([[1, 0]]);
    expect(bruteForce(defineModel({ ...model, hidden: [1, 0] }))).toEqual([[0, 1]]);
    expect(bruteForce(defineModel({ domains: [[1], []], constraints: [], hidden: [1] }))).toEqual([]);
  });

  test("with hidden variables, finds the visible parts of all full solutions", () => {
    fc.assert(
      fc.property(modelArbitrary({ hidden: "any" }), (model) => {
        const shown = (solution) => `${solution.filter((_, variable) => !model.hidden?.includes(variable))}`;
        const [full, found] = [bruteForce(unhidden(model)), bruteForce(model)];
        expect(found.map(shown).sort()).toEqual([...new Set(full.map(shown))].sort());
        expect(full.map(String)).toEqual(expect.arrayContaining(found.map(String)));
      }),
    );
  });

  test("ignores propagators", () => {
    const liar = { variables: [0], check: () => true, propagate: (domains) => domains.fail() };
    expect(bruteForce(defineModel({ domains: [range(3)], constraints: [liar] }))).toHaveLength(3);
  });
});

describe("modelArbitrary", () => {
  const models = fc.sample(modelArbitrary(), 400);

  test("uses every kind of constraint and awkward domains", () => {
    expect(kindsOf(models)).toEqual(KINDS);
    const domains = models.flatMap((model) => model.domains);
    expect(domains.some((domain) => domain.length === 0)).toBe(true);
    expect(domains.some(([first, second]) => first > second && second < 0)).toBe(true);
  });

  test("nests every kind, and some of them three deep", () => {
    const rules = fc.sample(modelArbitrary(), 1500).flatMap((model) =>
      fc
        .stringify(model)
        .split(/named\("\w+", \w*/)
        .slice(1),
    );
    const nested = new Set(rules.flatMap((rule) => rule.match(/\w+(?=\()/g)));
    for (const kind of KINDS) if (kind !== "check" && kind !== "propagator") expect(nested).toContain(kind);
    for (const method of ["check:", "propagate("]) {
      expect(rules.some((rule) => rule.startsWith("(") && rule.includes(method))).toBe(true);
    }
    expect(rules.some((rule) => /(when|howMany)\(\[?[a-z]/.test(rule))).toBe(true);
  });

  test("mostly gives models where some assignments are solutions and some are not", () => {
    expect(share(models, isSelective)).toBeGreaterThan(0.55);
    expect(share(models, (model) => bruteForce(model).length === 0)).toBeGreaterThan(0.03);
  });
});

describe.each([
  ["modelArbitrary", modelArbitrary],
  ["symmetricModelArbitrary", symmetricModelArbitrary],
])("the hidden variables of %s", (_name, arbitrary) => {
  test("by default come last and change no list", () => {
    const models = fc.sample(arbitrary({ hidden: "determined" }), 200).filter(({ hidden }) => hidden?.length);
    expect(models.length).toBeGreaterThan(20);
    for (const model of models) {
      expect(isLast(model)).toBe(true);
      expect(bruteForce(model).join(" ")).toBe(bruteForce(unhidden(model)).join(" "));
    }
  });

  test("on request stand anywhere and have several completions, or are absent", () => {
    const models = fc.sample(arbitrary({ hidden: "any" }), 100);
    expect(share(models, (model) => !isLast(model))).toBeGreaterThan(0.3);
    expect(share(models, (model) => bruteForce(model).length < bruteForce(unhidden(model)).length)).toBeGreaterThan(
      0.3,
    );
    expect(share(models, (model) => bruteForce(model).length > 1)).toBeGreaterThan(0.4);
    expect(share(fc.sample(arbitrary(), 50), ({ hidden }) => hidden?.length)).toBe(0);
    for (const options of [{ hidden: true }, "any"]) expect(() => arbitrary(options)).toThrow('{ hidden: "none" }');
  });
});

test("givensArbitrary names hidden variables only on request", () => {
  const model = defineModel({ domains: [range(2), range(2)], constraints: [], hidden: [0] });
  const named = (options) =>
    fc.sample(givensArbitrary(model, options), 50).flatMap((givens) =>
      Object.values(givens)
        .flat()
        .map(([variable]) => variable),
    );
  expect([new Set(named()), new Set(named({ hidden: "any" }))]).toEqual([new Set([1]), new Set([0, 1])]);
});

describe("symmetricModelArbitrary", () => {
  const models = fc.sample(symmetricModelArbitrary(), 250);

  test("declares permutations of the choices that map solutions to solutions", () => {
    for (const model of [...models, ...fc.sample(symmetricModelArbitrary({ hidden: "any" }), 60)]) {
      const all = bruteForce(unhidden(model));
      const isHidden = ([variable]) => model.hidden?.includes(variable);
      for (const symmetry of model.symmetries) {
        const choices = choicesOf(model);
        expect(choices.map((choice) => `${symmetry(...choice)}`).sort()).toEqual(choices.map(String).sort());
        expect(choices.map((choice) => isHidden(symmetry(...choice)))).toEqual(choices.map(isHidden));
        const images = all.map((solution) => {
          const image = [];
          for (const [variable, value] of solution.map((x, i) => symmetry(i, x))) image[variable] = value;
          return `${image}`;
        });
        expect(images.sort().join(" ")).toBe(all.map(String).sort().join(" "));
      }
    }
  });

  test("covers every kind of constraint, groups small and large, and values that change variable", () => {
    expect(kindsOf(models)).toEqual(KINDS);
    expect(share(models, isSelective)).toBeGreaterThan(0.6);
    const orders = models.map((model) => elementsOf(model).length);
    expect(share(orders, (order) => order === 2)).toBeGreaterThan(0.05);
    expect(share(orders, (order) => order > 100)).toBeGreaterThan(0.04);
    const splits = ({ symmetries, domains: [[a, b]] }) => symmetries.some((move) => move(0, a)[0] !== move(0, b)[0]);
    expect(share(models, splits)).toBeGreaterThan(0.1);
  });

  test("givensArbitrary often keeps a part of the group, and often leaves solutions", () => {
    const cases = models
      .map((model, seed) => ({ model, givens: fc.sample(givensArbitrary(model), { numRuns: 1, seed })[0] }))
      .filter(({ givens }) => givens.required || givens.forbidden);
    const keepsPart = ({ model, givens: { required = [], forbidden = [] } }) => {
      const names = choicesOf(model).map(String);
      const keeps = (element, set) => set.every((c) => set.some((d) => `${d}` === `${element[names.indexOf(`${c}`)]}`));
      const group = elementsOf(model);
      const kept = group.filter((element) => keeps(element, required) && keeps(element, forbidden)).length;
      return kept > 1 && kept < group.length;
    };
    expect(share(cases, keepsPart)).toBeGreaterThan(0.2);
    expect(share(cases, ({ model, givens }) => bruteForce(model, { givens }).length > 0)).toBeGreaterThan(0.4);
  });
});

test("a nested claims over an empty domain can be drawn", () => {
  const models = fc.sample(modelArbitrary({ hidden: "any" }), { seed: 0, numRuns: 100 });
  expect(models.filter(({ domains }) => domains.some(({ length }) => length === 0))).not.toEqual([]);
});
