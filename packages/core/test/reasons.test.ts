import {
  allDifferent,
  claims,
  defineModel,
  findContradiction,
  grade,
  hints,
  howMany,
  named,
  pairwise,
  range,
  sequence,
  sum,
  table,
  when,
} from "@puzzle-kit/core";
import { bruteForce, givensArbitrary, modelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isSatisfiable, narrowed, unfounded } from "./reasons.js";
import { withGivens } from "./support.js";

const runs = (times = 1) => ({ numRuns: times * fc.readConfigureGlobal().numRuns });
const tuples = (lists) => lists.reduce((all, list) => all.flatMap((row) => list.map((value) => [...row, value])), [[]]);

/** Ways to state any rule, given its check and the values that each variable may take. */
const ANY = [
  (variables, check) => ({ variables, check }),
  (variables, check, values) =>
    table(
      variables,
      tuples(variables.map(() => values)).filter((row) => check(row)),
    ),
  (variables, check) => howMany([{ variables, check: (row) => !check(row) }], 0),
  (variables, check) => when({ variables, check: (row) => !check(row) }, howMany([], 1)),
  (variables, check) =>
    sequence(variables, {
      start: "",
      next: (seen, value) => `${seen} ${value}`,
      accepts: (seen) => check(seen.trim().split(" ").map(Number)),
    }),
  (variables, check) => ({
    variables,
    check,
    propagate(domains) {
      const lists = variables.map((each) =>
        range(domains.min(each), domains.max(each) + 1).filter((value) => domains.has(each, value)),
      );
      const rows = tuples(lists).filter((row) => check(row));
      lists.forEach((list, at) => {
        for (const value of list) if (!rows.some((row) => row[at] === value)) domains.remove(variables[at], value);
      });
    },
  }),
];

const total = (row) => row.reduce((a, b) => a + b, 0);
/** Each gives a rule that the planted values keep: its check, and then the builders' own ways to state it. */
const RULES = [
  ([a, b], planted) => {
    const pair = planted[a] < planted[b] ? [a, b] : [b, a];
    const gap = +(planted[a] !== planted[b]);
    const ways = [pairwise(pair, ([, x], [, y]) => x + gap <= y), sum(pair, { max: -gap }, { coefficients: [1, -1] })];
    return [pair, ([x, y]) => x + gap <= y, ways];
  },
  (variables, planted) => {
    const apart = variables.filter(
      (each, at) => variables.findIndex((other) => planted[other] === planted[each]) === at,
    );
    const ways = [
      allDifferent(apart),
      pairwise(apart, ([, x], [, y]) => x !== y),
      claims(apart, (_, value) => [`v${value}`]),
    ];
    return [apart, (row) => new Set(row).size === row.length, ways];
  },
  (variables, planted, values) => {
    const value = planted[variables[0]];
    const times = variables.filter((each) => planted[each] === value).length;
    const quotas = [{ key: "it", min: times, max: times }];
    const ways = [
      howMany(
        variables.map((each) => [each, value]),
        times,
      ),
      claims(variables, (_, own) => (own === value ? ["it"] : []), { quotas }),
      ...(values.length === 2 ? [sum(variables, total(variables.map((each) => planted[each])))] : []),
    ];
    return [variables, (row) => row.filter((own) => own === value).length === times, ways];
  },
  (variables, planted) => {
    const target = total(variables.map((each) => planted[each]));
    return [variables, (row) => total(row) === target, [sum(variables, target)]];
  },
];

/** One puzzle with a solution, in two spellings. */
const respelled = fc.tuple(fc.integer({ min: 4, max: 8 }), fc.integer({ min: 2, max: 4 })).chain(([count, size]) => {
  const values = range(size);
  const rule = fc.record({
    kind: fc.constantFrom(...RULES),
    scope: fc.shuffledSubarray(range(count), { minLength: 2, maxLength: Math.min(count, 7 - size + 1) }),
    spellings: fc.tuple(fc.nat(), fc.nat()),
  });
  const planted = fc.array(fc.constantFrom(...values), { minLength: count, maxLength: count });
  return fc
    .tuple(planted, fc.array(rule, { minLength: 3, maxLength: 10 }), fc.subarray(range(count), { maxLength: 2 }))
    .map(([solution, rules, given]) => {
      const spell = (side) =>
        rules.map(({ kind, scope, spellings }, index) => {
          const [variables, check, own] = kind(scope, solution, values);
          const way = spellings[side] % (own.length + ANY.length);
          return named(`rule #${index};`, own[way] ?? ANY[way - own.length](variables, check, values));
        });
      const models = [0, 1].map((side) =>
        defineModel({ domains: solution.map(() => values), constraints: spell(side) }),
      );
      return { models, givens: { required: given.map((each) => [each, solution[each]]) } };
    });
});

