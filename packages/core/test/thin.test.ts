import {
  allDifferent,
  checkUniqueness,
  defineModel,
  findSolution,
  generate,
  grade,
  howMany,
  named,
  pairwise,
  range,
  sum,
  table,
  thinClues,
  when,
} from "@puzzle-kit/core";
import slitherlink from "@puzzle-kit/pencil/slitherlink";
import { bruteForce } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { removeClues } from "../src/explain/clues.js";
import { Budget } from "../src/support/budget.js";
import { seeded, shuffled } from "../src/support/random.js";
import { tuneAtRandom } from "./learning.js";
import { RULES } from "./rules.js";
import { latin, thrown } from "./support.js";

const GRADES = ["easy", "medium", "hard", "expert"];
const RUNS = fc.readConfigureGlobal().numRuns;

/** With a context that a program has made for itself. */
const thin = (model, solution, clues, difficulty) =>
  thinClues({ difficulty, solve() {} }, model, solution, clues, (clue) => clue);

const holds = (clue, values) =>
  Array.isArray(clue) ? values[clue[0]] === clue[1] : clue.check(clue.variables.map((variable) => values[variable]));

/** The puzzle as a plugin would state it, with no switches. */
function rebuilt({ domains, constraints, hidden }, clues) {
  const rules = clues.filter((clue) => !Array.isArray(clue));
  return [
    defineModel({ domains, hidden, constraints: [...constraints, ...rules] }),
    { givens: { required: clues.filter(Array.isArray) } },
  ];
}

/** A clue of any kind that these values keep. */
function clueFor(random, domains, values) {
  const [a, b, c] = shuffled(range(domains.length), random);
  const scope = c === undefined ? [a, b] : [a, b, c];
  const own = scope.map((variable) => values[variable]);
  const any = (variable) => [variable, domains[variable][random(domains[variable].length)]];
  const some = scope.map(any);
  const order = Math.sign(values[a] - values[b]);
  const kinds = [
    () => [a, values[a]],
    () => ({ variables: [a, b], check: ([x, y]) => Math.sign(x - y) === order }),
    () => ({ variables: [a], check: ([x]) => (x - values[a]) % 2 === 0 }),
    () => sum([a, b], values[a] + values[b]),
    () => sum(scope, { max: own.reduce((x, y) => x + y) }),
    () => table(scope, [own, ...range(random(8)).map(() => scope.map((variable) => any(variable)[1]))]),
    () => howMany(some, some.filter((choice) => holds(choice, values)).length),
    () => when(any(a), [b, values[b]]),
    () => allDifferent(scope),
    () => pairwise([a, b], ([, x], [, y]) => Math.abs(x - y) === Math.abs(values[a] - values[b])),
  ];
  const clue = kinds[random(kinds.length)]();
  return holds(clue, values) ? clue : clueFor(random, domains, values);
}

/** A random rule of any kind, as the model's own or as a clue, with some variables hidden. */
function smallCase(random) {
  const makers = Object.values(RULES);
  const [domains, rule] = makers[random(makers.length)](random);
  const size = domains.reduce((product, domain) => product * domain.length, 1);
  const all = domains.length < 2 || size > 3000 ? [] : bruteForce(defineModel({ domains, constraints: [] }));
  const passing = all.filter((values) => holds(rule, values));
  if (passing.length === 0) return smallCase(random);
  const solution = passing[random(passing.length)];
  const isClue = random(3) === 0;
  const hidden = random(2) ? [] : range(domains.length).filter(() => random(3) === 0);
  const model = defineModel({ domains, constraints: isClue ? [] : [rule], hidden });
  const drawn = range(random(6 * domains.length)).map(() => clueFor(random, domains, solution));
  const clues = shuffled([...drawn, ...(isClue ? [rule] : [])], random);
  const isUnique = (some) =>
    (isClue ? all : passing).every(
      (values) =>
        values.every((value, variable) => hidden.includes(variable) || value === solution[variable]) ||
        !some.every((clue) => holds(clue, values)),
    );
  return { model, solution, clues, isUnique };
}

