import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../src/support/budget.js";
import { seeded, shuffled } from "../src/support/random.js";
import { automorphisms, type ColouredGraph } from "../src/symmetry/graph/automorphisms.js";
import { Labeller } from "../src/symmetry/graph/labeller.js";

type Edge = readonly [number, number];
interface Drawing {
  readonly colours: readonly number[];
  readonly edges: readonly Edge[];
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
const factorial = (n: number): bigint => upTo(n).reduce((product, at) => product * BigInt(at + 1), 1n);
const plain = (size: number, edges: Edge[]): Drawing => ({ colours: new Array(size).fill(0), edges });

function graphOf({ colours, edges }: Drawing): ColouredGraph {
  const lists = colours.map((): number[] => []);
  for (const [a, b] of edges) {
    lists[a].push(b);
    lists[b].push(a);
  }
  const starts = new Int32Array(colours.length + 1);
  for (const [vertex, list] of lists.entries()) starts[vertex + 1] = starts[vertex] + list.length;
  return { colours: Int32Array.from(colours), starts, neighbours: Int32Array.from(lists.flat()) };
}

function renamed({ colours, edges }: Drawing, image: ArrayLike<number>): Drawing {
  const moved = [...colours];
  for (const [vertex, colour] of colours.entries()) moved[image[vertex]] = colour;
  return { colours: moved, edges: edges.map(([a, b]) => [image[a], image[b]]) };
}

function textOf({ colours, edges }: Drawing): string {
  return `${colours} ${edges.map(([a, b]) => Math.min(a, b) * colours.length + Math.max(a, b)).sort((a, b) => a - b)}`;
}

function where(size: number, isEdge: (a: number, b: number) => boolean): Drawing {
  return plain(
    size,
    upTo(size).flatMap((b) => upTo(b).flatMap((a): Edge[] => (isEdge(a, b) ? [[a, b]] : []))),
  );
}

function union(...parts: Drawing[]): Drawing {
  let size = 0;
  const edges = parts.flatMap((part) => {
    const from = size;
    size += part.colours.length;
    return part.edges.map(([a, b]): Edge => [from + a, from + b]);
  });
  return { colours: parts.flatMap((part) => part.colours), edges };
}

function permutations(size: number): number[][] {
  if (size === 0) return [[]];
  return permutations(size - 1).flatMap((rest) => upTo(size).map((at) => rest.toSpliced(at, 0, size - 1)));
}

function generated(generators: Int32Array[], size: number): number {
  const found = new Map([[`${upTo(size)}`, upTo(size)]]);
  for (const element of found.values()) {
    for (const generator of generators) {
      const product = element.map((vertex) => generator[vertex]);
      if (!found.has(`${product}`)) found.set(`${product}`, product);
    }
  }
  return found.size;
}

function canonical(drawing: Drawing): string {
  const labeller = new Labeller(drawing.colours.length, new Budget());
  labeller.search(graphOf(drawing), true, Infinity);
  const image: number[] = [];
  for (const [place, vertex] of labeller.order.entries()) image[vertex] = place;
  return `${labeller.indices.reduce((product, index) => product * BigInt(index), 1n)} ${textOf(renamed(drawing, image))}`;
}

const scrambled = (drawing: Drawing, seed: number): Drawing =>
  renamed(drawing, shuffled(upTo(drawing.colours.length), seeded(seed)));
const cycle = (size: number): Drawing =>
  plain(
    size,
    upTo(size).map((at) => [at, (at + 1) % size]),
  );
const rooks = (side: number): Drawing =>
  where(side * side, (a, b) => a % side === b % side || Math.floor(a / side) === Math.floor(b / side));
// Refinement cannot tell this graph from the rook's graph of side 4.
const shrikhande = where(16, (a, b) => [1, 3, 4, 12, 5, 15].includes(((b - a) & 3) + 4 * (((b >> 2) - (a >> 2)) & 3)));
const pairs = upTo(32).filter((set) => set.toString(2).replaceAll("0", "") === "11");
const plane = (size: number, differences: number[]): Drawing =>
  where(2 * size, (a, b) => a < size && b >= size && differences.includes((b - a) % size));

const KNOWN: [string, Drawing, bigint][] = [
  ["no vertex", plain(0, []), 1n],
  ["Petersen's graph", where(10, (a, b) => (pairs[a] & pairs[b]) === 0), 120n],
  ["the cube of 7 dimensions", where(128, (a, b) => ((a ^ b) & ((a ^ b) - 1)) === 0), 128n * factorial(7)],
  ["the rook's graph of side 9", rooks(9), 2n * factorial(9) ** 2n],
  ["Shrikhande's graph", shrikhande, 192n],
  ["two of those and a rook's graph", union(shrikhande, rooks(4), shrikhande), 2n * 192n ** 2n * 1152n],
  ["cycles of three lengths", union(...[3, 4, 5, 3, 4, 3].map(cycle)), 6n ** 4n * 2n * 8n ** 2n * 10n],
  ["the projective plane of order 4", plane(21, [0, 1, 4, 14, 16]), 2n * 120960n],
  ["the projective plane of order 5", plane(31, [0, 1, 3, 8, 12, 18]), 2n * 372000n],
];

const small = fc.integer({ min: 1, max: 6 }).chain((size) =>
  fc.record({
    colours: fc.array(fc.constantFrom(0, 0, 0, 0, -7), { minLength: size, maxLength: size }),
    edges: fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), { maxLength: 9 }),
  }),
);

