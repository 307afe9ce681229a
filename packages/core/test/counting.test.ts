// Models with no solution, for a short reason that no search would find.
import {
  allDifferent,
  checkUniqueness,
  claims,
  count,
  defineModel,
  findSolution,
  howMany,
  isSolution,
  optimize,
  pairwise,
  parseInstances,
  range,
  sum,
} from "@puzzle-kit/core";
import polyomino from "@puzzle-kit/polyomino";
import { bruteForce, modelArbitrary } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findShortage } from "../src/engine/counting.js";
import { State } from "../src/engine/state.js";
import { prepare } from "../src/network/problem.js";
import { seeded } from "../src/support/random.js";
import { bits, board, complete, tours } from "./graphs.js";
import { withGivens } from "./support.js";
import { randomChoice } from "./tangles.js";

const alike = (size, values, constraints) => defineModel({ domains: range(size).map(() => values), constraints });
const pigeons = (rule) => (holes) =>
  alike(
    15,
    range(holes),
    complete(15).pairs.flatMap((pair) => rule(pair, holes)),
  );
const shifts = (rule) => (most) =>
  alike(
    28,
    range(6),
    range(6).map((person) => rule(person, most)),
  );
const cells = (rows, columns, inRow, inColumn) =>
  bits(rows * columns, [
    ...range(rows).map((row) => sum(range(columns * row, columns * row + columns), inRow)),
    ...range(columns).map((column) =>
      sum(
        range(rows).map((row) => columns * row + column),
        inColumn,
      ),
    ),
  ]);

function dominoes(...gaps) {
  const text = range(10).map((row) =>
    range(10)
      .map((column) => (gaps.includes(10 * row + column) ? "." : "#"))
      .join(""),
  );
  const [{ spec }] = parseInstances(polyomino, text.join("\n"), { pieces: "##", unlimited: true });
  return polyomino.model(spec);
}

/** Each makes a model from a number: the first leaves no solution, and the second just allows one. */
const FAMILIES = {
  "pigeons, by allDifferent on pairs": [pigeons((pair) => allDifferent(pair)), 14, 15],
  "pigeons, by checks": [pigeons((variables) => ({ variables, check: ([a, b]) => a !== b })), 14, 15],
  "pigeons, by pairwise on pairs": [pigeons((pair) => pairwise(pair, ([, a], [, b]) => a !== b)), 14, 15],
  "pigeons, by one pairwise": [
    (holes) => alike(15, range(holes), [pairwise(range(15), ([, a], [, b]) => a !== b)]),
    14,
    15,
  ],
  "pigeons, by howMany on pairs": [
    pigeons((pair, holes) =>
      range(holes).map((hole) =>
        howMany(
          pair.map((each) => [each, hole]),
          { max: 1 },
        ),
      ),
    ),
    14,
    15,
  ],
  "pigeons, by sums of bits": [(holes) => cells(15, holes, 1, { max: 1 }), 14, 15],
  "pigeons that may take several holes": [(holes) => cells(15, holes, { min: 1 }, { max: 1 }), 14, 15],
  "shifts, by claims": [
    shifts((person, max) =>
      claims(range(28), (_shift, who) => (who === person ? [0] : []), { quotas: [{ key: 0, min: 0, max }] }),
    ),
    4,
    5,
  ],
  "shifts, by howMany": [
    shifts((person, max) =>
      howMany(
        range(28).map((shift) => [shift, person]),
        { max },
      ),
    ),
    4,
    5,
  ],
  "too few shifts to go round": [
    shifts((person, min) =>
      howMany(
        range(28).map((shift) => [shift, person]),
        { min },
      ),
    ),
    5,
    4,
  ],
  "a rota of bits, with three on each shift": [(max) => cells(14, 8, 3, { max }), 5, 6],
  "different values with too small a sum": [
    (total) => alike(14, range(1, 21), [allDifferent(range(14)), sum(range(14), total)]),
    104,
    105,
  ],
  "different values with too large a sum": [
    (total) => alike(14, range(1, 21), [allDifferent(range(14)), sum(range(14), total)]),
    190,
    189,
  ],
  "signs with an odd sum": [(total) => alike(40, [1, -1], [sum(range(40), total)]), 1, 2],
  "multiples of three": [
    (total) => alike(40, range(4), [sum(range(40), total, { coefficients: range(40).map((at) => 3 + 3 * (at % 4)) })]),
    400,
    399,
  ],
  "dominoes on a board that lacks two corners": [(corner) => dominoes(0, corner), 99, 9],
  "dominoes on a board that lacks two inner squares": [(square) => dominoes(33, square), 66, 65],
  "a knight's tour of an odd board": [(side) => tours(board(side, side, 5)), 7, 6],
  "a rook's tour of an odd board": [(side) => tours(board(side, side)), 9, 8],
};

describe.each(Object.entries(FAMILIES))("%s", (_name, [make, impossible, possible]) => {
  const options = { maxNodes: 5000 };

  test("have no solution", () => {
    const model = make(impossible);
    expect(count(model, options)).toBe(0n);
    expect(checkUniqueness(model, options).verdict).toBe("none");
    expect(findSolution(model, options)).toBeUndefined();
    expect(optimize(defineModel({ ...model, objective: { goal: "minimize", score: () => 0 } }), options).status).toBe(
      "none",
    );
  });

  test("have one with a little more room", () => {
    const model = make(possible);
    expect(isSolution(model, findSolution(model, { maxNodes: 200_000 }))).toBe(true);
  });
});

describe("a shortage is found only where there is no solution", () => {
  function isShort(model, givens) {
    const { network, budget, givens: decisions } = prepare(model, { givens });
    const state = new State(network, budget);
    if (!(state.open() && state.decide(decisions) && state.propagate() && findShortage(state))) return false;
    expect(bruteForce(model, { givens })).toEqual([]);
    return true;
  }

  test("in models of every kind", () => {
    fc.assert(
      fc.property(withGivens(modelArbitrary({ hidden: "any" })), ([model, givens]) => void isShort(model, givens)),
    );
  });

  test("in models of quotas, repeats and conflicts", () => {
    let found = 0;
    const property = fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const random = seeded(seed);
      const [size, width] = [4 + random(3), 2 + random(3)];
      const domains = range(size).map(() => range(width));
      const quota = () => [{ max: 1 + random(2) }, { min: 1 + random(2) }, 1 + random(2)][random(3)];
      const column = (value) =>
        range(size).flatMap((variable) => Array([0, 2][random(14)] ?? 1).fill([variable, value]));
      const differ = (pair) =>
        [
          allDifferent(pair),
          pairwise(pair, ([, a], [, b]) => a !== b),
          howMany(
            pair.map((each) => [each, 0]),
            { max: 1 },
          ),
        ][random(3)];
      const density = random(4);
      const constraints = [
        ...range(width).flatMap((value) => (density < 2 || random(3) === 0 ? [howMany(column(value), quota())] : [])),
        ...range(random(3)).map(() =>
          howMany(
            range(2 + random(4)).map(() => randomChoice(random, domains)),
            quota(),
          ),
        ),
        ...complete(size).pairs.flatMap((pair) => (random(4) < density ? [differ(pair)] : [])),
      ];
      found += isShort(defineModel({ domains, constraints }), {
        forbidden: range(random(3)).map(() => randomChoice(random, domains)),
      });
    });
    fc.assert(property, { numRuns: 10 * fc.readConfigureGlobal().numRuns });
    expect(found).toBeGreaterThan(20);
  });
});