const story = (model, givens) => ({
  grade: grade(model, { givens }),
  steps: [...hints(model, { givens })].map(({ constraints, reason: _, ...step }) => ({
    ...step,
    rules: constraints.map(({ name }) => name),
  })),
});

describe("hints", () => {
  test("and grades are the same however the rules are spelled", () => {
    fc.assert(
      fc.property(respelled, ({ models: [one, other], givens }) => {
        expect(story(other, givens)).toEqual(story(one, givens));
      }),
      runs(),
    );
  });

  test("on bits are all singles just where the grade is easy", () => {
    const rule = fc.tuple(fc.shuffledSubarray(range(7), { minLength: 2, maxLength: 5 }), fc.nat(3));
    const planted = fc.array(fc.nat(1), { minLength: 7, maxLength: 7 });
    const puzzle = fc.tuple(planted, fc.array(rule, { minLength: 4, maxLength: 8 }));
    fc.assert(
      fc.property(puzzle, ([solution, rules]) => {
        const constraints = rules.map(([scope, way]) => {
          const coefficients = scope.map((_, place) => 1 + (way & 1) * place);
          const weigh = (row) => total(row.map((bit, place) => bit * coefficients[place]));
          const target = weigh(scope.map((each) => solution[each]));
          return way < 2 ? sum(scope, target, { coefficients }) : ANY[4](scope, (row) => weigh(row) === target);
        });
        fc.pre(new Set(rules.flatMap(([scope]) => scope)).size === 7);
        const model = defineModel({ domains: solution.map(() => [0, 1]), constraints });
        expect(grade(model) === "easy").toBe([...hints(model)].every(({ technique }) => technique === "single"));
      }),
      runs(),
    );
  });

  test("follow from their own constraints and what was shown, and name the first of them", () => {
    fc.assert(
      fc.property(respelled, ({ models: [model], givens }) => {
        const path = [...hints(model, { givens })];
        expect(unfounded(model, givens, path)).toEqual([]);
        const placed = [
          ...givens.required,
          ...path.filter(({ action }) => action === "place").map(({ choice }) => choice),
        ];
        expect(placed.map(([variable]) => variable)).toEqual(
          expect.arrayContaining(model.constraints.flatMap(({ variables }) => variables)),
        );
        for (const { reason, constraints } of path) expect(reason).toContain(constraints[0]?.name ?? "guess");
      }),
      runs(),
    );
  });

  test("follow in the same way in any model, with hidden variables too", () => {
    const hiding = withGivens(modelArbitrary()).chain(([model, givens]) =>
      fc
        .subarray(range(model.domains.length), { maxLength: Math.min(2, model.domains.length) })
        .map((hidden) => [defineModel({ ...model, hidden }), givens]),
    );
    fc.assert(
      fc.property(hiding, ([model, givens]) => {
        fc.pre(bruteForce(model, { givens }).length > 0);
        expect(unfounded(model, givens, [...hints(model, { givens })])).toEqual([]);
      }),
      runs(),
    );
  });

  test("treat a rule behind a given switch as that rule, or as absent", () => {
    fc.assert(
      fc.property(
        respelled,
        fc.infiniteStream(fc.boolean()),
        fc.boolean(),
        ({ models: [model], givens }, flips, isHidden) => {
          const isOn = model.constraints.map(() => flips.next().value);
          const switches = isOn.map((_, index) => model.domains.length + index);
          const switched = defineModel({
            domains: [...model.domains, ...switches.map(() => [0, 1])],
            constraints: model.constraints.map((rule, index) => named(rule.name, when([switches[index], 1], rule))),
            hidden: isHidden ? switches : [],
          });
          const bare = defineModel({ ...model, constraints: model.constraints.filter((_, index) => isOn[index]) });
          const required = [...givens.required, ...switches.map((each, index) => [each, +isOn[index]])];
          expect(story(switched, { required })).toEqual(story(bare, givens));
        },
      ),
      runs(),
    );
  });

  test("show what a sum rules out before they rely on it", () => {
    const less = (a, b) => named(`${"abc"[a]} < ${"abc"[b]}`, sum([a, b], { max: -1 }, { coefficients: [1, -1] }));
    const model = defineModel({
      domains: range(3).map(() => [1, 2, 3]),
      constraints: [less(0, 1), less(1, 2)],
      names: [..."abc"],
    });
    expect([...hints(model)].map(({ reason }) => reason)).toEqual([
      'a = 3 would leave nothing for b, by "a < b"',
      'b = 1 would leave nothing for a, by "a < b"',
      'b = 3 would leave nothing for c, by "b < c"',
      'b can only take 2, by "a < b" and "b < c"',
      'a can only take 1, by "a < b"',
      'c can only take 3, by "b < c"',
    ]);
    expect(grade(model)).toBe("medium");
  });

  test.each([10, 40])("read exactly one of %i switches alike from a sum, howMany and claims", (size) => {
    const all = range(size);
    const spellings = [
      sum(all, 1),
      howMany(
        all.map((each) => [each, 0]),
        size - 1,
      ),
      claims(all, (_, on) => (on ? [0] : []), { quotas: [{ key: 0, min: 1, max: 1 }] }),
    ];
    for (const rule of spellings) {
      const model = defineModel({ domains: all.map(() => [0, 1]), constraints: [rule] });
      const givens = { required: [[3, 1]] };
      const rest = all
        .filter((each) => each !== 3)
        .map((each) => ({ action: "place", choice: [each, 0], constraints: [rule] }));
      expect([...hints(model, { givens })].sort((a, b) => a.choice[0] - b.choice[0])).toMatchObject(rest);
      expect([
        ...hints(defineModel({ ...model, wording: { isBlank: (_, value) => value === 0 } }), { givens }),
      ]).toEqual([]);
      const path = [...hints(model, { givens: { required: all.slice(1).map((each) => [each, 0]) } })];
      expect(path).toMatchObject([{ action: "place", choice: [0, 1], technique: "single", constraints: [rule] }]);
    }
  });

  test("use a rule's own sentence, unless it declines", () => {
    const reasons = (sentence) => {
      const rule = named("rising", { variables: [0, 1], check: ([a, b]) => a < b }, sentence);
      return [...hints(defineModel({ domains: [range(2), range(2)], constraints: [rule] }))].map(
        ({ reason }) => reason,
      );
    };
    expect(reasons("the first is less")).toEqual(["the first is less", "the first is less"]);
    expect(reasons(({ action, choice }) => (choice[0] === 0 ? `${action} ${choice}` : undefined))).toEqual([
      "place 0,0",
      'variable 1 can only take 1, by "rising"',
    ]);
  });
});