const byEngine = (model) => (some) => checkUniqueness(...rebuilt(model, some)).verdict === "unique";

/** A Latin square with signs, cages and digits: large enough for every grade. */
function squareCase(random) {
  const n = 4 + random(2);
  const model = latin(n);
  const solution = findSolution(model, { seed: random(1e6) });
  const style = random(4);
  const clues = range(n * n).flatMap((cell) =>
    [cell + n, cell + 1]
      .filter((next) => next < n * n && (next > cell + 1 || next % n > 0))
      .map((next) => {
        const pair = solution[cell] < solution[next] ? [cell, next] : [next, cell];
        const kind = style < 3 ? style : random(3);
        if (kind === 0) return { variables: pair, check: ([x, y]) => x < y };
        return kind === 1 ? sum(pair, solution[cell] + solution[next]) : [cell, solution[cell]];
      }),
  );
  return { model, solution, clues: shuffled(clues, random), isUnique: byEngine(model) };
}

/** A Slitherlink, whose model has a loop and hidden variables. */
function loopCase(random) {
  const n = 4;
  const model = slitherlink.model({ grid: range(n).map(() => range(n).map(() => null)) });
  const solution = findSolution(model, { seed: random(1e6) });
  const clues = range(n * n).map((cell) => {
    const left = n * (n + 1) + cell + Math.floor(cell / n);
    const sides = [cell, cell + n, left, left + 1].map((side) => [side, 1]);
    return howMany(sides, sides.filter((side) => holds(side, solution)).length);
  });
  return { model, solution, clues: shuffled(clues, random), isUnique: byEngine(model) };
}

test("with no limit on difficulty, it keeps the clues that brute force keeps", () => {
  let thinned = 0;
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      const random = seeded(seed);
      const { model, solution, clues, isUnique } = smallCase(random);
      let expected = isUnique(clues) ? clues : undefined;
      for (const clue of expected ?? []) {
        const rest = expected.filter((other) => other !== clue);
        if (isUnique(rest)) expected = rest;
      }
      tuneAtRandom(random);
      const places = (some) => some?.map((clue) => clues.indexOf(clue));
      expect(places(thin(model, solution, clues))).toEqual(places(expected));
      if (expected?.length > 1) thinned++;
    }),
    { numRuns: 3 * RUNS },
  );
  expect(thinned).toBeGreaterThan(RUNS / 2);
});

describe.each([
  ["random rules", smallCase, 0.6],
  ["Latin squares", squareCase, 0.1],
  ["Slitherlinks", loopCase, 0.1],
])("%s", (_name, draw, share) => {
  test.each(GRADES)("rebuilt from the clues kept for %s, are unique, minimal and no harder", (most) => {
    let thinned = 0;
    fc.assert(
      fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
        const { model, solution, clues, isUnique } = draw(seeded(seed));
        const isFit = (some) =>
          isUnique(some) && GRADES.indexOf(grade(...rebuilt(model, some))) <= GRADES.indexOf(most);
        const kept = thin(model, solution, clues, most);
        expect(kept !== undefined).toBe(isFit(clues));
        if (!kept) return;
        thinned++;
        expect(isFit(kept)).toBe(true);
        expect(kept.filter((clue) => isFit(kept.filter((other) => other !== clue)))).toEqual([]);
      }),
      { numRuns: Math.ceil(share * RUNS) },
    );
    expect(thinned).toBeGreaterThan(0);
  });
});

