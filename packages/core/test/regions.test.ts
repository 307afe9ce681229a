import {
  count,
  countClasses,
  fingerprint,
  howMany,
  range,
  regions,
  solutions,
  verifySymmetries,
} from "@puzzle-kit/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../src/support/random.js";
import { bits, board, byEdges, byNodes, graphOf, movingNodes, squareMoves } from "./graphs.js";
import { sorted, thrown } from "./support.js";

/** The definition: merge the ends of each present edge, and look at each piece. */
function isDivided({ nodes, edges }, sizes, values) {
  const holds = (condition = true) => condition === true || values[condition[0]] === condition[1];
  let pieces = nodes.map((condition, node) => (holds(condition) ? node : -1));
  for (const [from, to, condition] of edges) {
    const [a, b] = [pieces[from], pieces[to]];
    if (a >= 0 && b >= 0 && holds(condition)) pieces = pieces.map((piece) => (piece === a ? b : piece));
  }
  const fits = (piece) => {
    const own = sizes.filter(([node]) => pieces[node] === piece).map(([, total]) => total);
    const size = pieces.filter((other) => other === piece).length;
    const { min = 0, max = Infinity } = typeof own[0] === "number" ? { min: own[0], max: own[0] } : (own[0] ?? {});
    return own.length === 1 && min <= size && size <= max;
  };
  return sizes.every(([node]) => pieces[node] >= 0) && pieces.every((piece) => piece < 0 || fits(piece));
}

const WIDTH = 8;
const ASSIGNMENTS = range(1 << WIDTH).map((word) => range(WIDTH).map((bit) => (word >> bit) & 1));

test("its check and its solutions are those of the definition, and so are those of its opposite", () => {
  let solvable = 0;
  const property = fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
    const random = seeded(seed);
    const [size, style] = [2 + random(7), random(3)];
    let next = 0;
    const condition = (isWanted) => !isWanted || (next < WIDTH && random(8) ? [next++, 1] : [random(WIDTH), random(2)]);
    const nodes = range(size).map(() => condition(style === 0 || (style === 1 && random(2))));
    const edges = range(size - 1 + random(4)).map((edge) => [
      ...(edge < size - 1 ? [edge + 1, random(edge + 1)] : [random(size), random(size)]),
      condition(style === 2 || (style === 1 && random(2))),
    ]);
    const total = (n) =>
      [n, n, { min: n }, { max: n + 1 }, { min: n - 0.5, max: n + 1.5 }, { min: 1 }, n - 1][random(7)];
    const sizes = range(random(12) ? 1 + random(3) : 0).map(() => [random(size), total(1 + random(4))]);
    const rule = regions({ nodes, edges }, sizes);
    const expected = ASSIGNMENTS.filter((values) => isDivided({ nodes, edges }, sizes, values));
    expect(ASSIGNMENTS.filter((values) => rule.check(rule.variables.map((each) => values[each])))).toEqual(expected);
    expect(sorted(solutions(bits(WIDTH, [rule])))).toEqual(sorted(expected));
    expect([rule, howMany([rule], 0)].map((each) => Number(count(bits(WIDTH, [each]))))).toEqual([
      expected.length,
      ASSIGNMENTS.length - expected.length,
    ]);
    solvable += expected.length > 0;
  });
  fc.assert(property, { numRuns: 2 * fc.readConfigureGlobal().numRuns });
  expect(solvable).toBeGreaterThan(40);
});

test("the regions through one cell are the fixed polyominoes, once for each of their cells (OEIS A001168)", () => {
  const through = (size) => Number(count(bits(121, [regions(byNodes(board(11, 11)), [[60, size]])]))) / size;
  expect(range(1, 7).map(through)).toEqual([1, 2, 6, 19, 63, 216]);
});

test("a number of nodes makes all of them present, and only edges divide them", () => {
  const path = byEdges(graphOf("0-1 1-2 2-3"));
  expect(
    sorted(
      solutions(
        bits(3, [
          regions(path, [
            [0, { min: 1 }],
            [3, { max: 2 }],
          ]),
        ]),
      ),
    ),
  ).toEqual(["1,0,1", "1,1,0"]);
});

const cells = byNodes(board(5, 5));

test.each([
  ["no sizes", [cells], /sizes of regions/],
  ["a size alone", [cells, [3]], /size 0 of regions/],
  ["a map", [cells, new Map([[0, 1]])], /sizes of regions/],
  [
    "a node past the last",
    [
      cells,
      [
        [0, 1],
        [25, 1],
      ],
    ],
    /size 1 of regions/,
  ],
  ["a negative node", [cells, [[-1, 1]]], /size 0 of regions/],
  ["half a node", [cells, [[0.5, 1]]], /size 0 of regions/],
  ["three numbers", [cells, [[0, 1, 2]]], /size 0 of regions/],
  ["a size as text", [cells, [[0, "1"]]], /total/],
  ["a size that is no number", [cells, [[0, Number.NaN]]], /total/],
  ["bounds as a pair", [cells, [[0, [1, 2]]]], /total/],
  ["a misnamed bound", [cells, [[0, { atMost: 2 }]]], /max/],
  ["no graph", [undefined, [[0, 1]]], /graph/],
  ["a third argument", [cells, [[0, 1]], { apart: true }], /no place/],
])("%s is refused", (_name, given, words) => {
  const { code, message } = thrown(() => regions(...given));
  expect([code, message]).toEqual(["INVALID_MODEL", expect.stringMatching(words)]);
});

test("the caller's arrays are not kept", () => {
  const sizes = [[12, { min: 2, max: 2 }]];
  const rule = regions(cells, sizes);
  sizes[0][1].max = 3;
  sizes.push([0, 1]);
  expect(count(bits(25, [rule]))).toBe(4n);
});

describe("symmetries", () => {
  const turned = (sizes) => bits(25, [regions(cells, sizes)], { symmetries: squareMoves(5).map(movingNodes) });
  const corners = (...totals) => [0, 4, 20, 24].map((node, corner) => [node, totals[corner] ?? 2]);

  test("are proved where they keep the sizes", () => {
    expect(verifySymmetries(turned(corners()))).toEqual(["proved", "proved"]);
    // Each corner's domino lies one of two ways, and two that point at each other leave a cell between them.
    expect([count(turned(corners())), countClasses(turned(corners()))].map(String)).toEqual(["16", "4"]);
  });

  test.each([[corners(3)], [corners({ min: 1, max: 2 })], [corners({ min: 2, max: 3 })], [corners().slice(1)]])(
    "are refused for %j",
    (sizes) => expect(thrown(() => verifySymmetries(turned(sizes))).code).toBe("FALSE_SYMMETRY"),
  );
});

test("fingerprints tell sizes, places and graphs apart", () => {
  const prints = () =>
    [
      ...[
        [],
        [[0, 9]],
        [[1, 9]],
        [[0, 10]],
        [[0, { min: 9 }]],
        [[0, { max: 9 }]],
        [
          [0, 9],
          [24, 8],
        ],
        [
          [0, 8],
          [24, 9],
        ],
      ].map((sizes) => regions(cells, sizes)),
      regions({ ...cells, edges: cells.edges.slice(1) }, [[0, 9]]),
    ].map((rule) => fingerprint(bits(25, [rule])));
  expect(new Set(prints()).size).toBe(9);
  expect(prints()).toEqual(prints());
});