describe("a mistake", () => {
  test("follows from its constraints, the givens and the other marks", () => {
    const marked = respelled.chain(({ models: [model], givens }) =>
      givensArbitrary(model).map((marks) => [model, givens, marks]),
    );
    fc.assert(
      fc.property(marked, ([model, givens, marks]) => {
        const all = narrowed(narrowed(model.domains, givens), marks);
        for (const { technique, constraints } of hints(model, { givens, marks })) {
          if (technique !== "mistake") break;
          expect(isSatisfiable(all, constraints)).toBe(false);
        }
      }),
      runs(),
    );
  });

  test("is told the rule or the given that it breaks", () => {
    const constraints = [named("the row", allDifferent([0, 1, 2])), named("c is odd", table([2], [[1], [3]]))];
    const model = defineModel({ domains: range(3).map(() => [1, 2, 3]), constraints, names: [..."abc"] });
    const reason = (marks) => hints(model, { givens: { required: [[0, 1]] }, marks }).next().value.reason;
    expect(reason({ required: [[1, 1]] })).toBe('no solution has b = 1: it breaks "the row", given a = 1');
    expect(reason({ required: [[0, 2]] })).toBe("no solution has a = 2: it is impossible, given a = 1");
    expect(reason({ required: [[1, 3]] })).toBe(
      'no solution has b = 3: it leaves no way to keep "the row" and "c is odd", given a = 1',
    );
  });

  test("is not blamed for a rule that other marks break", () => {
    const constraints = [
      named("the row", allDifferent([0, 1, 2])),
      named("c is odd", table([2], [[1], [3]])),
      named("the column", allDifferent([3, 4])),
    ];
    const model = defineModel({ domains: range(5).map(() => [1, 2, 3]), constraints, names: [..."abcde"] });
    const required = [1, 3, 4].map((variable) => [variable, 3]);
    const [first, second] = hints(model, { givens: { required: [[0, 1]] }, marks: { required } });
    expect(first.reason).toBe('no solution has b = 3: it leaves no way to keep "the row" and "c is odd", given a = 1');
    expect(second.constraints).toEqual([constraints[2]]);
  });
});