/** Every vertex looks the same to refinement. */
const regular = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 4 }), fc.nat())
  .map(([half, degree, seed]) => {
    const random = seeded(seed);
    const edges = upTo(degree).flatMap(() => {
      const order = shuffled(upTo(2 * half), random);
      return upTo(half).map((at): Edge => [order[2 * at], order[2 * at + 1]]);
    });
    return plain(2 * half, edges);
  });

describe("automorphisms", () => {
  test("are those that brute force finds, with loops and repeated edges too", () => {
    fc.assert(
      fc.property(small, (drawing) => {
        const size = drawing.colours.length;
        const text = textOf(drawing);
        const expected = permutations(size).filter((image) => textOf(renamed(drawing, image)) === text).length;
        const { generators, order, isComplete } = automorphisms(graphOf(drawing), new Budget());
        for (const generator of generators) expect(textOf(renamed(drawing, generator))).toBe(text);
        expect([order, generated(generators, size), isComplete]).toEqual([BigInt(expected), expected, true]);
      }),
    );
  });

  test.each(KNOWN)("of %s have the known order", (_, drawing, order) => {
    for (const seed of upTo(3))
      expect(automorphisms(graphOf(scrambled(drawing, seed)), new Budget()).order).toBe(order);
  });

  test("of large graphs and large groups take little work", () => {
    const triangles = union(...upTo(200).map(() => cycle(3)));
    const cases: [Drawing, bigint][] = [
      [cycle(100_000), 200_000n],
      [plain(1000, []), factorial(1000)],
      [triangles, factorial(200) * 6n ** 200n],
    ];
    for (const [drawing, order] of cases)
      expect(automorphisms(graphOf(scrambled(drawing, 1)), new Budget(), 3e6).order).toBe(order);
  });

  test("are still automorphisms when the work runs out", () => {
    const drawing = rooks(9);
    const results = [0, 500, 2000, 4000].map((work) => automorphisms(graphOf(drawing), new Budget(), work));
    expect(results.some(({ isComplete, generators }) => !isComplete && generators.length > 0)).toBe(true);
    for (const generator of results.flatMap(({ generators }) => generators))
      expect(textOf(renamed(drawing, generator))).toBe(textOf(drawing));
  });

  test("answer to the budget", () => {
    expect(() => automorphisms(graphOf(rooks(12)), new Budget({ shouldStop: () => true }))).toThrow(/cancel/);
  });
});

describe("a canonical order", () => {
  test("does not depend on the numbering", () => {
    const twice = fc.tuple(regular, regular).map(([one, other]) => union(one, other, one));
    fc.assert(
      fc.property(fc.oneof(small, regular, twice), fc.nat(), (drawing, seed) => {
        const form = canonical(drawing);
        expect(canonical(scrambled(drawing, seed))).toBe(form);
        expect(form.split(" ")[0]).toBe(`${automorphisms(graphOf(drawing), new Budget()).order}`);
      }),
    );
    for (const [, drawing] of KNOWN) expect(canonical(scrambled(drawing, 1))).toBe(canonical(drawing));
  });

  test("finds the 34 graphs on five vertices (OEIS A000088)", () => {
    const all = upTo(1024).map((set) => where(5, (a, b) => ((set >> ((b * (b - 1)) / 2 + a)) & 1) === 1));
    expect(new Set(all.map(canonical)).size).toBe(34);
  });
});