test.each(GRADES.slice(0, 2))("removeClues aims at %s as a player would see it, whatever propagation knows", (most) => {
  const random = seeded(1);
  for (const draw of [squareCase, loopCase, squareCase, squareCase, squareCase, squareCase]) {
    const { model: blank, solution, clues } = draw(random);
    const [model] = rebuilt(blank, clues.slice(0, 10));
    const { required } = removeClues(model, solution, most, random, new Budget());
    const isFit = (some) =>
      byEngine(model)(some) && GRADES.indexOf(grade(...rebuilt(model, some))) <= GRADES.indexOf(most);
    expect(isFit(required)).toBe(true);
    expect(required.filter((clue) => isFit(required.filter((other) => other !== clue)))).toEqual([]);
  }
});

describe("thinClues", () => {
  const trio = defineModel({ domains: range(3).map(() => range(3)), constraints: [allDifferent(range(3))] });
  const less = (a, b) => ({ variables: [a, b], check: ([x, y]) => x < y });

  test("gives back the caller's own clues, having lost the earlier ones first", () => {
    const clues = [{ digit: [0, 0] }, { sign: [0, 2] }, { sign: [0, 1] }, { sign: [1, 2] }];
    const conditionOf = ({ digit, sign }) => digit ?? less(...sign);
    const from = (list) => thinClues({ solve() {} }, trio, [0, 1, 2], list, conditionOf);
    expect(from(clues)).toEqual(clues.slice(2));
    expect(from([...clues.slice(1), clues[0]])).toEqual([clues[3], clues[0]]);
  });

  test("keeps one of two equal clues, and none where the rules need none", () => {
    const twice = less(0, 1);
    expect(thin(trio, [0, 1, 2], [twice, twice, less(1, 2)])).toHaveLength(2);
    const [fixed] = rebuilt(trio, [less(0, 1), less(1, 2)]);
    expect([thin(fixed, [0, 1, 2], []), thin(fixed, [0, 1, 2], [twice]), thin(trio, [0, 1, 2], [])]).toEqual([
      [],
      [],
      undefined,
    ]);
  });

  test("does not read the solution's hidden values, but needs some that keep all the clues", () => {
    const model = defineModel({ domains: [range(3), range(3)], constraints: [less(0, 1)], hidden: [1] });
    expect(thin(model, [0, 7], [[1, 1]])).toEqual([[1, 1]]);
    expect(
      thrown(() =>
        thin(
          model,
          [0, 1],
          [
            [1, 1],
            [1, 2],
          ],
        ),
      ).message,
    ).toBe("the solution breaks clue 1 ([1,2])");
  });

  test.each([
    [[0, 1, 1], [], "needs a solution, but got [0,1,1]"],
    [[0, 1], [], "needs a solution"],
    [[0, 1, 3], [], "needs a solution"],
    [undefined, [], "needs a solution"],
    [[0, 1, 2], [less(0, 1), named("the last sign", less(2, 1))], "the solution breaks clue 1 (the last sign)"],
    [[0, 1, 2], [[0, 1]], "the solution breaks clue 0 ([0,1])"],
    [[0, 1, 2], [[0, 9]], "clue 0 is [0,9], which is no"],
    [[0, 1, 2], [less(0, 1), less(2, 3)], "clue 1 is an object, which is no"],
    [[0, 1, 2], [undefined], "clue 0 is undefined"],
    [[0, 1, 2], new Set(), "write thinClues(context, model"],
  ])("refuses %j with bad clues, case %#", (solution, clues, message) => {
    expect(thrown(() => thin(trio, solution, clues))).toMatchObject({
      code: "INVALID_INPUT",
      message: expect.stringContaining(message),
    });
  });

  test("obeys the limits of generate", () => {
    const { model, solution, clues } = loopCase(seeded(1));
    let finished = 0;
    const hook = (context) => {
      thinClues({ ...context }, model, solution, clues, (clue) => clue);
      finished++;
    };
    const error = thrown(() => generate({ name: "loops", generate: hook }, 4, { maxNodes: 3 }).next());
    expect([error.reason, finished]).toEqual(["maxNodes", 0]);
  });
});