describe("a contradiction", () => {
  test("names rules that are enough, and all needed", () => {
    const clashing = respelled.chain(({ models: [model] }) => givensArbitrary(model).map((givens) => [model, givens]));
    fc.assert(
      fc.property(fc.oneof(withGivens(modelArbitrary()), clashing), ([model, givens]) => {
        const found = findContradiction(model, { givens });
        if (!found) return;
        const domains = narrowed(model.domains, found);
        expect(isSatisfiable(domains, found.constraints)).toBe(false);
        for (const rule of found.constraints) {
          expect(model.constraints).toContain(rule);
          expect(
            isSatisfiable(
              domains,
              found.constraints.filter((other) => other !== rule),
            ),
          ).toBe(true);
        }
      }),
      runs(),
    );
  });

  const staff = ["Ann", "Bob", "Cy", "Di"];
  const rota = (shifts, wording?) => {
    const caps = staff.map((name, who) =>
      named(
        `${name}'s cap`,
        howMany(
          range(shifts).map((shift) => [shift, who]),
          { max: 2 },
        ),
      ),
    );
    const rests = range(1, shifts).map((shift) => named(`rest ${shift}`, allDifferent([shift - 1, shift])));
    const names = range(shifts).map((shift) => `shift ${shift + 1}`);
    return {
      caps,
      model: defineModel({ domains: names.map(() => range(4)), constraints: [...rests, ...caps], names, wording }),
    };
  };

  test("of 4 staff, 10 shifts and at most 2 each is the caps", () => {
    const { caps, model } = rota(10);
    const reason = `no solution keeps "Ann's cap", "Bob's cap", "Cy's cap" and "Di's cap"`;
    expect(findContradiction(model)).toEqual({ required: [], forbidden: [], constraints: caps, reason });
  });

  test("words a forbidden choice as the model does, or plainly", () => {
    const givens = {
      forbidden: range(4)
        .map((who) => [0, who])
        .slice(1),
      required: [[1, 0]],
    };
    const ruledOut = (shift, who) => `${staff[who]} is away for shift ${shift + 1}`;
    expect(findContradiction(rota(4, { ruledOut }).model, { givens }).reason).toContain(
      'keeps "rest 1" when Bob is away for shift 1,',
    );
    expect(findContradiction(rota(4).model, { givens }).reason).toContain(
      "when shift 1 is not 1, shift 1 is not 2 and",
    );
  });

  test("is found among thousands of rules, in little work", () => {
    const side = 40;
    const apart = (a, b) => allDifferent([a, b]);
    const grid = range(side * side).flatMap((cell) => [
      ...(cell % side > 0 ? [apart(cell - 1, cell)] : []),
      ...(cell >= side ? [apart(cell - side, cell)] : []),
    ]);
    const [a, b] = [25 * side + 20, 26 * side + 20];
    const model = defineModel({
      domains: range(side * side).map(() => range(3)),
      constraints: [...grid, apart(a, b + 1), apart(a + 1, b)],
    });
    const { constraints } = findContradiction(model, { maxNodes: 500_000 });
    expect(constraints).toHaveLength(6);
  });

  test("may be a whole long chain", () => {
    const ring = range(501).map((at) => allDifferent([at, (at + 1) % 501]));
    const model = defineModel({ domains: ring.map(() => [0, 1]), constraints: ring });
    expect(findContradiction(model, { maxNodes: 100 }).constraints).toEqual(ring);
  });
});
